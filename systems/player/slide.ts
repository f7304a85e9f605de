/** Carrying a player along their velocity, sliding on whatever is in the way. */
import { EYE_HEIGHT, type Player } from "../../components/player.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { clipMove } from "../../engine/geometry/clip_move.ts";
import { changeSector } from "../../engine/geometry/sprite_lists.ts";
import { drift } from "../cheats/no_clipping.ts";
import { playSoundOnce } from "../cues.ts";
import { isTrainMoving } from "../effectors/two_way_train.ts";
import { Sound } from "../sounds.ts";
import { placeBody } from "../sprites.ts";
import { END_TURN, type StepResult } from "../system.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { touch } from "./contact.ts";
import { BODY_RADIUS, HEADROOM, STEP_CLEARANCE } from "./dimensions.ts";
import { obliterate } from "./harm.ts";
import { bobWithStride, isInWater } from "./stride.ts";

/** Each tic, a shrunk player's eye is pulled down by this much, against legs that push it up. */
const SHRUNK_DROP = 32 << 8;

/** Gives what the player ran into. */
export function clipPlayer(
  world: World,
  player: Player,
  velocityX: number,
  velocityY: number,
  floorGap: number,
): number {
  const { x, y, z, sector } = player;
  const moved = clipMove(
    world,
    x,
    y,
    z,
    sector,
    velocityX,
    velocityY,
    BODY_RADIUS,
    HEADROOM,
    floorGap,
    ClipMask.Movement,
  );
  player.x = moved.x;
  player.y = moved.y;
  player.sector = moved.sector;
  return moved.contact;
}

export function slide(world: World, player: Player): StepResult {
  const wading = player.footingTag === SectorTag.WaterSurface;
  // From water or a sprite bridge, a player can climb onto anything below their chin.
  const floorGap = wading || player.onSpriteBridge ? HEADROOM : STEP_CLEARANCE;
  const { noClipping } = world.game;
  const contact = noClipping
    ? drift(world, player)
    : clipPlayer(world, player, player.velocityX, player.velocityY, floorGap);
  if (player.shrunk && player.jetpackTics === 0 && !isInWater(player)) player.z += SHRUNK_DROP;
  touch(world, player, contact);
  bobWithStride(world, player);
  placeBody(world, player);

  if (player.footingTag <= SectorTag.Underwater) {
    const entered = player.footingSector = world.sprite.sector[player.id];
    if (sectorTag(world, entered) === SectorTag.TwoWayTrain && isTrainMoving(world, entered) && !noClipping) {
      obliterate(world, player);
      return END_TURN;
    }
  }
  const stepsIntoWater = !wading && player.onGround && sectorTag(world, player.sector) === SectorTag.WaterSurface;
  if (stepsIntoWater && !player.shrunk && player.heightAboveFloor < EYE_HEIGHT) {
    playSoundOnce(world, Sound.Wade, player.id);
  }
  changeSector(world, player.id, player.sector);
}
