/** Floors, ceilings and wall corners that travel to a goal at a steady speed: what plain doors and lifts are made of. */
import { MAX_MOTIONS } from "../../components/level_tables.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { machinery, sectorKind } from "./door_state.ts";
import { playSectorSound } from "./sector_sound.ts";

export const Part = { Floor: 0, Ceiling: 1, CornerX: 2, CornerY: 3 } as const;

/** A player whose eye is less than this far above a moving floor rides on it. */
const RIDING_HEIGHT = 64 << 8;

export function columnOf({ sector, wall }: World, part: number): Int32Array {
  if (part === Part.Floor) return sector.floorZ;
  if (part === Part.Ceiling) return sector.ceilingZ;
  return part === Part.CornerX ? wall.x : wall.y;
}

/** The row of `level.motions` that moves a part, or NONE. */
export function findMotion({ level }: World, part: number, index: number): number {
  let row = level.counts.motions - 1;
  while (row !== NONE && (level.motions.part[row] !== part || level.motions.index[row] !== index)) row--;
  return row;
}

export function isMoving(world: World, part: number, index: number): boolean {
  return findMotion(world, part, index) !== NONE;
}

export function hasMovingPart({ level }: World, sector: number): boolean {
  for (let row = 0; row < level.counts.motions; row++) if (level.motions.sector[row] === sector) return true;
  return false;
}

/** Sends a part to `goal`, whether or not it is already moving. Gives false if too much else is. */
export function startMotion(
  world: World,
  sector: number,
  part: number,
  index: number,
  goal: number,
  speed: number,
): boolean {
  const { counts, motions } = world.level;
  if (counts.motions === MAX_MOTIONS) return false;
  const found = findMotion(world, part, index), row = found === NONE ? counts.motions++ : found;
  motions.sector[row] = sector;
  motions.part[row] = part;
  motions.index[row] = index;
  motions.goal[row] = goal;
  motions.speed[row] = goal >= columnOf(world, part)[index] ? speed : -speed;
  return true;
}

export function moveFloor(world: World, sector: number, goal: number): boolean {
  return startMotion(world, sector, Part.Floor, sector, goal, machinery(world).speed[sector]);
}

export function moveCeiling(world: World, sector: number, goal: number): boolean {
  return startMotion(world, sector, Part.Ceiling, sector, goal, machinery(world).speed[sector]);
}

export function movePlanes(world: World): void {
  const { counts, motions } = world.level;
  for (let row = counts.motions - 1; row >= 0; row--) {
    const column = columnOf(world, motions.part[row]), index = motions.index[row], goal = motions.goal[row];
    if (column[index] === goal) {
      finishMotion(world, row);
      continue;
    }
    const step = motions.speed[row] * world.profile.clockPerTic;
    // Riders move by the whole step, even when the floor's last one is shorter.
    if (motions.part[row] === Part.Floor) carryRiders(world, index, step);
    column[index] = step > 0 ? Math.min(column[index] + step, goal) : Math.max(column[index] + step, goal);
  }
}

function finishMotion(world: World, row: number): void {
  const { counts, motions } = world.level;
  const sector = motions.sector[row], last = --counts.motions;
  motions.sector[row] = motions.sector[last];
  motions.part[row] = motions.part[last];
  motions.index[row] = motions.index[last];
  motions.goal[row] = motions.goal[last];
  motions.speed[row] = motions.speed[last];
  // An elevator's floor sounds for both its parts. The original asks this of the row that has just moved in.
  if (isElevatorCeiling(world, row) || sectorKind(world, sector) === SectorTag.SplitDoor) return;
  playSectorSound(world, sector);
}

function isElevatorCeiling({ level: { motions }, sector }: World, row: number): boolean {
  const tag = sector.lotag[motions.sector[row]];
  return motions.part[row] === Part.Ceiling && (tag === SectorTag.ElevatorDown || tag === SectorTag.ElevatorUp);
}

function carryRiders(world: World, sector: number, dz: number): void {
  const { sprite, body, bySector } = world;
  const floorZ = world.sector.floorZ[sector];
  for (const player of world.players) {
    if (player.sector !== sector || floorZ - player.z >= RIDING_HEIGHT || sprite.owner[player.id] < 0) continue;
    player.z += dz;
    player.velocityZ = 0;
  }
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.status[id] === Status.Effector) continue;
    body.previousZ[id] = sprite.z[id];
    sprite.z[id] += dz;
    body.floorZ[id] = floorZ + dz;
  }
}
