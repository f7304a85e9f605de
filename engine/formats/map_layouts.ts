/** How each version of the MAP file lays out its records. Reading, writing and converting all follow this table. */
import type { ColumnType, Schema } from "./columns.ts";
import { SECTOR_SCHEMA, SPRITE_SCHEMA, WALL_SCHEMA } from "./map_schema.ts";

export const MAP_TABLES = ["sector", "wall", "sprite"] as const;
export type MapTable = typeof MAP_TABLES[number];

/** The columns that every map has in memory, whatever its version. */
export const TABLE_SCHEMAS: Readonly<Record<MapTable, Schema>> = {
  sector: SECTOR_SCHEMA,
  wall: WALL_SCHEMA,
  sprite: SPRITE_SCHEMA,
};

/** What a column holds where the file or the map has no such field, if not zero. */
export const ABSENT_VALUES: Readonly<Record<string, number>> = {
  extra: -1,
  strength: -1,
  clipDistance: 32,
  secondSector: -1,
  secondWall: -1,
};

/** The limits of version 8. Older files are held only to these when read, since some tools overfill them. */
export const MAP_LIMITS = { sectors: 4096, walls: 16384, sprites: 16384 } as const;
const DOS_LIMITS = { sectors: 1024, walls: 8192, sprites: 4096 } as const;

interface MapLayout extends Readonly<Record<MapTable, Schema>> {
  /** All three counts come in the header, rather than each before its records. */
  readonly countsFirst: boolean;
  /** What a surface's `Sloped` bit asks for: its slope field is a height tile, or a slope in steps of this size. */
  readonly slopeStep: number | "heightmap";
  readonly limits: Readonly<Record<`${MapTable}s`, number>>;
}

/** The named fields in order, as wide as in version 7 unless `widths` says otherwise. */
function record(usual: Schema, names: string, widths: Record<string, ColumnType> = {}): Schema {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, widths[name] ?? usual[name]]));
}

const BYTE_FLAGS = { flags: Uint8Array, ceilingFlags: Uint8Array, floorFlags: Uint8Array };
/** Fields that no game reads. They are kept, as extra columns of their table, only to be written back. */
const RELICS = { secondSector: Int16Array, secondWall: Int16Array, pointer: Int32Array };

const VERSION_4: MapLayout = {
  countsFirst: true,
  slopeStep: "heightmap",
  limits: DOS_LIMITS,
  sector: record(
    SECTOR_SCHEMA,
    `firstWall wallCount ceilingFlags ceilingPanX ceilingPanY ceilingShade ceilingZ ceilingTile ceilingSlope
     floorFlags floorPanX floorPanY floorShade floorZ floorTile floorSlope lotag hitag`,
    BYTE_FLAGS,
  ),
  wall: record(
    WALL_SCHEMA,
    `x y nextPoint flags shade repeatX repeatY panX panY tile overTile nextSector nextWall secondSector secondWall
     lotag hitag`,
    { ...BYTE_FLAGS, ...RELICS },
  ),
  sprite: record(
    SPRITE_SCHEMA,
    "x y z flags shade repeatX repeatY tile angle speed parameter speedZ owner sector status lotag hitag pointer",
    { ...BYTE_FLAGS, ...RELICS },
  ),
};

const VERSION_5: MapLayout = {
  ...VERSION_4,
  countsFirst: false,
  sector: record(
    SECTOR_SCHEMA,
    `firstWall wallCount ceilingTile floorTile ceilingSlope floorSlope ceilingZ floorZ ceilingShade floorShade
     ceilingPanX floorPanX ceilingPanY floorPanY ceilingFlags floorFlags ceilingPalette floorPalette visibility
     lotag hitag extra`,
    BYTE_FLAGS,
  ),
  wall: record(
    WALL_SCHEMA,
    `x y nextPoint tile overTile shade flags repeatX repeatY panX panY nextSector nextWall secondSector secondWall
     lotag hitag extra`,
    RELICS,
  ),
  sprite: record(
    SPRITE_SCHEMA,
    "x y z flags shade repeatX repeatY tile angle speed parameter speedZ owner sector status lotag hitag strength",
    BYTE_FLAGS,
  ),
};

const VERSION_6: MapLayout = {
  ...VERSION_5,
  slopeStep: 32,
  wall: record(
    WALL_SCHEMA,
    "x y nextPoint nextSector nextWall tile overTile shade palette flags repeatX repeatY panX panY lotag hitag extra",
  ),
  sprite: record(
    SPRITE_SCHEMA,
    `x y z flags shade palette clipDistance repeatX repeatY offsetX offsetY tile angle speed parameter speedZ owner
     sector status lotag hitag strength`,
  ),
};

const VERSION_7: MapLayout = { ...TABLE_SCHEMAS, countsFirst: false, slopeStep: 1, limits: DOS_LIMITS };
const VERSION_8: MapLayout = { ...VERSION_7, limits: MAP_LIMITS };

export const MAP_LAYOUTS: Readonly<Record<number, MapLayout>> = {
  4: VERSION_4,
  5: VERSION_5,
  6: VERSION_6,
  7: VERSION_7,
  8: VERSION_8,
  9: VERSION_8,
};

/** Whether a version's `Sloped` bit means a heightmap, with the slope field naming its tile. */
export function usesHeightmaps(version: number): boolean {
  return MAP_LAYOUTS[version].slopeStep === "heightmap";
}
