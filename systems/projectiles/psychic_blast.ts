/** An octabrain's slow blast. It stops at what it hits, and fades there. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { contactIndex, isSpriteContact, NO_CONTACT } from "../../engine/geometry/contact.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSoundOnce } from "../cues.ts";
import { Sound } from "../sounds.ts";
import { isAvatar } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { fly, glanceOffMirror, strikeContact } from "./flight.ts";
import { fireBolt } from "./launching.ts";

const SPEED = 348;
const EMPEROR_SPEED = 644;
const FADED_SHADE = 40;

export const psychicBlast: Behaviour = {
  tiles: [Tile.PsychicBlast],
  shoot(world, shot) {
    shot.z -= 2 << 8;
    fireBolt(world, shot, world.sprite.tile[shot.shooter] === Tile.Emperor ? EMPEROR_SPEED : SPEED);
  },
  tick: { [Status.Projectile]: flyBlast },
};

function flyBlast(world: World, id: number): void {
  const { sprite } = world;
  playSoundOnce(world, Sound.PsychicBlastFlight, id);
  const contact = fly(world, id);
  if (contact !== NO_CONTACT) {
    // It presses harmlessly against any sprite but a player.
    if (isSpriteContact(contact) && !isAvatar(world, contactIndex(contact))) return;
    sprite.speed[id] = sprite.speedZ[id] = 0;
    if (glanceOffMirror(world, id, contact)) return;
    strikeContact(world, id, contact);
  }
  if (++sprite.shade[id] >= FADED_SHADE) deleteSprite(world, id);
}
