/** The doors and lifts that only go up and down. Switches do nothing, so each answers to the use key. */
import { Button } from "../../components/input.ts";
import { holds, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { nearTag, TagSearch } from "../../engine/geometry/near_tag.ts";
import { neighbourAbove, neighbourBelow } from "../../engine/geometry/walls.ts";
import { hasMovingPart, Part, startMotion } from "../sectors/plane_motion.ts";
import type { World } from "../world.ts";

const REACH = 1280;
/** z units for each count of the clock. */
const SPEED = 256;
/** A door with less than this many z units to pass through counts as shut. */
const LEAST_GAP = 16 << 8;

function send(world: World, sector: number, part: number, goal: number): void {
  startMotion(world, sector, part, sector, goal, SPEED);
}

/** Nothing here can crush or be crushed, so a door opens and stays open. */
function openDoor(world: World, sector: number, lowersFloor: boolean): void {
  const { ceilingZ, floorZ } = world.sector;
  if (floorZ[sector] - ceilingZ[sector] >= LEAST_GAP) return;
  const lintel = neighbourAbove(world, sector, ceilingZ, ceilingZ[sector]);
  const sill = lowersFloor ? neighbourBelow(world, sector, floorZ, floorZ[sector]) : NONE;
  if (lintel !== NONE) send(world, sector, Part.Ceiling, ceilingZ[lintel]);
  if (sill !== NONE) send(world, sector, Part.Floor, floorZ[sill]);
}

function moveLift(world: World, sector: number, movesCeiling: boolean): void {
  const { ceilingZ, floorZ } = world.sector, below = neighbourBelow(world, sector, floorZ, floorZ[sector]);
  const stop = below === NONE ? neighbourAbove(world, sector, floorZ, floorZ[sector]) : below;
  if (stop === NONE) return;
  send(world, sector, Part.Floor, floorZ[stop]);
  if (movesCeiling) send(world, sector, Part.Ceiling, floorZ[stop] + ceilingZ[sector] - floorZ[sector]);
}

type Operation = (world: World, sector: number) => void;
const platform: Operation = (world, sector) => moveLift(world, sector, false);
const elevator: Operation = (world, sector) => moveLift(world, sector, true);
const ceilingDoor: Operation = (world, sector) => openDoor(world, sector, false);
const splitDoor: Operation = (world, sector) => openDoor(world, sector, true);

/** By the beta's sector lotags. */
const OPERATIONS: Readonly<Record<number, Operation | undefined>> = {
  16: platform,
  17: platform,
  18: elevator,
  19: elevator,
  20: ceilingDoor,
  22: splitDoor,
};

export function useDoors(world: World, player: Player): void {
  const wasHeld = player.useKeyState !== 0, { lotag } = world.sector;
  player.useKeyState = holds(player, Button.Use) ? 1 : 0;
  if (wasHeld || player.useKeyState === 0 || player.sector === NONE) return;
  const ahead =
    nearTag(world, player.x, player.y, player.z, player.sector, player.angle, REACH, TagSearch.Lotag).sector;
  const sector = ahead !== NONE && OPERATIONS[lotag[ahead]] ? ahead : player.sector;
  if (!hasMovingPart(world, sector)) OPERATIONS[lotag[sector]]?.(world, sector);
}
