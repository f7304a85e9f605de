/** How a player's body and their hologram look. */
import { Weapon } from "../../../components/player.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import { SpriteFlag } from "../../../engine/formats/map_flags.ts";
import type { ShownSprite, SpriteQueue } from "../../../engine/render/mod.ts";
import { Palette } from "../../palettes.ts";
import { playerOf } from "../../sprites.ts";
import { SectorTag } from "../../tags.ts";
import { Tile } from "../../tiles.ts";
import { WEAPON_PICKUPS } from "../../weapons/dropping.ts";
import type { World } from "../../world.ts";
import { FROZEN_LIFT } from "../camera.ts";
import { turnToSide } from "./sides.ts";
import { COMPANION_STATUS, hide, type Sitting } from "./sitting.ts";

/** z units from the eye down to where the body is drawn. */
const EYE_TO_FEET = 40 << 8;
/** A hologram's pictures, from its standing ones. */
const SWIMMING_FRAMES = 390;
const FLYING_FRAMES = 60;
const FLYING_HEIGHT = 64 << 8;
/** A body smaller than this is shrunk. */
const SHRUNK_SIZE = 32;

/** The pickup that stands for each weapon over a player's head. */
const LABELS: Readonly<Record<number, number>> = { ...WEAPON_PICKUPS, [Weapon.Expander]: Tile.ExpanderPickup };
const LABEL_HEIGHT = 52 << 8;
const LABEL_SIZE = 16;
const BOMB_LABEL_SIZE = 10;

export function isHologram(world: World, id: number): boolean {
  return world.sprite.owner[id] === NONE;
}

export function dressAvatar(shown: ShownSprite, sitting: Sitting, queue: SpriteQueue): void {
  const { world, player: viewer, settings } = sitting.viewing, { id } = shown, player = playerOf(world, id);
  const isBody = !isHologram(world, id), floorZ = world.body.floorZ[id];
  if (isBody && player === viewer && sitting.isFirstPerson) return hide(shown);
  if (isBody && player.camera === NONE) {
    const { pose } = sitting;
    sitting.motion.placePlayer(pose, player);
    shown.x = world.sprite.x[id] + pose.x - player.x;
    shown.y = world.sprite.y[id] + pose.y - player.y;
    shown.z = pose.z + EYE_TO_FEET;
  }
  if (settings.showWeapons && world.multiplayer && world.sprite.strength[player.id] > 0) {
    if (player.weapon !== Weapon.Foot && (player !== viewer || sitting.isIndirect || !isBody)) {
      addLabel(queue.duplicate(shown), player.weapon);
    }
  }
  if (shown.palette === Palette.Frozen) shown.z -= FROZEN_LIFT;
  if (player === viewer && settings.chase && player.camera === NONE) shown.flags |= SpriteFlag.Translucent;

  const tag = world.sector.lotag[shown.sector];
  if (!isBody) {
    const isFlying = floorZ - world.sprite.z[id] > FLYING_HEIGHT;
    shown.tile += turnToSide(shown, 5, sitting.gaze);
    shown.tile += tag === SectorTag.Underwater ? SWIMMING_FRAMES : isFlying ? FLYING_FRAMES : 0;
    shown.palette = player.colour;
    return;
  }
  // Crouching sinks the body into the floor, so its picture is lifted back out.
  const sunk = world.sprite.z[id] - floorZ + (3 << 8), standsOnFloor = (tag & 0x7ff) !== SectorTag.WaterSurface;
  if (player.crane === NONE && standsOnFloor && sunk > 4 << 8 && world.sprite.strength[id] > 0) {
    if (shown.repeatY > SHRUNK_SIZE) shown.offsetY = sunk / (shown.repeatY << 2) | 0;
  }
  if (shown.z > floorZ && shown.repeatX < SHRUNK_SIZE) shown.z = floorZ;
}

function addLabel(label: ShownSprite, weapon: number): void {
  label.tile = LABELS[weapon];
  label.z -= LABEL_HEIGHT;
  label.flags = label.palette = 0;
  label.repeatX = label.repeatY = weapon === Weapon.PipeBomb ? BOMB_LABEL_SIZE : LABEL_SIZE;
  label.status = COMPANION_STATUS;
}
