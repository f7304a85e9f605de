/** What a shot, a blast or a touch does to a wall. */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { QUARTER_TURN } from "../../engine/math/angle.ts";
import { playSound } from "../cues.ts";
import { keepFlagsOnBothSides, startBreakingGlass } from "../effectors/breaking_glass.ts";
import { damageLights } from "../effectors/flickering_light.ts";
import { shatterStainedWall, shatterWall } from "../effects/glass.ts";
import { scatterPaper } from "../effects/paper.ts";
import { chance, random, randomBelow } from "../random.ts";
import { Sound } from "../sounds.ts";
import { createSprite } from "../spawn/create.ts";
import { reverseWallAngle, setSize } from "../sprites.ts";
import { EXPLOSIVE_CAUSES } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { isShut } from "./door_state.ts";
import { disturbForceField, isForceField } from "./force_fields.ts";
import { darkestWallShade, Shade } from "./lighting.ts";
import {
  BREAKABLE_SCREENS,
  BROKEN_PANELS,
  BROKEN_SCREENS,
  CASH_MACHINE,
  CASH_MACHINE_BROKEN,
  LIGHTS,
} from "./wall_tiles.ts";

/** `by` is the sprite that struck at (x, y, z). `cause` is the kind of shot, or NONE for a player's touch. */
export function strikeWall(
  world: World,
  by: number,
  wall: number,
  x: number,
  y: number,
  z: number,
  cause: number,
): void {
  const overTile = world.wall.overTile[wall];
  if (overTile === Tile.Mirror && EXPLOSIVE_CAUSES.has(cause)) return breakMirror(world, by, wall);
  if (isPaneStruck(world, wall, z)) {
    if (overTile === Tile.Fan) return breakFan(world, by, wall);
    if (overTile === Tile.Glass) return breakGlass(world, by, wall, x, y, z);
    if (overTile === Tile.StainedGlass) return breakStainedGlass(world, by, wall, x, y);
    if (isForceField(overTile)) return ripple(world, by, wall, x, y, z, cause);
  }
  const tile = world.wall.tile[wall], brokenPanel = BROKEN_PANELS.get(tile);
  if (brokenPanel !== undefined) breakPanel(world, by, wall, brokenPanel);
  else if (BREAKABLE_SCREENS.has(tile)) breakScreen(world, by, wall);
  else if (LIGHTS.has(tile)) breakLight(world, by, wall);
  else if (tile === CASH_MACHINE) breakCashMachine(world, by, wall);
}

/** Whether the hit is on something that spans the opening, rather than on the wall below. */
function isPaneStruck(world: World, index: number, z: number): boolean {
  const { wall } = world, behind = wall.nextSector[index];
  const hasPane = (wall.flags[index] & WallFlag.Masked) !== 0 || wall.overTile[index] === Tile.InvisibleForceField;
  return hasPane && behind >= 0 && world.sector.floorZ[behind] > z && !isShut(world, behind);
}

function breakMirror(world: World, by: number, wall: number): void {
  shatterWall(world, by, wall, 70);
  world.wall.flags[wall] &= ~WallFlag.Masked;
  world.wall.overTile[wall] = Tile.MirrorBroken;
  playSound(world, Sound.HeavyGlassBreak, by);
}

function breakFan(world: World, by: number, index: number): void {
  const { wall } = world;
  wall.overTile[index] = wall.overTile[wall.nextWall[index]] = Tile.FanBroken;
  keepFlagsOnBothSides(world, index, ~(WallFlag.Blocking | WallFlag.Shootable));
  playSound(world, Sound.VentBreak, by);
  playSound(world, Sound.GlassBreak, by);
}

function breakGlass(world: World, by: number, wall: number, x: number, y: number, z: number): void {
  const sector = findSector(world, x, y, NONE);
  if (sector === NONE) return;
  world.wall.overTile[wall] = Tile.GlassBroken;
  shatterWall(world, by, wall, 10);
  keepFlagsOnBothSides(world, wall, 0);
  const effector = createSprite(world, Tile.Effector, Status.Effector, by, sector, x, y, z);
  startBreakingGlass(world, effector, wall);
  playSound(world, Sound.GlassBreak, effector);
}

function breakStainedGlass(world: World, by: number, wall: number, x: number, y: number): void {
  if (findSector(world, x, y, NONE) === NONE) return;
  shatterStainedWall(world, by, wall, 80);
  keepFlagsOnBothSides(world, wall, 0);
  playSound(world, Sound.VentBreak, by);
  playSound(world, Sound.GlassBreak, by);
}

function ripple(world: World, by: number, wall: number, x: number, y: number, z: number, cause: number): void {
  const { sprite } = world;
  disturbForceField(world, wall);
  const sector = findSector(world, x, y, NONE);
  if (sector === NONE) return;
  const id = createSprite(world, Tile.ForceRipple, Status.Effect, by, sector, x, y, z);
  if (cause === Tile.ChaingunBullet) setSize(world, id, 16 + sprite.repeatX[by], 16 + sprite.repeatY[by]);
  else setSize(world, id, cause === NONE ? 8 : 32);
  sprite.shade[id] = Shade.Brightest;
  sprite.flags[id] = SpriteFlag.WallAligned | SpriteFlag.Translucent | SpriteFlag.Centered;
  sprite.angle[id] = reverseWallAngle(world, wall) - QUARTER_TURN;
  playSound(world, Sound.ForceFieldHit, id);
}

function breakPanel(world: World, by: number, wall: number, brokenTile: number): void {
  world.wall.tile[wall] = brokenTile;
  playSound(world, Sound.VentBreak, by);
  playSound(world, Sound.HeavyGlassBreak, by);
  shatterWall(world, by, wall, 10);
}

function breakScreen(world: World, by: number, wall: number): void {
  shatterWall(world, by, wall, 30);
  world.wall.tile[wall] = BROKEN_SCREENS[randomBelow(world, BROKEN_SCREENS.length)];
  playSound(world, Sound.HeavyGlassBreak, by);
}

function breakCashMachine(world: World, by: number, wall: number): void {
  world.wall.tile[wall] = CASH_MACHINE_BROKEN;
  scatterPaper(world, by, Tile.Money, 1 + (random(world) & 7));
  playSound(world, Sound.HeavyGlassBreak, by);
}

/** The light's lotag is the channel of the sectors that it lit. They go as dark as the walls behind it. */
function breakLight(world: World, by: number, index: number): void {
  const { wall } = world;
  playSound(world, chance(world, 128) ? Sound.HeavyGlassBreak : Sound.GlassBreak, by);
  shatterWall(world, by, index, 30);
  wall.tile[index]++;
  if (wall.lotag[index] === 0 || wall.nextSector[index] < 0) return;
  damageLights(world, wall.lotag[index], darkestWallShade(world, wall.nextSector[index]));
}
