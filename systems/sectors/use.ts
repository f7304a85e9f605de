/** The use key: finding what is within reach, and working it. */
import { Button } from "../../components/input.ts";
import { holds, type Player } from "../../components/player.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { nearTag, type TagHit, TagSearch } from "../../engine/geometry/near_tag.ts";
import { distance2d } from "../../engine/math/distance.ts";
import { playSound, playSoundOnce } from "../cues.ts";
import { scatterPaper } from "../effects/paper.ts";
import { distanceToHit, lineOfFire, obstacleAhead, roomAhead } from "../motion/look_ahead.ts";
import { isAlive } from "../player/harm.ts";
import { leaveCamera } from "../player/viewpoint.ts";
import { lowChance } from "../random.ts";
import { Sound } from "../sounds.ts";
import { DOOR_TILES } from "../switches/kinds.ts";
import { pressSpriteSwitch, pressWallSwitch } from "../switches/press.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import { AVENGED } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { isLocked } from "./door_state.ts";
import { enterSector } from "./entered.ts";
import { findInSector } from "./occupants.ts";
import { isOperatedFromInside, isOperatedFromOutside, operateSector } from "./operate.ts";

/** Values of a player's `useKeyState`. A press is spent once it has played a pool ball. */
export const UseKey = { Released: 0, Pressed: 1, Spent: 2 } as const;

const REACH = 1280;

/** How far below the eye the hand feels, in z units, until it finds something. */
const HAND_HEIGHTS = [0, 8 << 8, 16 << 8] as const;

/** A player who uses a bare wall from nearer than this grunts at it. */
const GRUNT_DISTANCE = 512;

/** A push this strong, along either axis, ends a look through a camera. */
const RESTLESS_PUSH = 768;

export function useSurroundings(world: World, player: Player): void {
  if (enterSector(world, player) || !isAlive(world, player)) return;
  if (world.game.cashman && holds(player, Button.Use)) scatterPaper(world, player.id, Tile.Money, 2);
  const restless = Math.abs(player.pushX) > RESTLESS_PUSH || Math.abs(player.pushY) > RESTLESS_PUSH;
  if (player.camera !== NONE && restless) leaveCamera(world, player);
  else if (!holds(player, Button.Use | Button.Escape)) player.useKeyState = UseKey.Released;
  else if (player.useKeyState !== UseKey.Released) return;
  else if (holds(player, Button.Escape)) leaveCamera(world, player);
  else {
    player.useKeyState = UseKey.Pressed;
    use(world, player);
  }
}

function use(world: World, player: Player): void {
  const { wall: facedWall, x, y } = obstacleAhead(world, player);
  if (facedWall !== NONE && isWallInTheWay(world, player, facedWall, distance2d(x - player.x, y - player.y))) return;

  const found = feelAhead(world, player);
  if (found === undefined) return;
  const { wall } = found, standingIn = world.sprite.sector[player.id];
  let { sector, sprite } = found;
  if (isEmpty(found) && player.camera === NONE && isOperatedFromInside(sectorTag(world, standingIn))) {
    sector = standingIn;
  }
  if (sector !== NONE && isLocked(world, sector)) return;
  if (sprite === NONE && wall === NONE && sectorTag(world, player.sector) === SectorTag.Underwater) {
    const hit = lineOfFire(world, player.id);
    if (distanceToHit(world, player.id, hit) <= REACH) sprite = hit.sprite;
  }

  if (sprite !== NONE && useSprite(world, player, sprite)) return;
  if (player.camera !== NONE) leaveCamera(world, player);
  else if (sprite === NONE && wall === NONE && sector === NONE && roomAhead(world, player.id) < GRUNT_DISTANCE) {
    playSound(world, lowChance(world, 16) ? Sound.SearchRemark : Sound.Search, player.id);
  } else if (readOrZero(world.wall.lotag, wall) > 0 && DOOR_TILES.has(world.wall.tile[wall])) {
    if (facedWall === wall || facedWall === NONE) pressWallSwitch(world, player, wall);
  } else if (isOperatedFromOutside(sectorTag(world, sector))) operateUnlessWired(world, player, sector);
  else if (isLocked(world, standingIn)) return;
  else if (isOperatedFromInside(sectorTag(world, standingIn))) operateUnlessWired(world, player, standingIn);
  else pressWallSwitch(world, player, wall);
}

/** A tagged mirror answers with a remark, and nothing can be used through a tagged pane. */
function isWallInTheWay(world: World, player: Player, index: number, distance: number): boolean {
  const { wall } = world;
  if (wall.overTile[index] === Tile.Mirror && wall.lotag[index] > 0 && distance < REACH) {
    playSoundOnce(world, wall.lotag[index], player.id, player.number);
    // The original stops here only for the player whose machine it is.
    if (player.number === 0) return true;
  }
  return (wall.flags[index] & WallFlag.Masked) !== 0 && wall.lotag[index] !== 0;
}

function isEmpty({ sector, wall, sprite }: TagHit): boolean {
  return sector === NONE && wall === NONE && sprite === NONE;
}

/** Gives undefined if the player faces a bystander, whose own script answers the key. */
function feelAhead(world: World, player: Player): TagHit | undefined {
  const { x, y, z, previousX, previousY, previousZ, previousAngle: angle } = player;
  const sector = world.sprite.sector[player.id];
  if (player.camera !== NONE) {
    return nearTag(world, previousX, previousY, previousZ, sector, angle, REACH, TagSearch.Lotag);
  }
  for (const height of HAND_HEIGHTS) {
    const found = nearTag(world, x, y, z + height, sector, angle, REACH, TagSearch.Lotag);
    if (!isEmpty(found)) return found;
  }
  const other = nearTag(world, x, y, z + HAND_HEIGHTS[2], sector, angle, REACH, TagSearch.Lotag | TagSearch.Hitag);
  const tile = readOrZero(world.sprite.tile, other.sprite);
  if (AVENGED.has(tile) || tile === Tile.ToughCaptive) return undefined;
  other.sector = other.wall = other.sprite = NONE;
  return other;
}

/** Gives true if that is all that the press does. */
function useSprite(world: World, player: Player, id: number): boolean {
  if (pressSpriteSwitch(world, player, id)) return true;
  return world.behaviours.use.get(world.sprite.tile[id])?.(world, id, player) ?? false;
}

/** A sector with an activator or a master switch in it answers only to its channel. */
function operateUnlessWired(world: World, player: Player, sector: number): void {
  if (findInSector(world, sector, Tile.Activator) !== NONE) return;
  if (findInSector(world, sector, Tile.MasterSwitch) === NONE) operateSector(world, sector, player.id);
}
