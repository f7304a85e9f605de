/** Masked walls that shimmer, hurt to touch, and can be switched off. */
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { EffectorKind } from "../effectors/effector.ts";
import { lowChance, random } from "../random.ts";
import { FORCE_FIELDS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const SWITCHED_ON = WallFlag.Blocking | WallFlag.AlignToFloor | WallFlag.Masked | WallFlag.Shootable;

/** A field drawn darker than this starts switched off. */
const DARKEST_ON = 31;

/** What a field's age gains at each step. Until it is settled, it flickers. */
const AGE_STEP = 128;
const SETTLED_AGE = 16 * AGE_STEP;
const DRIFT_SHIFT = 10;

const fieldState = defineState(({ wall, level }) => ({
  /** By wall: 1 from a hit until the field has reacted. */
  struck: wall.extra,
  /** By row of the animated walls. */
  age: level.animatedWalls.memory,
}));

export function isForceField(overTile: number): boolean {
  return FORCE_FIELDS.has(overTile) || overTile === Tile.InvisibleForceField;
}

export function setUpForceField({ wall }: World, index: number): void {
  if (!FORCE_FIELDS.has(wall.overTile[index])) return;
  wall.flags[index] = wall.shade[index] > DARKEST_ON ? 0 : wall.flags[index] | SWITCHED_ON | WallFlag.FlipY;
  if (wall.lotag[index] !== 0) wall.lotag[wall.nextWall[index]] = wall.lotag[index];
}

export function disturbForceField(world: World, wall: number): void {
  if (FORCE_FIELDS.has(world.wall.overTile[wall])) fieldState(world).struck[wall] = 1;
}

export function shimmer(world: World, row: number, index: number): void {
  const { wall } = world, field = fieldState(world);
  wall.panX[index] -= field.age[row] >> DRIFT_SHIFT;
  wall.panY[index] -= field.age[row] >> DRIFT_SHIFT;
  if (field.struck[index] === 1) field.struck[index] = field.age[row] = 0;
  else field.age[row] += AGE_STEP;

  if (field.age[row] < SETTLED_AGE) wall.overTile[index] = Tile.ForceField + (field.age[row] & AGE_STEP ? 0 : 1);
  else if (lowChance(world, 32)) field.age[row] = AGE_STEP << (random(world) & 3);
  else wall.overTile[index] = Tile.ForceField + 1;
}

/** Toggles the fields on a channel, or all of them for NONE. One that a two-way train turns off stays off. */
export function triggerForceFields(world: World, by: number, channel: number): void {
  const { wall, sprite, level } = world;
  const byTrain = sprite.tile[by] === Tile.Effector && sprite.lotag[by] === EffectorKind.TwoWayTrain;
  // Like the original, this starts one row past the end, and that row names wall 0.
  for (let row = level.counts.animatedWalls; row >= 0; row--) {
    const index = level.animatedWalls.wall[row];
    if ((channel !== NONE && wall.lotag[index] !== channel) || !isForceField(wall.overTile[index])) continue;
    fieldState(world).age[row] = 0;
    if (byTrain && wall.flags[index] !== 0) wall.lotag[index] = 0;
    wall.flags[index] = wall.flags[index] === 0 ? SWITCHED_ON : 0;
  }
}
