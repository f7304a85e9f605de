/** Mappers wire things together by giving them the same number: a channel. */
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { triggerMasterSwitches } from "../standables/master_switch.ts";
import { triggerRespawners } from "../standables/respawner.ts";
import { fireActivator } from "./activator.ts";
import { triggerForceFields } from "./force_fields.ts";
import { toggleCyclers } from "./light_cyclers.ts";
import { operateSector } from "./operate.ts";

export { triggerForceFields, triggerMasterSwitches, triggerRespawners };

/** Sets off a channel's light cyclers, activators and respawners. `player` is told of locks that change. */
export function triggerActivators(world: World, channel: number, player?: Player): void {
  toggleCyclers(world, channel);
  const { first, next } = world.byStatus;
  // Split doors that open together get one more sound between them.
  let splitDoorHeard = false;
  for (let id = first[Status.Activator]; id !== NONE; id = next[id]) {
    if (world.sprite.lotag[id] === channel) splitDoorHeard = fireActivator(world, id, player, splitDoorHeard);
  }
  triggerRespawners(world, channel);
}

/** Works a sector through its activators, so that all that is wired to it moves too; or directly, if it has none. */
export function activateSector(world: World, sector: number, by: number): void {
  if (sector === NONE) return;
  const { sprite, bySector } = world;
  let wired = false;
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.tile[id] !== Tile.Activator) continue;
    triggerActivators(world, sprite.lotag[id]);
    wired = true;
  }
  if (!wired) operateSector(world, sector, by);
}
