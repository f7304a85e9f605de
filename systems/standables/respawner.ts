/** When its channel is triggered, it teleports in one of the tile in its hitag. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import type { Behaviour } from "../behaviour.ts";
import { spawn } from "../spawn/spawn.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { joinAmbient } from "./ambient.ts";

const Clock = { Idle: 53, Triggered: 54, Due: 66 } as const;
const FLASH_HEIGHT = 32 << 8;

const respawnerState = defineState(({ sprite }) => ({
  channel: sprite.lotag,
  cargo: sprite.hitag,
  clock: sprite.strength,
}));

function setUp(world: World, id: number): void {
  respawnerState(world).clock[id] = Clock.Idle;
  joinAmbient(world, id);
}

export function triggerRespawners(world: World, on: number): void {
  const { sprite, byStatus } = world, { channel, cargo, clock } = respawnerState(world);
  for (let id = byStatus.first[Status.Ambient]; id !== NONE; id = byStatus.next[id]) {
    if (channel[id] !== on || sprite.tile[id] !== Tile.Respawner) continue;
    if (!world.options.monsters && readOrZero(world.enemyTiles, cargo[id]) !== 0) continue;
    sprite.z[spawn(world, id, Tile.TeleportStar)] -= FLASH_HEIGHT;
    clock[id] = Clock.Triggered;
  }
}

function tick(world: World, id: number): void {
  const { clock, cargo } = respawnerState(world);
  if (clock[id] === Clock.Due) {
    spawn(world, id, cargo[id]);
    deleteSprite(world, id);
  } else if (clock[id] > Clock.Idle) clock[id]++;
}

export const respawner: Behaviour = { tiles: [Tile.Respawner], spawn: setUp, tick: { [Status.Ambient]: tick } };
