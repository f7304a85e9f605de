/** The trails of shots, which last a tic at most. A jaw also bites a player who is near. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import type { Behaviour } from "../behaviour.ts";
import { hurt, PAIN_FLASH } from "../player/harm.ts";
import { nearestPlayer, playerDistance } from "../proximity.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const SHOWN = 999;
const BITE_DISTANCE = 512;
const BITE_DAMAGE = 4;

const trailState = defineState(({ sprite }) => ({ mark: sprite.strength }));

function showOnce(world: World, id: number): void {
  const { mark } = trailState(world);
  if (mark[id] === SHOWN) deleteSprite(world, id);
  else mark[id] = SHOWN;
}

function bite(world: World, id: number): void {
  const player = nearestPlayer(world, id);
  if (playerDistance(world, player, id) < BITE_DISTANCE) hurt(world, player, BITE_DAMAGE, PAIN_FLASH);
  showOnce(world, id);
}

export const SPENT_SHOTS: readonly Behaviour[] = [
  { tiles: [Tile.LaserBolt], tick: { [Status.Effect]: showOnce } },
  { tiles: tileRange(Tile.Jaw, 2), tick: { [Status.Effect]: bite } },
  { tiles: [Tile.Tongue], tick: { [Status.Effect]: deleteSprite } },
];
