/** A light that a switch on its channel fades up to the effector's shade and colour, and snaps off again. */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { Palette } from "../palettes.ts";
import { KEEPS_SHADE, relightWallSprites, tintSurfaces } from "../sectors/lighting.ts";
import type { World } from "../world.ts";
import { allEffectors, type Effector, EffectorKind, effectorsOn, effectorState } from "./effector.ts";

const Phase = { Off: 0, FadingUp: 1, On: 2, GoingOff: 3 } as const;

const FADE_STEP = 2;

const lightState = defineState(({ scratch }) => ({
  phase: scratch.a,
  /** For the walls too. */
  darkFloorShade: scratch.b,
  darkCeilingShade: scratch.c,
  /** 1 once its lamp is broken. */
  shotOut: scratch.d,
}));

function setUp(world: World, id: number, sector: number): void {
  lightState(world).darkFloorShade[id] = world.sector.floorShade[sector];
  lightState(world).darkCeilingShade[id] = world.sector.ceilingShade[sector];
}

export function flipLight(world: World, id: number): void {
  const { phase } = lightState(world);
  world.sector.floorPalette[world.sprite.sector[id]] = Palette.Normal;
  phase[id] = phase[id] === Phase.FadingUp ? Phase.GoingOff : phase[id] + 1;
}

export function lightLinkedSectors(world: World, channel: number): void {
  for (const id of effectorsOn(world, EffectorKind.SwitchedLight, channel)) {
    lightState(world).phase[id] = Phase.FadingUp;
  }
}

/** As in the original, this writes to every effector on the channel, whatever the column means to its kind. */
export function shootOutLights(world: World, channel: number): void {
  for (const id of allEffectors(world)) {
    if (effectorState(world).channel[id] === channel) lightState(world).shotOut[id] = 1;
  }
}

function tick(world: World, id: number, sector: number): void {
  const light = lightState(world), broken = light.shotOut[id] === 1;
  if (light.phase[id] === Phase.GoingOff || broken) goOff(world, id, sector);
  else if (light.phase[id] !== Phase.FadingUp) return;
  else if (world.sector.floorShade[sector] > world.sprite.shade[id]) fadeUp(world, sector, world.sprite.palette[id]);
  else light.phase[id] = Phase.On;
  relightWallSprites(world, sector);
  if (broken) deleteSprite(world, id);
}

function goOff(world: World, id: number, sector: number): void {
  const { wall } = world, light = lightState(world);
  light.phase[id] = Phase.Off;
  tintSurfaces(world, sector, Palette.Normal);
  world.sector.floorShade[sector] = light.darkFloorShade[id];
  world.sector.ceilingShade[sector] = light.darkCeilingShade[id];
  for (let index = world.sector.firstWall[sector]; index < endWall(world, sector); index++) {
    if (wall.hitag[index] === KEEPS_SHADE) continue;
    wall.palette[index] = Palette.Normal;
    wall.shade[index] = light.darkFloorShade[id];
  }
}

function fadeUp(world: World, sector: number, palette: number): void {
  const { wall } = world;
  tintSurfaces(world, sector, palette);
  world.sector.floorShade[sector] -= FADE_STEP;
  world.sector.ceilingShade[sector] -= FADE_STEP;
  for (let index = world.sector.firstWall[sector]; index < endWall(world, sector); index++) {
    if (wall.hitag[index] === KEEPS_SHADE) continue;
    wall.palette[index] = palette;
    wall.shade[index] -= FADE_STEP;
  }
}

export const switchedLight: Effector = { kinds: [EffectorKind.SwitchedLight], setUp, tick };
