/** Reading a map's tags when a level starts: once before its sprites are spawned, and once after. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { describeObject } from "../../engine/formats/map_faults.ts";
import { SpriteFlag, SurfaceFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { lightLinkedSectors } from "../effectors/switched_light.ts";
import { alignWarpElevators } from "../effectors/warp_elevator.ts";
import { forEachWithStatus } from "../lists.ts";
import { reportOnce } from "../reports.ts";
import { EXIT_CHANNEL, SWITCHES_LEFT_ON } from "../switches/kinds.ts";
import { SectorTag, SectorTagBit } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { DEFAULT_SPEED, machinery } from "./door_state.ts";
import { isForceField, setUpForceField } from "./force_fields.ts";
import { addCycler } from "./light_cyclers.ts";
import { fillWalls } from "./lighting.ts";
import { addAnimatedWall } from "./wall_animation.ts";
import { PIN_UPS, SCREENS, STATIC } from "./wall_tiles.ts";

export function scanSectors(world: World): void {
  const { sector, level: { shared } } = world;
  for (let index = 0; index < world.sectorCount; index++) {
    const tag = sector.lotag[index];
    machinery(world).speed[index] = DEFAULT_SPEED;
    if (tag === SectorTag.Secret) world.game.secretCount++;
    if (tag === SectorTag.CeilingDoor || tag === SectorTag.SplitDoor) {
      if (sector.floorZ[index] > sector.ceilingZ[index]) sector.lotag[index] |= SectorTagBit.Open;
    } else if (shared.skySector === NONE && sector.ceilingFlags[index] & SurfaceFlag.Sky) shared.skySector = index;
  }
  forEachWithStatus(world, Status.Scenery, consumeMarker);
}

/** Speed setters and light cyclers only carry settings, so they do not stay. */
function consumeMarker(world: World, id: number): void {
  const { sprite } = world;
  if (sprite.lotag[id] === EXIT_CHANNEL && sprite.flags[id] & SpriteFlag.WallAligned) return;
  if (sprite.tile[id] === Tile.SpeedSetter) machinery(world).speed[sprite.sector[id]] = sprite.lotag[id];
  else if (sprite.tile[id] === Tile.LightCycler) addCycler(world, id);
  else return;
  deleteSprite(world, id);
}

export function scanWalls(world: World): void {
  const { wall, level: { mirrors, counts } } = world;
  forEachWithStatus(world, Status.Scenery, lightIfSwitchedOn);
  for (let index = 0; index < world.wallCount; index++) {
    if (!addMirror(world, index)) noteAnimation(world, index);
  }
  for (const room of mirrors.sector.subarray(0, counts.mirrors)) {
    fillWalls(world, room, wall.tile, Tile.Mirror);
    fillWalls(world, room, wall.overTile, Tile.Mirror);
  }
  alignWarpElevators(world);
}

function lightIfSwitchedOn(world: World, id: number): void {
  if (SWITCHES_LEFT_ON.has(world.sprite.tile[id])) lightLinkedSectors(world, world.sprite.lotag[id]);
}

/** A mirror needs an empty room behind it that no other mirror has claimed. */
function addMirror(world: World, index: number): boolean {
  const { wall, sector, level: { mirrors, counts } } = world;
  const room = wall.nextSector[index];
  if (wall.overTile[index] !== Tile.Mirror || (wall.flags[index] & WallFlag.OneWay) === 0) return false;
  if (room < 0) reportOnce(world, `${describeObject(world, "wall", index)}: a mirror has no room behind it`);
  if (room < 0 || sector.ceilingTile[room] === Tile.Mirror) return false;
  sector.ceilingTile[room] = sector.floorTile[room] = Tile.Mirror;
  mirrors.wall[counts.mirrors] = index;
  mirrors.sector[counts.mirrors++] = room;
  return true;
}

function noteAnimation(world: World, index: number): void {
  const { wall } = world;
  const tile = wall.tile[index], overTile = wall.overTile[index];
  if (isForceField(overTile)) {
    setUpForceField(world, index);
    return addAnimatedWall(world, index, 0);
  }
  if (overTile === Tile.Fan || overTile === Tile.FanShadow) {
    // The original means to make the fan solid, and makes wall 0 solid instead.
    wall.flags[0] |= WallFlag.Blocking | WallFlag.Shootable;
    addAnimatedWall(world, index, 0);
  }
  wall.extra[index] = PIN_UPS.has(tile) ? tile : NONE;
  if (SCREENS.has(tile)) addAnimatedWall(world, index, tile);
  else if (STATIC.has(tile)) addAnimatedWall(world, index, NONE);
}
