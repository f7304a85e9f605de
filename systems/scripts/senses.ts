/** What a scripted actor can see, and what it could hit. Eye heights are random, so cover is never quite safe. */
import { Status } from "../../components/status.ts";
import { scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import { FULL_TURN, HALF_TURN } from "../../engine/math/angle.ts";
import { manhattan } from "../../engine/math/distance.ts";
import { SLEEP_TICS } from "../actors/sleep.ts";
import { distanceToHit, lineOfFire, rayFromSprite } from "../motion/look_ahead.ts";
import { Skill } from "../options.ts";
import { jitter, random } from "../random.ts";
import { isEnemy, seesSprite } from "../sprites.ts";
import type { World } from "../world.ts";
import type { Run } from "./run.ts";

/** An actor that is farther than this from every player starts counting down to sleep. */
const DROWSY_DISTANCE = 16384;

/** In map units. Nearer than the first, any shot is clear. Otherwise a ray must go as far as one of the others. */
const POINT_BLANK = 1024;
const CLEAR_RANGE = 768;
const GIANT_CLEAR_RANGE = 3084;

/** How far from an actor, along each axis, a wall counts as near. */
const WALL_MARGIN = 108;

/** The trail is looked for once in this many tics. */
const SEARCH_PERIOD = 64;

/** A clear line to a point `below` the player's eye. */
export function seesPlayer({ world, id, player }: Run, eye: number, below: number): boolean {
  const { x, y, z, sector } = world.sprite;
  return canSee(world, x[id], y[id], z[id] - eye, sector[id], player.x, player.y, player.z + below, sector[player.id]);
}

/** True if the player, or their hologram, is in view or has left a trail to follow. Notes where to head for. */
export function seesQuarry({ world, id, player }: Run): boolean {
  const { sprite, body } = world;
  const decoy = player.hologram;
  const fooled = decoy !== NONE && seesSprite(world, id, random(world) & ((32 << 8) - 1), decoy, 0);
  const quarry = fooled ? decoy : player.id;
  if (seesSprite(world, id, random(world) & (47 << 8), quarry, 24 << 8)) {
    body.lastSeenX[id] = sprite.x[quarry];
    body.lastSeenY[id] = sprite.y[quarry];
  } else if (!findTrail(world, id, quarry)) return false;
  if (sprite.status[id] === Status.Actor || sprite.status[id] === Status.Standable) body.sleepTimer[id] = SLEEP_TICS;
  return true;
}

/** Casts a few rays out from the quarry, for a spot on its side that both can see. */
function findTrail(world: World, id: number, quarry: number): boolean {
  const { sprite, body } = world;
  if (scriptState(world).count[id] % SEARCH_PERIOD !== 0) return false;
  const thorough = (!world.multiplayer && world.options.skill < Skill.Hard) || (random(world) & 1) === 1;
  const step = thorough ? HALF_TURN : FULL_TURN;
  for (let turned = 0; turned < FULL_TURN; turned += step - (random(world) & 511)) {
    const { x, y, z, sector } = rayFromSprite(
      world,
      quarry,
      16 << 8,
      sprite.angle[quarry] + turned,
      jitter(world, 16384),
    );
    const nearerQuarry =
      manhattan(x - sprite.x[quarry], y - sprite.y[quarry]) < manhattan(x - sprite.x[id], y - sprite.y[id]);
    if (
      nearerQuarry &&
      canSee(world, x, y, z, sector, sprite.x[id], sprite.y[id], sprite.z[id] - (16 << 8), sprite.sector[id])
    ) {
      body.lastSeenX[id] = x;
      body.lastSeenY[id] = y;
      return true;
    }
  }
  return false;
}

/** Three rays ahead must each go some way, and none may meet the actor's own kind. Bars and glass don't count. */
export function hasClearShot({ world, id, distance }: Run): boolean {
  if (distance <= POINT_BLANK) return true;
  const { sprite } = world;
  const enemy = isEnemy(world, id);
  const giant = enemy && sprite.repeatX[id] > 56;
  for (let ray = 0; ray < 3; ray++) {
    const side = ray === 2 ? -1 : ray;
    const hit = lineOfFire(world, id, sprite.angle[id] + side * (giant ? 48 : 16));
    const barred = enemy && hit.wall !== NONE && (world.wall.flags[hit.wall] & WallFlag.Masked) !== 0;
    if (barred && ray === 0) return true;
    if (!barred && distanceToHit(world, id, hit) <= (giant && side >= 0 ? GIANT_CLEAR_RANGE : CLEAR_RANGE)) {
      return false;
    }
    if (hit.sprite !== NONE && sprite.tile[hit.sprite] === sprite.tile[id]) return false;
  }
  return true;
}

export function isAwayFromWalls({ world, id }: Run): boolean {
  const { sprite } = world;
  const here = sprite.sector[id];
  for (let corner = 0; corner < 4; corner++) {
    const x = sprite.x[id] + (corner & 1 ? WALL_MARGIN : -WALL_MARGIN);
    const y = sprite.y[id] + (corner & 2 ? WALL_MARGIN : -WALL_MARGIN);
    if (findSector(world, x, y, here) !== here) return false;
  }
  return true;
}

export function noteDistance({ world, id, distance }: Run): void {
  if (distance > DROWSY_DISTANCE && world.body.sleepTimer[id] === 0) world.body.sleepTimer[id] = SLEEP_TICS;
}
