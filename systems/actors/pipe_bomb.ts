/**
 * Three explosives that share their flight and their fuse. A pipe bomb waits for its owner's detonator; a mortar shell
 * and a floating mine go off at a touch. A hit sets off any of them.
 */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { contactIndex, isWallContact, NO_CONTACT } from "../../engine/geometry/contact.ts";
import type { Behaviour } from "../behaviour.ts";
import { blast } from "../combat/hitradius.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { playSound } from "../cues.ts";
import { afterImageState, FADED_AGE } from "../effects/after_image.ts";
import { throwScrap } from "../effects/scrap.ts";
import { fall, REST_HEIGHT } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { nearestPlayer, playerDistance } from "../proximity.ts";
import { strikeWall } from "../sectors/breakable_walls.ts";
import { Shade } from "../sectors/lighting.ts";
import { Sound } from "../sounds.ts";
import { saturate16, setLook } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar, playerOf, reflectOffWall, setSize } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { awaitRespawn, COLLECTABLE_AGE, hideUntilRespawn, offerBomb, willRespawn } from "./bomb_pickup.ts";
import { bombState } from "./bomb_state.ts";
import { leaveDormant } from "./dormant.ts";

const PIPE_BOMB_SIZE = 9;
const BOUNCES = 3;

/** Nearer than this to a player it is not solid, so that it can be thrown and walked over. */
const SLIP_DISTANCE = 1220;
const TOUCH_DISTANCE = 844;

/** Tics into the fuse. The sprite outlasts its blast, unseen, as the source of the sound. */
const BLAST_TIC = 2;
const LAST_TIC = 20;

function spawnPipeBomb(world: World, id: number, parent: number): void {
  world.sprite.owner[id] = parent === NONE ? id : parent;
  setSize(world, id, PIPE_BOMB_SIZE);
  bombState(world).bounces[id] = BOUNCES + 1;
  leaveDormant(world, id);
}

function spawnMine(world: World, id: number): void {
  const { sprite } = world;
  sprite.owner[id] = id;
  sprite.flags[id] |= SpriteFlag.Solid;
  sprite.strength[id] = saturate16(4 * world.settings.impactDamage);
  setLook(world, id, Shade.Brightest, 24);
  setStatus(world, id, Status.Asleep);
}

function trigger(world: World, id: number): void {
  const bomb = bombState(world);
  bomb.triggered[id] = 1;
  bomb.fuse[id] = 0;
  world.sprite.speed[id] = 0;
}

function fallAndBounce(world: World, id: number): void {
  const { sprite, body } = world;
  const { bounces } = bombState(world);
  const sector = sprite.sector[id], tag = world.sector.lotag[sector];
  fall(world, id);
  if (tag !== SectorTag.WaterSurface && sprite.z[id] >= body.floorZ[id] - REST_HEIGHT && bounces[id] < BOUNCES) {
    // A first landing on a sprite, a slope or a step is silent.
    if (bounces[id] > 0 || body.floorZ[id] === world.sector.floorZ[sector]) playSound(world, Sound.PipeBombBounce, id);
    sprite.speedZ[id] = -((BOUNCES + 1 - bounces[id]++) << 8);
    if (tag === SectorTag.Underwater) sprite.speedZ[id] >>= 2;
  }
  if (sprite.z[id] < body.ceilingZ[id]) {
    sprite.z[id] = body.ceilingZ[id] + (3 << 8);
    sprite.speedZ[id] = 0;
  }
}

/** One that comes to rest on water is pushed under, for the transporter there to take. */
function sinkIntoWater(world: World, id: number): void {
  const { sprite } = world;
  const { inWater } = bombState(world);
  const sinking = world.sector.lotag[sprite.sector[id]] === SectorTag.WaterSurface && sprite.speedZ[id] === 0;
  if (sinking) {
    sprite.z[id] += 32 << 8;
    if (!inWater[id]) spawn(world, id, Tile.Splash);
  }
  inWater[id] = sinking ? 1 : 0;
}

