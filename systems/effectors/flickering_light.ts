/**
 * Lights that flash at random: one kind always, the other once its lamp is shot out. A flash has the effector's shade
 * and the sector's colours; the dark between has the sector's shade and the effector's colour.
 */
import { defineState } from "../../components/views.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { divide } from "../../engine/math/fixed.ts";
import { random } from "../random.ts";
import {
  darkestWallShade,
  fillWalls,
  KEEPS_SHADE,
  relightWallSprites,
  shadeBehind,
  shadeSurfaces,
  shadeWalls,
  tintSurfaces,
} from "../sectors/lighting.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorsOn } from "./effector.ts";

const lightState = defineState(({ sprite, scratch }) => ({
  /** The higher, the longer each spell of light or dark. */
  slowness: sprite.hitag,
  /** The ceiling's palette in the high byte, and the floor's in the low. */
  litPalettes: sprite.owner,
  darkWallShade: scratch.d,
}));

const flickerState = defineState(({ scratch }) => ({ darkFloorShade: scratch.c }));

const damageState = defineState(({ scratch }) => ({
  damaged: scratch.e,
  /** 1 if the lamp is quite dead, and never flashes. */
  dead: scratch.c,
}));

function rememberPalettes(world: World, id: number, sector: number): void {
  lightState(world).litPalettes[id] = (world.sector.ceilingPalette[sector] << 8) | world.sector.floorPalette[sector];
}

function isFlashing(world: World, id: number): boolean {
  return (divide(world.game.ticRandom, lightState(world).slowness[id] + 1) & 31) < 4;
}

function showFlash(world: World, id: number, sector: number): void {
  const palettes = lightState(world).litPalettes[id], shade = world.sprite.shade[id] + (world.game.ticRandom & 15);
  world.sector.ceilingPalette[sector] = palettes >> 8;
  world.sector.floorPalette[sector] = palettes;
  shadeSurfaces(world, sector, shade);
  shadeWalls(world, sector, shade);
}

function showDark(world: World, id: number, sector: number, floorShade: number): void {
  tintSurfaces(world, sector, world.sprite.palette[id]);
  shadeSurfaces(world, sector, floorShade);
  shadeWalls(world, sector, lightState(world).darkWallShade[id]);
}

function setUpFlickering(world: World, id: number, sector: number): void {
  rememberPalettes(world, id, sector);
  flickerState(world).darkFloorShade[id] = world.sector.floorShade[sector];
  lightState(world).darkWallShade[id] = darkestWallShade(world, sector);
}

function tickFlickering(world: World, id: number, sector: number): void {
  if (isFlashing(world, id)) showFlash(world, id, sector);
  else showDark(world, id, sector, flickerState(world).darkFloorShade[id]);
  fillWalls(world, sector, world.wall.palette, world.sector.floorPalette[sector]);
  relightWallSprites(world, sector);
}

export const flickeringLight: Effector = {
  kinds: [EffectorKind.FlickeringLight],
  setUp: setUpFlickering,
  tick: tickFlickering,
};

/** The map shows the sector dark; it starts lit. */
function setUpDamaged(world: World, id: number, sector: number): void {
  const { wall } = world, shade = world.sprite.shade[id];
  rememberPalettes(world, id, sector);
  lightState(world).darkWallShade[id] = world.sector.floorShade[sector];
  shadeSurfaces(world, sector, shade);
  for (let index = world.sector.firstWall[sector]; index < endWall(world, sector); index++) {
    // Here alone, any odd hitag keeps a wall's shade.
    if ((wall.hitag[index] & KEEPS_SHADE) === 0) wall.shade[index] = shade;
    shadeBehind(world, index, shade);
  }
}

function tickDamaged(world: World, id: number, sector: number): void {
  const { damaged, dead } = damageState(world);
  if (damaged[id] === 0) return;
  if (dead[id] === 0 && isFlashing(world, id)) showFlash(world, id, sector);
  else showDark(world, id, sector, lightState(world).darkWallShade[id]);
}

export const damagedLight: Effector = { kinds: [EffectorKind.DamagedLight], setUp: setUpDamaged, tick: tickDamaged };

export function startFlickering(world: World, id: number): void {
  damageState(world).damaged[id] = 1;
}

/** A lamp has been shot out. The lights on its channel flicker or, half the time, go quite dark. */
export function damageLights(world: World, channel: number, darkShade?: number): void {
  const dead = random(world) & 1;
  for (const id of effectorsOn(world, EffectorKind.DamagedLight, channel)) {
    startFlickering(world, id);
    damageState(world).dead[id] = dead;
    if (darkShade !== undefined) lightState(world).darkWallShade[id] = darkShade;
  }
}
