/** Which walls take a trip bomb. */
import { type Player, Weapon } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { castRay, type RayHit } from "../../engine/geometry/ray.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { elevation } from "../player/view.ts";
import { plantTripBomb } from "../standables/trip_bomb.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { aimAlongView, RAY_VIEW_RATE, type Shot, traceShot } from "./shot.ts";

/** Both how far the arm goes and how far apart two bombs must be. */
const REACH = 290;

function isWithinReach(dx: number, dy: number): boolean {
  return ((Math.imul(dx, dx) + Math.imul(dy, dy)) | 0) < REACH * REACH;
}

/** A wall at arm's length, neither side of which is a door or a lift that is shut. */
function isFixedWallNear(world: World, hit: RayHit, x: number, y: number): boolean {
  if (hit.wall === NONE || hit.sprite !== NONE || !isWithinReach(hit.x - x, hit.y - y)) return false;
  const behind = world.wall.nextSector[hit.wall];
  return Math.max(sectorTag(world, hit.sector), sectorTag(world, behind)) <= SectorTag.Underwater;
}

function isNearAnotherBomb({ sprite, bySector }: World, hit: RayHit): boolean {
  for (let id = bySector.first[hit.sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.tile[id] !== Tile.TripBomb || Math.abs(sprite.z[id] - hit.z) >= 12 << 8) continue;
    if (isWithinReach(sprite.x[id] - hit.x, sprite.y[id] - hit.y)) return true;
  }
  return false;
}

/** Asked before the arm moves. The ray is all but level, so it need not be the wall that the bomb then goes on. */
export function facesMount(world: World, player: Player): boolean {
  const { x, y, z, sector, angle } = player;
  const descent = -elevation(player) * RAY_VIEW_RATE;
  const hit = castRay(world, x, y, z, sector, cos(angle), sin(angle), descent, ClipMask.Shot);
  const { wall } = world;
  return isFixedWallNear(world, hit, x, y) && wall.overTile[hit.wall] !== Tile.InvisibleForceField &&
    wall.nextSector[hit.wall] >= NONE && !(wall.flags[hit.wall] & WallFlag.Masked) && !isNearAnotherBomb(world, hit);
}

export const tripBombPlacing: Behaviour = { tiles: [Tile.TripBombInHand], shoot: mountTripBomb };

function mountTripBomb(world: World, shot: Shot): void {
  const { player } = shot;
  if (player) {
    aimAlongView(shot, player);
    shot.z -= player.bob;
  }
  const hit = traceShot(world, shot);
  if (!isFixedWallNear(world, hit, shot.x, shot.y)) return;
  plantTripBomb(world, shot.shooter, hit.sector, hit.x, hit.y, hit.z, shot.angle, hit.wall);
  if (player) player.ammo[Weapon.TripBomb]--;
}
