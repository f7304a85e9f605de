/** The players' sprites. A script animates each one, takes its pending damage and decides when it has died. */
import { EYE_HEIGHT, type Player, WeaponRaise } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { placeSprite } from "../../engine/geometry/locate.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { ANGLE_MASK, angleDelta } from "../../engine/math/angle.ts";
import { sustain } from "../cheats/god_mode.ts";
import { forEachWithStatus } from "../lists.ts";
import { hasSpaceAbove, hasSpaceBelow } from "../motion/gravity.ts";
import { angleToSprite, UNREACHABLE } from "../proximity.ts";
import { runScriptFor } from "../scripts/run.ts";
import { easeShade, playerOf } from "../sprites.ts";
import type { World } from "../world.ts";
import { SHRUNK_BELOW } from "./dimensions.ts";
import { isAlive, obliterate } from "./harm.ts";
import { moveHologram } from "./hologram.ts";
import { startStomp, STOMP_REACH } from "./stomp.ts";

export function moveBodies(world: World): void {
  forEachWithStatus(world, Status.Player, moveBody);
}

function moveBody(world: World, id: number): void {
  const player = playerOf(world, id);
  if (world.sprite.owner[id] === NONE) return moveHologram(world, id, player);
  if (player.camera !== NONE) waitAtMonitor(world, id, player);
  else act(world, id, player);
  easeShade(world, id);
}

function waitAtMonitor(world: World, id: number, player: Player): void {
  const z = world.body.previousZ[id] = player.previousZ + EYE_HEIGHT;
  world.sprite.angle[id] = player.previousAngle;
  placeSprite(world, id, player.previousX, player.previousY, z);
}

function rivalDistance(player: Player, rival: Player): number {
  if (rival === player) return UNREACHABLE;
  return Math.abs(rival.previousX - player.x) + Math.abs(rival.previousY - player.y) +
    (Math.abs((rival.previousZ - player.z) | 0) >> 4);
}

/** The nearest other player alive, or the player themself. */
function nearestRival(world: World, player: Player): Player {
  let nearest = player;
  for (const rival of world.players) {
    if (isAlive(world, rival) && rivalDistance(player, rival) < rivalDistance(player, nearest)) nearest = rival;
  }
  return nearest;
}

function act(world: World, id: number, player: Player): void {
  const { sprite } = world;
  const rival = world.multiplayer ? nearestRival(world, player) : player;
  const distance = world.multiplayer ? rivalDistance(player, rival) : 0;
  runScriptFor(world, id, player, distance, rival);

  const towersOver = sprite.repeatY[id] > SHRUNK_BELOW && sprite.repeatY[rival.id] < SHRUNK_BELOW;
  if (towersOver && distance < STOMP_REACH && player.stomp === 0 && isAlive(world, rival)) {
    startStomp(player, rival.id);
    player.weaponRaise = WeaponRaise.Lowering;
  }

  const { godMode } = world.game;
  if (godMode) sustain(world, player);
  if (sprite.strength[id] <= 0) followCorpse(world, id, player);
  else {
    world.damage.attacker[id] = id;
    const inSpace = hasSpaceAbove(world, sprite.sector[id]) || hasSpaceBelow(world, sprite.sector[id]);
    if (inSpace && !godMode) obliterate(world, player);
  }
  sprite.angle[id] = player.angle;
}

/** In life the body follows the eye. In death the eye follows the body, and turns to the killer. */
function followCorpse(world: World, id: number, player: Player): void {
  const { sprite } = world;
  player.x = sprite.x[id];
  player.y = sprite.y[id];
  player.z = sprite.z[id] - (20 << 8);
  player.camera = NONE;
  if (player.killer === NONE || isFree(world, player.killer)) return;
  player.angle = (player.angle + (angleDelta(player.angle, angleToSprite(world, player, player.killer)) >> 1)) &
    ANGLE_MASK;
}
