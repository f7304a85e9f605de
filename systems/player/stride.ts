/** The rhythm of walking: it sways the weapon, bobs the eye and times the footsteps. */
import { EYE_HEIGHT, type Player } from "../../components/player.ts";
import { readOrZero } from "../../engine/formats/columns.ts";
import { ANGLE_MASK, HALF_TURN, sin } from "../../engine/math/angle.ts";
import { squareRoot } from "../../engine/math/distance.ts";
import { divide } from "../../engine/math/fixed.ts";
import { playSound } from "../cues.ts";
import { random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** The sway of a weapon held still, and how fast it gets back there. */
const SWAY_AT_REST = HALF_TURN;
const SWAY_RETURN = 96;

export function rememberPose(player: Player): void {
  player.previousX = player.x;
  player.previousY = player.y;
  player.previousZ = player.z;
  player.previousAngle = player.angle;
  player.previousBob = player.bob;
}

export function isInWater(player: Player): boolean {
  return player.footingTag === SectorTag.WaterSurface || player.footingTag === SectorTag.Underwater;
}

function swayWeapon(player: Player, speed: number): void {
  const offset = (player.weaponSway & ANGLE_MASK) - SWAY_AT_REST;
  if (speed >= 32 && player.onGround && player.stridePhase !== SWAY_AT_REST) player.weaponSway = player.stridePhase;
  else if (Math.abs(offset) <= SWAY_RETURN) player.weaponSway = SWAY_AT_REST;
  else player.weaponSway -= Math.sign(offset) * SWAY_RETURN;
}

/** Measures the last tic's step, which becomes the body's speed, and starts the next from here. */
export function measureStride(world: World, player: Player): void {
  const { speed } = world.sprite;
  swayWeapon(player, speed[player.id]);
  const dx = player.x - player.strideX, dy = player.y - player.strideY;
  speed[player.id] = squareRoot((Math.imul(dx, dx) + Math.imul(dy, dy)) | 0);
  if (player.onGround) player.stridePhase += speed[player.id] >> 1;

  const behindMirror = readOrZero(world.sector.floorTile, player.sector) === Tile.Mirror;
  if ((behindMirror || player.sector < 0) && !world.game.noClipping) {
    player.x = player.previousX;
    player.y = player.previousY;
  }
  player.strideX = player.x;
  player.strideY = player.y;
  rememberPose(player);
}

export function soundFootsteps(world: World, player: Player): void {
  if (!player.underWay || player.heightAboveFloor >= EYE_HEIGHT + (8 << 8)) return;
  const lift = sin(player.stridePhase) >> 12;
  if (lift !== 1 && lift !== 3) player.stepSounded = false;
  else if (!player.stepSounded && !player.onSpriteBridge && player.onGround) soundStep(world, player);
}

function soundStep(world: World, player: Player): void {
  const floor = world.sector.floorTile[player.footingSector];
  if (player.footingTag === SectorTag.WaterSurface) {
    if ((random(world) & 1) === 0) playSound(world, Sound.Wade, player.id);
    player.stepSounded = true;
  } else if (player.footingTag === SectorTag.Plain && (floor === Tile.DuctPanel || floor === Tile.DuctPanel2)) {
    playSound(world, Sound.DuctStep, player.id);
    player.stepSounded = true;
  }
}

export function bobWithStride(world: World, player: Player): void {
  if (player.jetpackTics !== 0 || isInWater(player)) return;
  const speed = world.sprite.speed[player.id];
  if (speed <= 16) player.bob = 0;
  else if (player.onGround) {
    player.bobPhase = (player.bobPhase + 52) & ANGLE_MASK;
    player.bob = divide(Math.abs(speed * sin(player.bobPhase)), 1596);
  }
}
