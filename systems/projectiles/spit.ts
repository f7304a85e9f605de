/** An enforcer's spit. It arcs, and it sticks to the screen of the player whom it hits. */
import { deleteSprite } from "../../components/entities.ts";
import { MAX_SPIT_BLOBS, type Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { contactIndex, isSpriteContact, NO_CONTACT } from "../../engine/geometry/contact.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSoundOnce } from "../cues.ts";
import { TERMINAL_SPEED } from "../motion/gravity.ts";
import { recentreView } from "../player/view.ts";
import { random, randomBelow } from "../random.ts";
import { Sound } from "../sounds.ts";
import { isAvatar, playerOf } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { fly, strikeContact } from "./flight.ts";
import { fireBolt } from "./launching.ts";

const SPEED = 292;
/** Taken from gravity, in z units a tic, each tic. */
const BUOYANCY = 112;
const STICK_TICS = 96;

export const spit: Behaviour = {
  tiles: [Tile.Spit],
  shoot: (world, shot) => void fireBolt(world, shot, SPEED, 10 << 8),
  tick: { [Status.Projectile]: flySpit },
};

function flySpit(world: World, id: number): void {
  const { speedZ } = world.sprite;
  const contact = fly(world, id);
  if (speedZ[id] < TERMINAL_SPEED) speedZ[id] += world.settings.gravity - BUOYANCY;
  if (contact === NO_CONTACT) return;
  strikeContact(world, id, contact);
  const victim = contactIndex(contact);
  if (isSpriteContact(contact) && isAvatar(world, victim)) spatter(world, playerOf(world, victim));
  deleteSprite(world, id);
}

function spatter(world: World, player: Player): void {
  player.horizon += 32;
  recentreView(player, 8);
  if (player.spitTics !== 0) return;
  playSoundOnce(world, Sound.Pain, player.id);
  player.spitTics = STICK_TICS;
  player.spitBlobs = MAX_SPIT_BLOBS - 3 + (random(world) & 3);
  for (let blob = 0; blob < player.spitBlobs; blob++) {
    player.spitX[blob] = randomBelow(world, 320);
    player.spitY[blob] = randomBelow(world, 200);
  }
}
