/** Rockets, and the devastator's small ones. They fly straight, at half speed under water. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { isSectorContact, NO_CONTACT, spriteContact } from "../../engine/geometry/contact.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import { distance2d } from "../../engine/math/distance.ts";
import type { Behaviour } from "../behaviour.ts";
import { blast } from "../combat/hitradius.ts";
import { playSound } from "../cues.ts";
import { probeFloor } from "../motion/gravity.ts";
import { moveSprite } from "../motion/move_sprite.ts";
import { chance } from "../random.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { setPosition, setSize } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { meetPlanes, strikeContact } from "./flight.ts";
import { fireFromLauncher, fitToBarrel, launchedState } from "./launching.ts";

/** Narrower than this is a devastator's rocket: no smoke, and half the blast. */
const LARGE = 10;

/** A rocket that passes this near to what autoaim chose has hit it, at any height. */
const PROXIMITY = 256;

export const rocket: Behaviour = {
  tiles: [Tile.Rocket],
  shoot(world, shot) {
    const id = fireFromLauncher(world, shot);
    fitToBarrel(world, shot, id);
    world.sprite.clipDistance[id] = 4;
    if (shot.player) playSound(world, Sound.RocketFire, shot.shooter);
  },
  tick: { [Status.Projectile]: flyRocket },
};

function isUnderwater(world: World, id: number): boolean {
  return world.sector.lotag[world.sprite.sector[id]] === SectorTag.Underwater;
}

function travel(world: World, id: number): number {
  const { sprite } = world;
  const drag = isUnderwater(world, id) ? 1 : 0;
  const speed = sprite.speed[id] >> drag, angle = sprite.angle[id];
  const dx = (speed * cos(angle)) >> 14, dy = (speed * sin(angle)) >> 14;
  const contact = moveSprite(world, id, dx, dy, sprite.speedZ[id] >> drag, ClipMask.Shot);
  const target = launchedState(world).target[id];
  const passesTarget = target >= 0 &&
    distance2d(sprite.x[id] - sprite.x[target], sprite.y[id] - sprite.y[target]) < PROXIMITY;
  return passesTarget ? spriteContact(target) : meetPlanes(world, id, contact);
}

function flyRocket(world: World, id: number): void {
  const { sprite } = world;
  const large = sprite.repeatX[id] >= LARGE;
  probeFloor(world, id);
  if (large && !isUnderwater(world, id) && world.damage.cause[id] !== Tile.Emperor) {
    sprite.z[spawn(world, id, Tile.Smoke)] += 1 << 8;
  }
  const contact = travel(world, id);
  if (contact === NO_CONTACT) {
    if (large && isUnderwater(world, id) && chance(world, 140)) spawn(world, id, Tile.Bubble);
    return;
  }
  if (strikeContact(world, id, contact)) explode(world, id, large, isSectorContact(contact));
  deleteSprite(world, id);
}

function explode(world: World, id: number, large: boolean, onPlane: boolean): void {
  const { sprite, body } = world;
  const fireball = spawn(world, id, Tile.Explosion);
  setPosition(world, fireball, body.previousX[id], body.previousY[id], body.previousZ[id]);
  if (!large) setSize(world, fireball, 6);
  else if (onPlane && sprite.speedZ[id] > 0) spawn(world, id, Tile.GroundExplosion);
  else if (onPlane) {
    sprite.flags[fireball] |= SpriteFlag.FlipY;
    sprite.z[fireball] += 48 << 8;
  }
  playSound(world, Sound.RocketBlast, id);
  const { rocketRadius } = world.settings;
  if (large) blast(world, id, rocketRadius, sprite.strength[id]);
  else blast(world, id, rocketRadius >> 1, sprite.strength[id] + (world.game.ticRandom & 3));
}
