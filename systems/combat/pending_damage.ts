/**
 * Pending damage: a hit takes no health. It adds to a total on the victim, who loses that total when its own code next
 * asks. The total starts from −1, which means "none", so any number of hits between two askings do 1 less than their sum.
 */
import { NONE } from "../../engine/formats/columns.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { random } from "../random.ts";
import { NO_DAMAGE, saturate16 } from "../spawn/create.ts";
import { isAvatar, playerOf } from "../sprites.ts";
import { EXPLOSIVE_CAUSES } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** Narrower than this, a creature has been shrunk already. */
export const SHRUNKEN_SIZE = 24;

/** Far above any push in play, and low enough that adding thrust cannot wrap it round. */
const TOP_VELOCITY = 2 ** 30;

export function addStrength({ sprite }: World, id: number, amount: number): void {
  sprite.strength[id] = saturate16(sprite.strength[id] + amount);
}

/** Adds 0 to 7 to what a projectile deals. */
export function varyStrength(world: World, id: number): void {
  addStrength(world, id, random(world) & 7);
}

/** Adds the strength of `by`. The last hit decides the cause, the direction and who gets the credit. */
export function depositDamage({ sprite, damage, probe }: World, id: number, by: number): void {
  damage.pending[id] = saturate16(damage.pending[id] + sprite.strength[by]);
  damage.cause[id] = sprite.tile[by];
  damage.angle[id] = sprite.angle[by];
  damage.attacker[id] = sprite.owner[by];
  probe?.deposited(id, by, sprite.strength[by]);
}

/** Takes the pending damage off a sprite's strength. Gives the tile that caused it, or NONE if there was none. */
export function resolveDamage(world: World, id: number): number {
  const { damage } = world;
  const amount = damage.pending[id];
  const felt = amount >= 0 && world.sprite.strength[id] >= 0;
  // A hit that is shrugged off stays pending, and counts with the next one that is not.
  if (felt && (shrugsOff(world, id) || world.probe?.skips("pending damage"))) return NONE;
  damage.pending[id] = NO_DAMAGE;
  if (!felt) return NONE;
  const before = world.sprite.strength[id];
  addStrength(world, id, -amount);
  world.probe?.wounded(id, before);
  if (isAvatar(world, id)) woundPlayer(world, id, amount);
  else turnOnAttacker(world, id);
  return damage.cause[id];
}

function shrugsOff(world: World, id: number): boolean {
  const { damage } = world;
  if (isAvatar(world, id)) {
    if (world.game.godMode && damage.cause[id] !== Tile.ShrinkBolt) return true;
    return world.coop && !world.options.friendlyFire && isAvatar(world, damage.attacker[id]);
  }
  return damage.pending[id] === 0 && damage.cause[id] === Tile.ShrinkBolt && world.sprite.repeatX[id] < SHRUNKEN_SIZE;
}

/** A creature's owner is whom it is after. A patrol craft's is its next waypoint. */
function turnOnAttacker(world: World, id: number): void {
  const { owner, tile } = world.sprite;
  if (tile[id] !== Tile.PatrolCraft && owner[id] >= 0 && !isFree(world, owner[id])) {
    owner[id] = world.damage.attacker[id];
  }
}

function woundPlayer(world: World, id: number, amount: number): void {
  const { sprite, damage } = world;
  const player = playerOf(world, id), attacker = damage.attacker[id];
  if (attacker >= 0 && sprite.strength[id] <= 0 && damage.cause[id] !== Tile.FreezeBolt) {
    sprite.strength[id] = 0;
    player.killer = attacker;
    const rival = playerOf(world, attacker);
    if (isAvatar(world, attacker) && rival !== player) player.killedBy = rival.number;
    damage.attacker[id] = player.id;
  }
  const push = amount * (EXPLOSIVE_CAUSES.has(damage.cause[id]) ? 4 : 2);
  player.velocityX = clamp(player.velocityX + push * cos(damage.angle[id]), -TOP_VELOCITY, TOP_VELOCITY);
  player.velocityY = clamp(player.velocityY + push * sin(damage.angle[id]), -TOP_VELOCITY, TOP_VELOCITY);
}
