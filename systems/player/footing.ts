/** What a player stands on and under, probed once at the start of their turn. */
import { EYE_HEIGHT, type Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { contactIndex, isSectorContact, isSpriteContact } from "../../engine/geometry/contact.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { zRange } from "../../engine/geometry/z_range.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import { playSound } from "../cues.ts";
import { angleToSprite } from "../proximity.ts";
import { Sound } from "../sounds.ts";
import { isEnemy } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { BODY_RADIUS, SHRUNK_BELOW } from "./dimensions.ts";
import { isAlive, obliterate } from "./harm.ts";

/** With the eye no higher than this above the sector's own floor, the feet are in whatever covers it. */
export const FEET_ON_FLOOR = EYE_HEIGHT + (16 << 8);

const BRIDGE = SpriteFlag.Blocking | SpriteFlag.FloorAligned;

export function probeFooting(world: World, player: Player): void {
  const { sprite, body } = world;
  if (player.sector === NONE && isAlive(world, player) && !world.game.noClipping) {
    obliterate(world, player);
    playSound(world, Sound.Squish, player.id);
  }
  const { x, y, z, id } = player;
  const sector = player.footingSector = Math.max(player.sector, 0);
  // One unit less than the body, so that a wall which the body touches does not count as ground.
  const { floorZ, floorContact, ceilingZ, ceilingContact } = zRange(
    world,
    x,
    y,
    z,
    sector,
    BODY_RADIUS - 1,
    ClipMask.Movement,
  );
  player.floorZ = body.floorZ[id] = floorZ;
  player.ceilingZ = body.ceilingZ[id] = ceilingZ;
  player.sectorFloorZ = floorZAt(world, sector, x, y);
  player.sectorCeilingZ = ceilingZAt(world, sector, x, y);
  player.heightAboveFloor = Math.abs((z - player.sectorFloorZ) | 0);
  player.shrunk = sprite.repeatY[id] < SHRUNK_BELOW;
  player.onSpriteBridge = false;

  const tag = world.sector.lotag[sector];
  const clearOfWater = isSectorContact(floorContact) && player.heightAboveFloor > FEET_ON_FLOOR;
  player.footingTag = tag === SectorTag.WaterSurface && clearOfWater ? SectorTag.Plain : tag;

  if (isSpriteContact(ceilingContact)) {
    const above = contactIndex(ceilingContact);
    const isCreature = sprite.status[above] === Status.Actor && sprite.strength[above] >= 0;
    if (isCreature) player.ceilingZ = player.sectorCeilingZ;
  }
  if (isSpriteContact(floorContact)) standOnSprite(world, player, contactIndex(floorContact));
}

function standOnSprite(world: World, player: Player, below: number): void {
  const { sprite } = world;
  if ((sprite.flags[below] & BRIDGE) === BRIDGE) {
    player.footingTag = SectorTag.Plain;
    player.footprints = 0;
    player.onSpriteBridge = true;
  } else if (
    isEnemy(world, below) && sprite.repeatX[below] > 24 && Math.abs(sprite.z[player.id] - sprite.z[below]) < 84 << 8
  ) {
    const towards = angleToSprite(world, player, below);
    player.velocityX -= cos(towards) << 4;
    player.velocityY -= sin(towards) << 4;
  }
}
