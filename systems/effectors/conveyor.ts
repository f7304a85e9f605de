/** A belt or a current: the floor's texture scrolls, and what rests on it drifts the way that the effector points. */
import { EYE_HEIGHT } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import { isStandingIn, settleSprite } from "../sectors/occupants.ts";
import { setSize } from "../sprites.ts";
import { SWITCH_TILES } from "../switches/kinds.ts";
import { BLOOD_SPLATS, FOOTPRINTS } from "../tile_groups.ts";
import { tileRange, TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";
import { slideSprite } from "./riders.ts";

const SPEED_SHIFT = 18;
const SCROLL_SHIFT = 7;

/** How far above the floor a sprite's feet, or a player's, may be and still be carried. */
const SPRITE_REACH = 16 << 8;
const PLAYER_REACH = 9 << 8;

/** These would stay put on a moving floor, so they vanish. */
const STAINS = new TileSet([Tile.BloodPool, Tile.Vomit, Tile.BulletHole, ...FOOTPRINTS.tiles, ...BLOOD_SPLATS.tiles]);

const FIXTURES = new TileSet([
  ...[Tile.FloorBolt, Tile.SideBolt, Tile.Crane].flatMap((tile) => tileRange(tile, 4)),
  ...SWITCH_TILES.tiles,
]);

function setUp(world: World, id: number): void {
  const { kind, rate } = effectorState(world);
  if (kind[id] === EffectorKind.Conveyor) rate[id] *= 2;
}

function tick(world: World, id: number, sector: number): void {
  if (effectorState(world).switched[id] !== 0) return;
  const rate = effectorState(world).rate[id], angle = world.sprite.angle[id];
  const dx = (rate * cos(angle)) >> SPEED_SHIFT, dy = (rate * sin(angle)) >> SPEED_SHIFT;
  for (let other = world.bySector.first[sector], following; other > NONE; other = following) {
    following = world.bySector.next[other];
    if (world.sprite.speedZ[other] >= 0) drift(world, other, dx >> 2, dy >> 2);
  }
  for (const player of world.players) {
    if (!isStandingIn(player, sector) || Math.abs(player.z - player.sectorFloorZ) >= EYE_HEIGHT + PLAYER_REACH) {
      continue;
    }
    player.conveyorX += dx << 3;
    player.conveyorY += dy << 3;
  }
  world.sector.floorPanX[sector] += rate >> SCROLL_SHIFT;
}

function isLoose(status: number, tile: number): boolean {
  if (status === Status.Effect) return tile !== Tile.LaserLine && tile !== Tile.TripBomb;
  if (status === Status.Standable) return tile !== Tile.TripBomb;
  return status === Status.Actor || status === Status.Scenery;
}

function drift(world: World, id: number, dx: number, dy: number): void {
  const { sprite } = world, status = sprite.status[id], tile = sprite.tile[id];
  if (status === Status.Effect && STAINS.has(tile)) return setSize(world, id, 0);
  if (!isLoose(status, tile) || FIXTURES.has(tile) || sprite.z[id] <= world.body.floorZ[id] - SPRITE_REACH) return;
  settleSprite(world, id);
  slideSprite(world, id, dx, dy);
}

export const conveyor: Effector = { kinds: [EffectorKind.Conveyor, EffectorKind.SlowConveyor], setUp, tick };
