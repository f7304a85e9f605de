/** Changing the look of all the switches on a channel. */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { World } from "../world.ts";
import { Action, nextPosition, SWITCH_KINDS } from "./kinds.ts";

/** The columns that sprites and walls have in common, so that either can be a switch. */
export interface Switches {
  readonly tile: Int16Array;
  readonly palette: Uint8Array;
  readonly lotag: Int16Array;
  readonly hitag: Int16Array;
}

/** Gives how many combination switches were pressed or stand wrong: 1 means that this press solves it. */
export function flipSwitches(world: World, pressedIn: Switches, pressed: number): number {
  const { sprite, wall, byStatus } = world;
  const channel = pressedIn.lotag[pressed];
  let unsettled = 0;
  for (let id = byStatus.first[Status.Scenery]; id !== NONE; id = byStatus.next[id]) {
    if (sprite.lotag[id] === channel && flip(sprite, id, pressedIn === sprite && id === pressed)) unsettled++;
  }
  for (let index = 0; index < world.wallCount; index++) {
    if (wall.lotag[index] !== channel || SWITCH_KINDS.get(wall.tile[index])?.stiffOnWalls) continue;
    if (flip(wall, index, pressedIn === wall && index === pressed)) unsettled++;
  }
  return unsettled;
}

function flip({ tile, hitag }: Switches, index: number, isPressed: boolean): boolean {
  const kind = SWITCH_KINDS.get(tile[index]);
  if (kind === undefined) return false;
  const isCombination = kind.action === Action.Combination;
  if (isCombination && !isPressed) return tile[index] - kind.tile !== hitag[index];
  tile[index] = nextPosition(kind, tile[index]);
  return isCombination;
}
