/** The freezer's bolt. It bounces off everything but sprites, and loses half its strength each time. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import {
  contactIndex,
  isSectorContact,
  isSpriteContact,
  isWallContact,
  NO_CONTACT,
} from "../../engine/geometry/contact.ts";
import { angleOf, cos, sin } from "../../engine/math/angle.ts";
import { squareRoot } from "../../engine/math/distance.ts";
import { dotShift, mulShift, shiftDivide } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { probeFloor } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar, isEnemy, reflectOffWall, setSize, wallAngle } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { isMirror, strikeContact } from "./flight.ts";
import { fireFromLauncher, fitToBarrel } from "./launching.ts";

/** A bolt wider than this shrinks at each bounce off a floor or a ceiling. */
const SMALLEST = 8;

const boltState = defineState(({ sprite }) => ({ bouncesLeft: sprite.parameter }));

export const freezeBolt: Behaviour = {
  tiles: [Tile.FreezeBolt],
  shoot(world, shot) {
    shot.z += 3 << 8;
    const id = fireFromLauncher(world, shot);
    boltState(world).bouncesLeft[id] = world.settings.freezerBounces;
    setSize(world, id, 7);
    world.sprite.speedZ[id] -= 32;
    world.sprite.clipDistance[id] = 40;
    fitToBarrel(world, shot, id);
  },
  tick: { [Status.Projectile]: flyBolt },
};

function flyBolt(world: World, id: number): void {
  const { sprite } = world;
  const stalled = sprite.speed[id] === 0 && sprite.speedZ[id] === 0;
  if (stalled || boltState(world).bouncesLeft[id] < 1 || sprite.strength[id] < 2) return fizzle(world, id);

  probeFloor(world, id);
  const contact = advance(world, id, ClipMask.Shot), index = contactIndex(contact);
  if (contact === NO_CONTACT) return;
  if (isSpriteContact(contact) && isFrozenCreature(world, index)) return fizzle(world, id);
  const goesOn = strikeContact(world, id, contact);
  if (isWallContact(contact)) {
    if (!isMirror(world, index)) weaken(world, id);
    reflectOffWall(world, id, index);
  } else if (isSectorContact(contact) && goesOn) {
    reflectOffPlane(world, id);
    advance(world, id, ClipMask.Shot);
    weaken(world, id);
    if (sprite.repeatX[id] > SMALLEST) setSize(world, id, sprite.repeatX[id] - 2);
  } else deleteSprite(world, id);
}

function isFrozenCreature(world: World, id: number): boolean {
  return world.sprite.palette[id] === Palette.Frozen && (isEnemy(world, id) || isAvatar(world, id));
}

function weaken(world: World, id: number): void {
  world.sprite.strength[id] >>= 1;
  boltState(world).bouncesLeft[id]--;
}

function fizzle(world: World, id: number): void {
  const star = spawn(world, id, Tile.TeleportStar);
  world.sprite.palette[star] = Palette.Frozen;
  setSize(world, star, 32);
  deleteSprite(world, id);
}

/** Mirrors the velocity in the nearer of the floor and the ceiling: v − 2(v·n)n / (n·n), with x and y in z units. */
function reflectOffPlane(world: World, id: number): void {
  const { sprite, sector, body } = world;
  const here = sprite.sector[id];
  const nearCeiling = sprite.z[id] < (body.floorZ[id] + body.ceilingZ[id]) >> 1;
  const slope = nearCeiling ? sector.ceilingSlope[here] : sector.floorSlope[here];
  const hinge = wallAngle(world, sector.firstWall[here]);
  const normalX = mulShift(slope, sin(hinge), 14), normalY = mulShift(slope, -cos(hinge), 14), normalZ = 4096;

  let x = mulShift(sprite.speed[id], cos(sprite.angle[id]), 10);
  let y = mulShift(sprite.speed[id], sin(sprite.angle[id]), 10);
  let z = sprite.speedZ[id];
  const along = (x * normalX + y * normalY + z * normalZ) | 0;
  const lengthSquared = (normalX * normalX + normalY * normalY + normalZ * normalZ) | 0;
  if (Math.abs(along) >> 14 < lengthSquared) {
    const twice = shiftDivide(along, lengthSquared, 17);
    x -= mulShift(normalX, twice, 16);
    y -= mulShift(normalY, twice, 16);
    z -= mulShift(normalZ, twice, 16);
  }
  sprite.speedZ[id] = z;
  sprite.speed[id] = squareRoot(dotShift(x, x, y, y, 8));
  sprite.angle[id] = angleOf(x, y);
}
