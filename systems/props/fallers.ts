/**
 * Wall and floor sprites with a hitag, such as signs and the planks of a bridge. A blast that destroys one loosens all
 * that share its hitag. Each hangs on for its lotag's delay, then falls and breaks up.
 */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { divide } from "../../engine/math/fixed.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { throwScrap } from "../effects/scrap.ts";
import { forEachWithStatus } from "../lists.ts";
import { hasSpaceAbove, hasSpaceBelow, REST_HEIGHT, TERMINAL_SPEED } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { random } from "../random.ts";
import { DEMOLITIONS } from "../standables/explosive.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const DELAY_PER_TIC = 3;
const BREAKING_HEIGHT = 16 << 8;

const fallerState = defineState(({ scratch, sprite }) => ({
  loose: scratch.a,
  delay: sprite.lotag,
  channel: sprite.hitag,
}));

function loosenChannel(world: World, channel: number): void {
  const { sprite, byStatus } = world;
  const faller = fallerState(world);
  for (let id = byStatus.first[Status.Faller]; id !== NONE; id = byStatus.next[id]) {
    if (faller.channel[id] !== channel) continue;
    faller.loose[id] = 1;
    sprite.flags[id] &= ~SpriteFlag.OneSided;
    if (sprite.tile[id] === Tile.Steam || sprite.tile[id] === Tile.CeilingSteam) {
      sprite.flags[id] |= SpriteFlag.Invisible;
    }
  }
}

function awaitBlast(world: World, id: number): void {
  const { strength } = world.sprite;
  const before = strength[id];
  const cause = resolveDamage(world, id);
  if (cause === NONE) return;
  if (!DEMOLITIONS.has(cause)) {
    strength[id] = before;
    world.damage.pending[id] = 0;
  } else if (strength[id] <= 0) {
    loosenChannel(world, fallerState(world).channel[id]);
  }
}

/** One that had a delay is kicked up and out when it ends. */
function hangOn(world: World, id: number): void {
  const { delay } = fallerState(world);
  delay[id] -= DELAY_PER_TIC;
  if (delay[id] > 0) return;
  world.sprite.speed[id] = (32 + random(world)) & 63;
  world.sprite.speedZ[id] = -1024 - (random(world) & 1023);
}

/** Unlike other things, these fall no slower under water. */
function pull(world: World, sector: number): number {
  if (hasSpaceBelow(world, sector)) return 0;
  return hasSpaceAbove(world, sector) ? divide(world.settings.gravity, 6) : world.settings.gravity;
}

function drop(world: World, id: number): void {
  const { sprite } = world;
  const floorZ = world.sector.floorZ[sprite.sector[id]];
  if (sprite.speed[id] > 0) {
    sprite.speed[id] -= 8;
    advance(world, id);
  }
  if (sprite.z[id] < floorZ - REST_HEIGHT) {
    sprite.speedZ[id] = Math.min(sprite.speedZ[id] + pull(world, sprite.sector[id]), TERMINAL_SPEED);
    sprite.z[id] += sprite.speedZ[id];
  }
  if (floorZ - sprite.z[id] >= BREAKING_HEIGHT) return;
  throwScrap(world, id, 1 + (random(world) & 7));
  deleteSprite(world, id);
}

function runFaller(world: World, id: number): void {
  const faller = fallerState(world);
  if (!faller.loose[id]) awaitBlast(world, id);
  else if (faller.delay[id] > 0) hangOn(world, id);
  else drop(world, id);
}

export function runFallers(world: World): void {
  forEachWithStatus(world, Status.Faller, runFaller);
}
