/** Once its channel is triggered and its delay is over, it sets off its sector and all that is in it, one time. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { Behaviour } from "../behaviour.ts";
import { signalMasterSwitch } from "../effectors/signals.ts";
import { operateSector } from "../sectors/operate.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { triggerCanister } from "./explosive.ts";
import { findStandables, hide, standable } from "./standable.ts";

export const masterSwitchState = defineState(({ sprite }) => ({
  channel: sprite.lotag,
  delay: sprite.hitag,
  triggered: sprite.parameter,
}));

function setUp(world: World, id: number): void {
  hide(world, id);
  masterSwitchState(world).triggered[id] = 0;
}

export function triggerMasterSwitches(world: World, on: number): void {
  const { channel, triggered } = masterSwitchState(world), { tile } = world.sprite;
  for (const id of findStandables(world, (id) => tile[id] === Tile.MasterSwitch && channel[id] === on)) {
    triggered[id] = 1;
  }
}

function tick(world: World, id: number): void {
  const { sprite, bySector } = world, { triggered, delay } = masterSwitchState(world), sector = sprite.sector[id];
  if (triggered[id] !== 1 || --delay[id] > 0) return;
  operateSector(world, sector, id);
  signalMasterSwitch(world, sector);
  for (let other = bySector.first[sector]; other > NONE; other = bySector.next[other]) {
    if (sprite.status[other] === Status.Standable) triggerCanister(world, other);
  }
  deleteSprite(world, id);
}

export const masterSwitch: Behaviour = standable([Tile.MasterSwitch], setUp, tick);
