/**
 * The three tables of a Build map, with columns in the order and widths of the version 7 file.
 *
 * x and y are map units. z points down, 16 to a map unit. Angles run clockwise from east, 2,048 to a turn.
 */
import type { Columns } from "./columns.ts";

/** z units from the floor up to a standing player's eye, which is where a map's start lies. */
export const STANDING_HEIGHT = 40 << 8;

export const SECTOR_SCHEMA = {
  firstWall: Int16Array,
  wallCount: Int16Array,
  ceilingZ: Int32Array,
  floorZ: Int32Array,
  ceilingFlags: Uint16Array,
  floorFlags: Uint16Array,
  ceilingTile: Int16Array,
  /** 4,096 is 45°, hinged on the first wall. */
  ceilingSlope: Int16Array,
  ceilingShade: Int8Array,
  ceilingPalette: Uint8Array,
  ceilingPanX: Uint8Array,
  ceilingPanY: Uint8Array,
  floorTile: Int16Array,
  floorSlope: Int16Array,
  floorShade: Int8Array,
  floorPalette: Uint8Array,
  floorPanX: Uint8Array,
  floorPanY: Uint8Array,
  visibility: Uint8Array,
  filler: Uint8Array,
  lotag: Int16Array,
  hitag: Int16Array,
  extra: Int16Array,
} as const;

export const WALL_SCHEMA = {
  x: Int32Array,
  y: Int32Array,
  /** The wall whose start is this wall's end. */
  nextPoint: Int16Array,
  /** The same edge as seen from the sector behind, or NONE. */
  nextWall: Int16Array,
  /** The sector behind, or NONE for a solid wall. Damaged maps have other negative values, which are solid too. */
  nextSector: Int16Array,
  flags: Uint16Array,
  tile: Int16Array,
  /** Drawn across the opening of a masked or one-way wall. */
  overTile: Int16Array,
  shade: Int8Array,
  palette: Uint8Array,
  repeatX: Uint8Array,
  repeatY: Uint8Array,
  panX: Uint8Array,
  panY: Uint8Array,
  lotag: Int16Array,
  hitag: Int16Array,
  extra: Int16Array,
} as const;

export const SPRITE_SCHEMA = {
  x: Int32Array,
  y: Int32Array,
  z: Int32Array,
  flags: Uint16Array,
  tile: Int16Array,
  shade: Int8Array,
  palette: Uint8Array,
  /** A quarter of the half-width that blocks movement. */
  clipDistance: Uint8Array,
  filler: Uint8Array,
  /** 64 draws a texel 16 map units wide. */
  repeatX: Uint8Array,
  repeatY: Uint8Array,
  offsetX: Int8Array,
  offsetY: Int8Array,
  sector: Int16Array,
  /** Which status list the sprite is on. */
  status: Int16Array,
  angle: Int16Array,
  owner: Int16Array,
  /** Map units a tic, along `angle`. The file format calls it xvel. */
  speed: Int16Array,
  /** The file format's yvel. It is never a velocity: each kind of sprite gives it a meaning. */
  parameter: Int16Array,
  /** z units a tic. The file format calls it zvel. */
  speedZ: Int16Array,
  lotag: Int16Array,
  hitag: Int16Array,
  /** Health, or the damage that a projectile deals. The file format calls it extra. */
  strength: Int16Array,
} as const;

export type SectorColumns = Columns<typeof SECTOR_SCHEMA>;
export type WallColumns = Columns<typeof WALL_SCHEMA>;
export type SpriteColumns = Columns<typeof SPRITE_SCHEMA>;

/** A position, a heading and the sector that holds them. */
export interface Placement {
  x: number;
  y: number;
  z: number;
  angle: number;
  sector: number;
}

/** A map as it stands in its file. */
export interface BuildMap {
  readonly version: number;
  readonly start: Placement;
  readonly sectorCount: number;
  readonly wallCount: number;
  readonly spriteCount: number;
  readonly sector: SectorColumns;
  readonly wall: WallColumns;
  readonly sprite: SpriteColumns;
}
