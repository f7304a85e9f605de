/** Plain rectangular rooms to experiment in. */
import { MAX_PLAYERS } from "../components/player.ts";
import { type Column, createColumns, NONE } from "../engine/formats/columns.ts";
import {
  type BuildMap,
  type Placement,
  SECTOR_SCHEMA,
  SPRITE_SCHEMA,
  STANDING_HEIGHT,
  WALL_SCHEMA,
} from "../engine/formats/map_schema.ts";
import { clamp } from "../engine/math/fixed.ts";
import type { GameOptions } from "../systems/options.ts";
import { Tile } from "../systems/tiles.ts";
import { checkKeys, checkWhole } from "./checks.ts";

export const ROOM_SIZE = 8192;
export const CEILING_Z = -49152;

/** Build's rays overflow in larger rooms. */
const LARGEST_ROOM = 65536;
const MOST_ROOMS = 1024;
const START_X = 1024;

type Fields<Schema> = { [Name in keyof Schema]?: number };
type SectorFields = Fields<typeof SECTOR_SCHEMA>;
type WallFields = Fields<typeof WALL_SCHEMA>;
export type SpriteFields = Fields<typeof SPRITE_SCHEMA>;

export interface RoomPlan {
  /** Map units from north to south, and from west to east for a room that gives no `width`. */
  readonly size?: number;
  /**
   * Rooms in a row from x = 0 eastwards, open to each other. Floors are at 0 and ceilings at `CEILING_Z`. Room n has
   * walls 4n to 4n + 3: north, east, south, west.
   */
  readonly rooms?: readonly (SectorFields & { width?: number })[];
  readonly walls?: Readonly<Record<number, WallFields>>;
  /** Their ids are their places here. By default one stands on the floor of its `sector`, or else of room 0, in the middle. */
  readonly sprites?: readonly SpriteFields[];
  /** By default the player stands at x = 1,024, midway from north to south, facing east. */
  readonly start?: Partial<Placement>;
}

/** What every room and wall has, unless the plan says otherwise. */
interface Decor {
  readonly sector?: SectorFields;
  readonly wall?: WallFields;
}

function setRow(columns: Readonly<Record<string, Column>>, row: number, fields: object): void {
  checkKeys(fields, Object.keys(columns), "column");
  for (const [name, value] of Object.entries(fields)) columns[name][row] = value;
}

export function buildRooms(plan: RoomPlan = {}, decor: Decor = {}): BuildMap {
  const { size = ROOM_SIZE, rooms = [{}], walls = {}, sprites = [], start = {} } = plan;
  const sectorCount = checkWhole("the number of rooms", rooms.length, 1, MOST_ROOMS), wallCount = 4 * sectorCount;
  checkWhole("size", size, 1, LARGEST_ROOM);
  const sector = createColumns(SECTOR_SCHEMA, sectorCount), wall = createColumns(WALL_SCHEMA, wallCount);
  const edges = [0];
  rooms.forEach(({ width = size, ...fields }, room) => {
    const firstWall = room * 4, west = edges[room], east = west + checkWhole("width", width, 1, LARGEST_ROOM);
    edges.push(east);
    setRow(sector, room, { firstWall, wallCount: 4, ceilingZ: CEILING_Z, extra: -1, ...decor.sector, ...fields });
    [[west, 0], [east, 0], [east, size], [west, size]].forEach(([x, y], side) => {
      const nextSector = side === 1 && room + 1 < sectorCount ? room + 1 : side === 3 ? room - 1 : NONE;
      const nextWall = nextSector === NONE ? NONE : nextSector * 4 + (side ^ 2);
      const shape = { x, y, nextPoint: firstWall + (side + 1) % 4, nextSector, nextWall };
      const look = { repeatX: 8, repeatY: 8, extra: -1, ...decor.wall };
      setRow(wall, firstWall + side, { ...shape, ...look, ...walls[firstWall + side] });
    });
  });

  const roomAt = (x: number): number => Math.max(edges.findLastIndex((edge) => edge <= x), 0);
  const sprite = createColumns(SPRITE_SCHEMA, sprites.length);
  sprites.forEach((fields, id) => {
    const room = fields.sector ?? roomAt(fields.x ?? 0);
    const place = { x: (edges[room] + edges[room + 1]) / 2, y: size / 2, z: sector.floorZ[room], sector: room };
    setRow(sprite, id, { ...place, repeatX: 64, repeatY: 64, clipDistance: 32, owner: NONE, strength: -1, ...fields });
  });
  const { x = Math.min(START_X, edges[sectorCount] >> 1), y = size >> 1, angle = 0, sector: room = roomAt(x) } = start;
  const { z = sector.floorZ[room] - STANDING_HEIGHT } = start;
  const spriteCount = sprites.length;
  return {
    version: 7,
    start: { x, y, z, angle, sector: room },
    sectorCount,
    wallCount,
    spriteCount,
    sector,
    wall,
    sprite,
  };
}

const PLAN_KEYS = ["size", "rooms", "walls", "sprites", "start"];
const START_KEYS = ["x", "y", "z", "angle", "sector"];
const UNITS_PER_REPEAT = 128;
const START_SPACING = 768;
/** They suit both the built-in art and the original's. */
const FLOOR_TILE = 755, CEILING_TILE = 749, WALL_TILE = 750;

/** With tiles on every surface, and a start for each player. */
export function furnishRooms(plan: RoomPlan, { players = 1, mode = "coop" }: Partial<GameOptions>): BuildMap {
  checkKeys(plan, PLAN_KEYS, "part of a room's plan");
  const { size = ROOM_SIZE, sprites = [], walls = {}, start = {} } = plan;
  const { wallCount, start: { x, y, z, angle, sector } } = buildRooms(plan);
  checkKeys(start, START_KEYS, "part of a start");
  for (const index of Object.keys(walls)) checkWhole("a wall's number", Number(index), 0, wallCount - 1);
  // They stand to the first player's right and left in turn.
  const starts = Array.from({ length: checkWhole("players", players, 1, MAX_PLAYERS) - 1 }, (_, place) => {
    const offset = START_SPACING * ((place >> 1) + 1) * (place & 1 ? -1 : 1);
    // A start's lotag says which mode it is for.
    const lotag = mode === "coop" ? 1 : 0;
    return { tile: Tile.Player, x, y: clamp(y + offset, 1, size - 1), z, angle, sector, lotag };
  });
  return buildRooms({ ...plan, sprites: [...sprites, ...starts.reverse()] }, {
    sector: { floorTile: FLOOR_TILE, ceilingTile: CEILING_TILE },
    wall: { tile: WALL_TILE, repeatX: Math.min(size / UNITS_PER_REPEAT, 255) },
  });
}
