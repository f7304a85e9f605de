/** Marks where a pickup will come back: red for half of the wait, then yellow, then green for the last quarter. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { Behaviour } from "../behaviour.ts";
import { fall } from "../motion/gravity.ts";
import { runScript } from "../scripts/run.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

function mark(world: World, id: number, pickup: number): void {
  setSize(world, id, 24);
  if (pickup !== NONE) world.sprite.z[id] = world.body.floorZ[pickup];
  setStatus(world, id, Status.Actor);
}

function countDown(world: World, id: number): void {
  const wait = world.settings.itemRespawnTime;
  const half = wait >> 1, threeQuarters = half + (wait >> 2);
  const age = ++scriptState(world).count[id];
  if (age > wait) return deleteSprite(world, id);
  if (age > threeQuarters) world.sprite.tile[id] = Tile.RespawnMarkerGreen;
  else if (age >= half && age < threeQuarters) world.sprite.tile[id] = Tile.RespawnMarkerYellow;
  fall(world, id);
  runScript(world, id);
}

export const freshRespawnMarker: Behaviour = { tiles: [Tile.RespawnMarkerRed], spawn: mark };

export const respawnMarker: Behaviour = {
  tiles: [Tile.RespawnMarkerRed, Tile.RespawnMarkerYellow, Tile.RespawnMarkerGreen],
  tick: { [Status.Actor]: countDown },
};
