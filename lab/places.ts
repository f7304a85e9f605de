/** Places, given in map coordinates or from where a player stands. */
import { NONE } from "../engine/formats/columns.ts";
import { InputError } from "../engine/formats/input_error.ts";
import type { Placement } from "../engine/formats/map_schema.ts";
import { findSector, findSectorAtHeight } from "../engine/geometry/locate.ts";
import { floorZAt } from "../engine/geometry/slope.ts";
import { ANGLE_MASK, cos, sin, UNIT_SHIFT } from "../engine/math/angle.ts";
import type { World } from "../systems/world.ts";
import { checkKeys, checkWhole } from "./checks.ts";

/** What is left out is taken from the player. `ahead` and `right` are then added, along the way that the player faces. */
export interface Where {
  readonly x?: number;
  readonly y?: number;
  /** On the floor by default. It points down, 16 to a map unit. */
  readonly z?: number;
  /** Clockwise from east, 2,048 to a turn. */
  readonly angle?: number;
  readonly ahead?: number;
  readonly right?: number;
}

const KEYS = ["x", "y", "z", "angle", "ahead", "right"];
const UNIT = 1 << UNIT_SHIFT;
const FARTHEST = 2 ** 30;

/** `where` from `from`, whether or not it is in the map. */
export function offsetPlace(from: Placement, where: Where): Omit<Placement, "sector"> {
  checkKeys(where, KEYS, "part of a place");
  const { x = from.x, y = from.y, z = from.z, angle = from.angle, ahead = 0, right = 0 } = where;
  const whole = (name: string, value: number): number => checkWhole(name, Math.round(value), -FARTHEST, FARTHEST);
  return {
    x: whole("x", x + (ahead * cos(from.angle) - right * sin(from.angle)) / UNIT),
    y: whole("y", y + (ahead * sin(from.angle) + right * cos(from.angle)) / UNIT),
    z: whole("z", z),
    angle: whole("angle", angle) & ANGLE_MASK,
  };
}

/** With no `z` given, the place is `height` above the floor. */
export function findPlace(world: World, from: Placement, where: Where, height: number = 0): Placement {
  const { x, y, z, angle } = offsetPlace(from, where);
  const sector = where.z === undefined ? findSector(world, x, y, from.sector) : findSectorAtHeight(world, x, y, z);
  if (sector === NONE) throw new InputError(`(${x}, ${y})`, "this place is outside the map");
  return { x, y, z: where.z === undefined ? floorZAt(world, sector, x, y) - height : z, angle, sector };
}
