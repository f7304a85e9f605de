/** The slimer creeps over floors and ceilings towards a player's face, and swallows other enemies on the way. */
import { deleteSprite, setStatus } from "../../../components/entities.ts";
import type { Player } from "../../../components/player.ts";
import { Status } from "../../../components/status.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../../../engine/formats/map_flags.ts";
import type { Behaviour } from "../../behaviour.ts";
import { isCheatedAway } from "../../cheats/monsters.ts";
import { resolveDamage } from "../../combat/pending_damage.ts";
import { probeFloor } from "../../motion/gravity.ts";
import { nearestPlayer, playerDistance } from "../../proximity.ts";
import { SLIMERS } from "../../tile_groups.ts";
import type { World } from "../../world.ts";
import { SLEEP_TICS } from "../sleep.ts";
import { cling, latchOn } from "./clinging.ts";
import { dieOfWound, stayFrozen } from "./death.ts";
import { digest, seizePrey, swallow } from "./feeding.ts";
import { roam } from "./roaming.ts";
import { SlimerPhase, slimerState } from "./state.ts";

const PULSE_PER_TIC = 128;
const DROWSY_DISTANCE = 20480;

/** Nearer than this it is not solid, so that it can reach the player. */
const SLIP_DISTANCE = 1596;
const LEAP_DISTANCE = 768;

/** It leaps only in the slow half of its stride. */
const LEAP_SPEED = 64;

function fallsAsleep(world: World, id: number): boolean {
  const { sleepTimer } = world.body;
  if (++sleepTimer[id] <= SLEEP_TICS) return false;
  sleepTimer[id] = 0;
  setStatus(world, id, Status.Asleep);
  return true;
}

function prowl(world: World, id: number, player: Player): void {
  const phase = slimerState(world).phase[id];
  if (phase === SlimerPhase.Digesting) return digest(world, id);
  if (phase === SlimerPhase.Swallowing) return swallow(world, id);
  // Sliding off another creature may carry it into the next sector, which it does not notice until the next tic.
  const sector = world.sprite.sector[id];
  probeFloor(world, id);
  if (!seizePrey(world, id, sector)) roam(world, id, sector, player);
}

function runSlimer(world: World, id: number): void {
  if (isCheatedAway(world, id)) return;
  const { sprite } = world;
  const { phase, pulse } = slimerState(world);
  pulse[id] += PULSE_PER_TIC;
  if (world.sector.floorFlags[sprite.sector[id]] & SurfaceFlag.Sky) return deleteSprite(world, id);

  const player = nearestPlayer(world, id);
  const distance = playerDistance(world, player, id);
  if (distance > DROWSY_DISTANCE && fallsAsleep(world, id)) return;
  if (phase[id] === SlimerPhase.Frozen) return stayFrozen(world, id, player, distance);

  sprite.flags[id] = distance < SLIP_DISTANCE ? 0 : SpriteFlag.Solid;
  if (phase[id] === SlimerPhase.Clinging) return cling(world, id, player);
  if (distance < LEAP_DISTANCE && sprite.speed[id] < LEAP_SPEED && player.clinger === NONE) latchOn(world, id, player);

  const cause = resolveDamage(world, id);
  if (cause === NONE) prowl(world, id, player);
  else dieOfWound(world, id, player, cause);
}

export const slimer: Behaviour = { tiles: SLIMERS.tiles, tick: { [Status.Actor]: runSlimer } };
