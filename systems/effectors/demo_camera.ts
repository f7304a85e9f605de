/**
 * A viewpoint for watching a recorded demo, which takes over while it can see a player within its range. It only sets
 * `game.demoCamera` and its own aim, so it changes nothing in play.
 */
import { LEVEL_HORIZON } from "../../components/player.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { ANGLE_MASK, angleDelta } from "../../engine/math/angle.ts";
import { divide } from "../../engine/math/fixed.ts";
import { seesPlayer } from "../actors/senses.ts";
import { isAlive } from "../player/harm.ts";
import { angleToPlayer, nearestPlayer, playerDistance } from "../proximity.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind } from "./effector.ts";

/** How long the shot is held after the player has walked out of range, or out of sight. */
const LINGER_IN_SIGHT = 10;
const LINGER_OUT_OF_SIGHT = 20;

/** z units of height for each row of horizon. */
const HORIZON_SCALE = 257;

export const demoCameraState = defineState(({ sprite, scratch }) => ({
  range: sprite.hitag,
  following: scratch.a,
  lingerTics: scratch.b,
  angle: scratch.c,
  horizon: scratch.e,
}));

function tick(world: World, id: number): void {
  if (!world.options.demoCameras) return;
  const { sprite, game } = world, camera = demoCameraState(world), player = nearestPlayer(world, id);
  if (!isAlive(world, player)) return;
  if (camera.lingerTics[id] > 0) {
    camera.lingerTics[id]--;
    game.demoCamera = id;
    return;
  }
  const inRange = playerDistance(world, player, id) < camera.range[id] >>> 0, following = camera.following[id] !== 0;
  if (player.camera !== NONE || (!inRange && !following)) return;
  const inSight = seesPlayer(world, id, 0, player);
  if (!inSight && !following) return;

  game.demoCamera = id;
  camera.following[id] = inRange && inSight ? 1 : 0;
  if (camera.following[id] === 0) camera.lingerTics[id] = inSight ? LINGER_IN_SIGHT : LINGER_OUT_OF_SIGHT;
  const turn = angleDelta(camera.angle[id], angleToPlayer(world, id, player));
  camera.angle[id] = (camera.angle[id] + (following ? turn >> 3 : turn)) & ANGLE_MASK;
  camera.horizon[id] = LEVEL_HORIZON + divide(sprite.z[id] - player.z, HORIZON_SCALE);
}

export const demoCamera: Effector = { kinds: [EffectorKind.DemoCamera], tick };
