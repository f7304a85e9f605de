/**
 * A reactor shocks a player who stands near it. Destroyed, it melts down for 20 tics, sets off the master switches that
 * share its hitag, and leaves its sector burnt out and still.
 */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { hitRadius } from "../combat/hitradius.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { playSound, playSoundOnce } from "../cues.ts";
import { EffectorKind } from "../effectors/effector.ts";
import { throwScrap } from "../effects/scrap.ts";
import { hurt, PAIN_FLASH } from "../player/harm.ts";
import { nearestPlayer, playerDistance } from "../proximity.ts";
import { lowChance, randomBelow } from "../random.ts";
import { Sound } from "../sounds.ts";
import { saturate16 } from "../spawn/create.ts";
import { masterSwitchState } from "../standables/master_switch.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { leaveDormant } from "./dormant.ts";

const FRAMES = 4;
const SHOCK_DISTANCE = 4096;
const BLAST_RADIUS = 4096;

/** Tics into the meltdown. */
const BLAST_TIC = 3;
const CONSUMING_TICS = [4, 7, 10, 15];
const LAST_TIC = 20;

export const reactorState = defineState(({ scratch }) => ({
  /** 0 while it works. */
  meltdownTics: scratch.b,
  /** Added to the second kind's tile when it is drawn. */
  frame: scratch.c,
  burntOut: scratch.e,
}));

function spawnReactor(world: World, id: number): void {
  world.sprite.strength[id] = saturate16(world.settings.impactDamage);
  leaveDormant(world, id);
}

function shockBystander(world: World, id: number): void {
  const player = nearestPlayer(world, id);
  if (playerDistance(world, player, id) >= SHOCK_DISTANCE || !lowChance(world, 16)) return;
  playSoundOnce(world, Sound.Pain, player.id);
  playSound(world, Sound.ShortCircuit, id);
  hurt(world, player, 1, PAIN_FLASH);
}

/** It picks master switches by their delay, not by their channel. */
function detonate(world: World, id: number): void {
  const { sprite, byStatus } = world;
  const { delay, triggered } = masterSwitchState(world);
  const damage = 4 * world.settings.impactDamage;
  hitRadius(world, id, BLAST_RADIUS, damage, damage, damage, damage);
  for (let other = byStatus.first[Status.Standable]; other !== NONE; other = byStatus.next[other]) {
    if (sprite.tile[other] === Tile.MasterSwitch && delay[other] === sprite.hitag[id]) triggered[other] ||= 1;
  }
}

/** Deletes whatever came into its sector last, which is nearly always its own scrap. A player's body is spared. */
function consumeNeighbour(world: World, id: number): void {
  const { sprite, bySector } = world;
  const first = bySector.first[sprite.sector[id]];
  const victim = first === id ? bySector.next[id] : first;
  if (victim !== NONE && sprite.status[victim] !== Status.Player) deleteSprite(world, victim);
}

/** Each tic's blast and scrap come from a different height in the room. */
function meltDown(world: World, id: number): void {
  const { z, sector } = world.sprite;
  const tic = ++reactorState(world).meltdownTics[id];
  const homeZ = z[id], floorZ = world.sector.floorZ[sector[id]];
  z[id] = floorZ - randomBelow(world, floorZ - world.sector.ceilingZ[sector[id]]);
  if (tic === BLAST_TIC) detonate(world, id);
  else if (CONSUMING_TICS.includes(tic)) consumeNeighbour(world, id);
  throwScrap(world, id, 16);
  z[id] = homeZ;
}

/** Wiping the tags of a pivot stops the sector that turns about it. */
function burnOutSector({ sprite, bySector }: World, sector: number): void {
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    const tile = sprite.tile[id];
    if (tile === Tile.Reactor) sprite.tile[id] = Tile.ReactorBurnt;
    else if (tile === Tile.Reactor2) sprite.tile[id] = Tile.Reactor2Burnt;
    else if (tile === Tile.ReactorSpark || tile === Tile.Reactor2Spark) sprite.flags[id] = SpriteFlag.Invisible;
    else if (tile === Tile.Effector && sprite.lotag[id] === EffectorKind.Pivot) {
      sprite.lotag[id] = sprite.hitag[id] = NONE;
    }
  }
}

function runReactor(world: World, id: number): void {
  const { meltdownTics, frame, burntOut } = reactorState(world);
  if (burntOut[id]) return burnOutSector(world, world.sprite.sector[id]);
  if (meltdownTics[id] >= LAST_TIC) {
    burntOut[id] = 1;
    return;
  }
  frame[id] = (frame[id] + 1) % FRAMES;
  shockBystander(world, id);
  if (meltdownTics[id] !== 0) return meltDown(world, id);
  if (resolveDamage(world, id) === NONE) return;
  throwScrap(world, id, 32);
  if (world.sprite.strength[id] < 0) meltdownTics[id] = 1;
}

/** Takes the place of any script. */
function stayCold(): void {}

export const reactor: Behaviour = {
  tiles: [Tile.Reactor, Tile.Reactor2],
  spawn: spawnReactor,
  tick: { [Status.Actor]: runReactor },
};

export const burntReactor: Behaviour = {
  tiles: [Tile.ReactorBurnt, Tile.Reactor2Burnt],
  tick: { [Status.Actor]: stayCold },
};
