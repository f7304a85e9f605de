/**
 * Ducks and targets, which lie flat for two seconds when hit. Those that share a tile and a lotag are a combination lock:
 * it triggers that channel when exactly the ones with a hitag are down.
 */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { triggerActivators, triggerForceFields, triggerMasterSwitches } from "../sectors/channels.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const DOWN_TICS = 60;
const UPRIGHT = SpriteFlag.Centered | SpriteFlag.WallAligned | SpriteFlag.Solid;
const FLAT = SpriteFlag.Centered | SpriteFlag.FloorAligned;

const targetState = defineState(({ scratch, sprite }) => ({
  downTics: scratch.a,
  channel: sprite.lotag,
  mustBeDown: sprite.hitag,
}));

function setUp(world: World, id: number): void {
  world.sprite.strength[id] = 1;
  world.sprite.flags[id] |= SpriteFlag.Solid;
  setStatus(world, id, Status.Actor);
}

function isDown({ sprite }: World, id: number): boolean {
  return (sprite.flags[id] & SpriteFlag.FloorAligned) !== 0;
}

function isSolved(world: World, id: number): boolean {
  const { sprite, byStatus } = world;
  const { channel, mustBeDown } = targetState(world);
  for (let other = byStatus.first[Status.Actor]; other !== NONE; other = byStatus.next[other]) {
    if (sprite.tile[other] !== sprite.tile[id] || channel[other] !== channel[id]) continue;
    if (isDown(world, other) !== (mustBeDown[other] !== 0)) return false;
  }
  return true;
}

function knockDown(world: World, id: number): void {
  world.sprite.flags[id] = FLAT;
  if (!isSolved(world, id)) return;
  const channel = targetState(world).channel[id];
  triggerActivators(world, channel);
  triggerForceFields(world, id, channel);
  triggerMasterSwitches(world, channel);
}

function runTarget(world: World, id: number): void {
  const { downTics } = targetState(world);
  if (!isDown(world, id)) {
    if (resolveDamage(world, id) !== NONE) knockDown(world, id);
  } else if (++downTics[id] > DOWN_TICS) {
    downTics[id] = 0;
    world.sprite.flags[id] = UPRIGHT;
    world.sprite.strength[id] = 1;
  }
}

export const galleryTarget: Behaviour = {
  tiles: [Tile.Duck, Tile.Target],
  spawn: setUp,
  tick: { [Status.Actor]: runTarget },
};

/** Set up like a target, but its script says what a hit does. */
export const letter: Behaviour = { tiles: [Tile.Letter], spawn: setUp };
