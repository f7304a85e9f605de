/** A storm near a player: a crack, a spell in which the bolts on its channel flash, thunder, and a lull. */
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { seesPlayer } from "../actors/senses.ts";
import { playSound, playSoundOnce } from "../cues.ts";
import { hurt, MILD_PAIN_FLASH } from "../player/harm.ts";
import { distanceToNearestPlayer, flatDistance, nearestPlayer } from "../proximity.ts";
import { chance, random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";

const OPENING_CALM = 65;
const STORM_RANGE = 15500;
const STRIKE_RANGE = 768;

const stormState = defineState(({ scratch }) => ({
  running: scratch.a,
  /** In tics. The crack comes an eighth of the way in, the flashes end at a quarter, and thunder is at half. */
  length: scratch.b,
  tics: scratch.c,
  calmTics: scratch.f,
}));

function setUp(world: World, id: number): void {
  stormState(world).calmTics[id] = OPENING_CALM;
}

function tick(world: World, id: number): void {
  const storm = stormState(world);
  if (storm.calmTics[id] > 0) storm.calmTics[id]--;
  else if (storm.running[id] !== 0) rage(world, id, ++storm.tics[id], storm.length[id]);
  else if (distanceToNearestPlayer(world, id) <= STORM_RANGE) {
    storm.running[id] = 1;
    storm.length[id] = 64 + (random(world) & 511);
    storm.tics[id] = 0;
  }
}

function rage(world: World, id: number, tics: number, length: number): void {
  if (tics > length) stormState(world).running[id] = 0;
  else if (tics === length >> 1) playSound(world, Sound.Thunder, id);
  else if (tics === length >> 3) playSound(world, Sound.LightningStrike, id);
  else if (tics === length >> 2) hideBolts(world, id);
  else if (tics > length >> 3 && tics < length >> 2) flash(world, id, tics % 2 === 1);
}

/** The next bolt on the storm's channel after `bolt`; or the first, if that is NONE. */
function nextBolt(world: World, id: number, bolt: number): number {
  const { sprite, byStatus } = world, channel = effectorState(world).channel[id];
  let other = bolt === NONE ? byStatus.first[Status.Scenery] : byStatus.next[bolt];
  while (other !== NONE && (sprite.tile[other] !== Tile.Lightning || sprite.hitag[other] !== channel)) {
    other = byStatus.next[other];
  }
  return other;
}

function hideBolts(world: World, id: number): void {
  for (let bolt = NONE; (bolt = nextBolt(world, id, bolt)) !== NONE;) world.sprite.flags[bolt] |= SpriteFlag.Invisible;
}

/** Numbers are drawn in every tic, although only every other one can flash. */
function flash(world: World, id: number, mayFlash: boolean): void {
  const { flags } = world.sprite;
  if (chance(world, 192) && mayFlash) {
    for (const player of world.players) if (seesPlayer(world, id, 0, player)) player.muzzleFlashTic = world.game.tic;
  }
  for (let bolt = NONE; (bolt = nextBolt(world, id, bolt)) !== NONE;) {
    if (chance(world, 32) && mayFlash) return strike(world, bolt, nearestPlayer(world, id));
    flags[bolt] |= SpriteFlag.Invisible;
  }
}

function strike(world: World, bolt: number, player: Player): void {
  world.sprite.flags[bolt] &= ~SpriteFlag.Invisible;
  spawn(world, bolt, Tile.Smoke);
  if (flatDistance(world, player.id, bolt) >= STRIKE_RANGE) return;
  playSoundOnce(world, Sound.Pain, player.id);
  playSound(world, Sound.ShortCircuit, player.id);
  hurt(world, player, 8 + (random(world) & 7), MILD_PAIN_FLASH);
}

export const lightning: Effector = { kinds: [EffectorKind.Lightning], setUp, tick };