function travel(world: World, id: number, distance: number): void {
  const { sprite } = world;
  const tile = sprite.tile[id];
  const drag = world.sector.lotag[sprite.sector[id]] === SectorTag.Underwater ? 15 : 5;
  if (tile !== Tile.Mine) fallAndBounce(world, id);
  const contact = advance(world, id);
  sinkIntoWater(world, id);
  const touched = contact !== NO_CONTACT || distance < TOUCH_DISTANCE;
  if (touched && tile !== Tile.PipeBomb && !bombState(world).triggered[id]) return trigger(world, id);

  if (sprite.speed[id] > 0) {
    sprite.speed[id] = Math.max(sprite.speed[id] - drag, 0);
    // It seems to tumble for as long as it moves.
    if (sprite.speed[id] & 8) sprite.flags[id] ^= SpriteFlag.FlipX;
  }
  if (isWallContact(contact)) {
    strikeWall(world, id, contactIndex(contact), sprite.x[id], sprite.y[id], sprite.z[id], tile);
    reflectOffWall(world, id, contactIndex(contact));
    sprite.speed[id] >>= 1;
  }
}

function isGoingOff(world: World, id: number): boolean {
  const owner = world.sprite.owner[id];
  return bombState(world).triggered[id] === 1 || (isAvatar(world, owner) && !playerOf(world, owner).bombsArmed);
}

function blastRadius({ settings }: World, tile: number): number {
  if (tile === Tile.PipeBomb) return settings.pipeBombRadius;
  return tile === Tile.Mortar ? settings.mortarRadius : settings.bounceMineRadius;
}

function explode(world: World, id: number): void {
  const { sprite } = world;
  blast(world, id, blastRadius(world, sprite.tile[id]), sprite.strength[id]);
  spawn(world, id, Tile.Explosion);
  if (sprite.speedZ[id] === 0) spawn(world, id, Tile.GroundExplosion);
  playSound(world, Sound.PipeBombBlast, id);
  throwScrap(world, id, 8);
}

function growOlder(world: World, id: number): void {
  const { age } = bombState(world);
  if (age[id] < COLLECTABLE_AGE) age[id]++;
}

function burnFuse(world: World, id: number): void {
  const { repeatY } = world.sprite;
  const fuse = ++bombState(world).fuse[id];
  if (fuse === BLAST_TIC) explode(world, id);
  if (repeatY[id] !== 0) {
    repeatY[id] = 0;
  } else if (fuse <= LAST_TIC) {
    growOlder(world, id);
  } else if (willRespawn(world, id)) {
    hideUntilRespawn(world, id);
    repeatY[id] = PIPE_BOMB_SIZE;
  } else {
    deleteSprite(world, id);
  }
}

function runBomb(world: World, id: number): void {
  const { flags, tile } = world.sprite;
  if (flags[id] & SpriteFlag.Invisible) return awaitRespawn(world, id);
  const player = nearestPlayer(world, id);
  const distance = playerDistance(world, player, id);
  if (distance < SLIP_DISTANCE) flags[id] &= ~SpriteFlag.Solid;
  else flags[id] |= SpriteFlag.Solid;

  if (!bombState(world).triggered[id] && resolveDamage(world, id) !== NONE) trigger(world, id);
  else travel(world, id, distance);

  if (isGoingOff(world, id)) return burnFuse(world, id);
  if (tile[id] === Tile.PipeBomb) offerBomb(world, id, player, distance);
  growOlder(world, id);
}

function runBombWithTrail(world: World, id: number): void {
  afterImageState(world).age[spawn(world, id, Tile.AfterImage)] = FADED_AGE;
  runBomb(world, id);
}

export const pipeBomb: Behaviour = { tiles: [Tile.PipeBomb], spawn: spawnPipeBomb, tick: { [Status.Actor]: runBomb } };

export const mortarShell: Behaviour = { tiles: [Tile.Mortar], tick: { [Status.Actor]: runBombWithTrail } };

export const mine: Behaviour = { tiles: [Tile.Mine], spawn: spawnMine, tick: { [Status.Actor]: runBombWithTrail } };
