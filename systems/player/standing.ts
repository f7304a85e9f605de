/** Out of the water and without a jetpack: keeping the eye above the ground, crouching and jumping. */
import { Button } from "../../components/input.ts";
import { EYE_HEIGHT, holds, type Player } from "../../components/player.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { sin } from "../../engine/math/angle.ts";
import { divide } from "../../engine/math/fixed.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { HEADROOM } from "./dimensions.ts";
import { fallFreely, stopScreaming } from "./falling.ts";
import { leaveFootprints, wetFeet } from "./footprints.ts";
import { keepBusy } from "./gestures.ts";
import { raiseStandIn } from "./stand_in.ts";
import { isInWater } from "./stride.ts";
import { FULL_BREATH } from "./swimming.ts";
import { float } from "./view.ts";

/** The eye's height above what the player stands on, in z units. A wader sinks to half of theirs. */
const STANDING = 40 << 8;
const WADING = 34 << 8;
const WADING_SHRUNK = 12 << 8;

/** z units a tic. The legs push back by half of what is missing, so a crouch settles at twice this. */
const CROUCH = 2816;

/** Ground that slopes away by less than this in a tic is followed, not fallen to. */
const SLOPE_GRIP = 16 << 8;

const HARD_LANDING_SPEED = 3072;
const ROOM_TO_JUMP = 56 << 8;

/** A jump pushes along a sine wave, whose angle is `jumpPhase`. */
const JUMP_RATE = 180;
const JUMP_END = 1280;
const WADING_JUMP_END = 768;

export function standOrFall(world: World, player: Player): void {
  player.air = FULL_BREATH;
  player.scubaOn = false;
  let eyeHeight = STANDING;
  if (player.footingTag === SectorTag.WaterSurface) eyeHeight = wade(world, player);
  else leaveFootprints(world, player);

  const restZ = player.floorZ - eyeHeight;
  if (player.z >= restZ) stand(world, player, eyeHeight);
  else if (gripsSlope(world, player, restZ)) player.z = restZ;
  else fallFreely(world, player, restZ);

  if (player.jumpPhase !== 0) pushOff(player);
  player.z += player.velocityZ;
  if (player.z < player.ceilingZ + HEADROOM) bumpHead(player);
}

function wade(world: World, player: Player): number {
  if (player.shrunk) return WADING_SHRUNK;
  float(player, 6);
  if (player.onGround && player.heightAboveFloor <= EYE_HEIGHT) {
    raiseStandIn(world, player);
    wetFeet(world, player);
  }
  return WADING;
}

function gripsSlope(world: World, player: Player, restZ: number): boolean {
  return player.onGround && !holds(player, Button.Jump | Button.Crouch) && player.z >= restZ - SLOPE_GRIP &&
    (world.sector.floorFlags[player.footingSector] & SurfaceFlag.Sloped) !== 0;
}

function stand(world: World, player: Player, eyeHeight: number): void {
  player.fallTics = 0;
  stopScreaming(world, player);
  if (!player.onGround && !isInWater(player) && player.velocityZ > HARD_LANDING_SPEED) {
    player.hardLanding = player.velocityZ >> 10;
  }
  player.onGround = true;
  if (eyeHeight === STANDING) straightenLegs(player);
  else if (player.jumpPhase === 0) treadWater(player, eyeHeight);
  player.inTransporter = false;

  if (holds(player, Button.Crouch)) {
    player.z += CROUCH;
    keepBusy(player);
  }
  if (!holds(player, Button.Jump)) player.jumpHeld = false;
  else if (!player.jumpHeld && player.jumpPhase === 0 && player.floorZ - player.ceilingZ > ROOM_TO_JUMP) {
    player.jumpPhase = 1;
    player.jumpHeld = true;
  }
}

function straightenLegs(player: Player): void {
  const rise = (player.floorZ - STANDING - player.z) >> 1;
  if (Math.abs(rise) >= 256) player.z += rise;
  player.velocityZ = Math.max(player.velocityZ - 768, 0);
}

function treadWater(player: Player, eyeHeight: number): void {
  player.z += (player.floorZ - (eyeHeight >> 1) - player.z) >> 1;
  // Only water with a transporter to the room below can be dived into.
  const lowest = player.floorZ - (16 << 8);
  if (player.inTransporter || player.z <= lowest) return;
  player.z = lowest;
  player.velocityZ >>= 1;
}

function pushOff(player: Player): void {
  if (!holds(player, Button.Jump)) player.jumpHeld = false;
  if (player.jumpPhase >= JUMP_END) {
    player.jumpPhase = player.velocityZ = 0;
  } else if (player.footingTag === SectorTag.WaterSurface && player.jumpPhase > WADING_JUMP_END) {
    player.jumpPhase = 0;
    player.velocityZ = -512;
  } else {
    // The wave starts just below zero, which is the dip before the leap.
    player.velocityZ -= divide(sin(player.jumpPhase - 128), 12);
    player.jumpPhase += JUMP_RATE;
    player.onGround = false;
  }
}

function bumpHead(player: Player): void {
  player.jumpPhase = 0;
  if (player.velocityZ < 0) player.velocityX = player.velocityY = 0;
  player.velocityZ = 128;
  player.z = player.ceilingZ + HEADROOM;
}
