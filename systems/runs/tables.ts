/** The part of a world that runs record, under the names that the run format gives it. */
import { Item, type Player } from "../../components/player.ts";
import { type Column, NONE } from "../../engine/formats/columns.ts";
import type { SectorColumns, SpriteColumns, WallColumns } from "../../engine/formats/map_schema.ts";
import type { World } from "../world.ts";
import type { ColumnNames, TableName } from "./run.ts";

/** Copies the first rows of one column, as many as `into` has room for. */
export type Sampler = (world: World, into: Int32Array) => void;

interface Table {
  rowCount(world: World): number;
  readonly samplers: ReadonlyMap<string, Sampler>;
}

function copying(columnOf: (world: World) => Column): Sampler {
  return (world, into) => into.set(columnOf(world).subarray(0, into.length));
}

function eachPlayer(read: (player: Player) => number): Sampler {
  return (world, into) => world.players.forEach((player, index) => into[index] = read(player));
}

const sprite = (name: keyof SpriteColumns): Sampler => copying((world) => world.sprite[name]);
const sector = (name: keyof SectorColumns): Sampler => copying((world) => world.sector[name]);
const wall = (name: keyof WallColumns): Sampler => copying((world) => world.wall[name]);
const player = (name: keyof Player): Sampler => eachPlayer((record) => Number(record[name]));
const item = (kind: number): Sampler => eachPlayer((record) => record.items[kind]);

const WEAPONS_WITH_AMMO = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11];

const PLAYER_SAMPLERS = {
  x: player("x"),
  y: player("y"),
  z: player("z"),
  velocityX: player("velocityX"),
  velocityY: player("velocityY"),
  velocityZ: player("velocityZ"),
  angle: player("angle"),
  horizon: player("horizon"),
  slopeHorizon: player("slopeHorizon"),
  sector: player("sector"),
  onGround: player("onGround"),
  sprite: player("id"),
  weapon: player("weapon"),
  weaponFrame: player("weaponFrame"),
  weaponRaise: player("weaponRaise"),
  ...Object.fromEntries(WEAPONS_WITH_AMMO.map((slot) => [`ammo${slot}`, eachPlayer(({ ammo }) => ammo[slot])])),
  armour: player("armour"),
  medkit: item(Item.Medkit),
  steroids: item(Item.Steroids),
  holoduke: item(Item.Hologram),
  jetpack: item(Item.Jetpack),
  nightVision: item(Item.NightVision),
  scuba: item(Item.Scuba),
  boots: item(Item.Boots),
  air: player("air"),
  keys: player("keys"),
  // The original counts kills in one byte.
  kills: eachPlayer(({ kills }) => kills & 255),
  secrets: player("secrets"),
  frags: player("frags"),
};

/** A sprite outside the map is kept in the blank sector, which the original calls −1. */
const sampleSpriteSector: Sampler = (world, into) => {
  const sectors = world.sprite.sector;
  for (let id = 0; id < into.length; id++) into[id] = sectors[id] === world.sectorCount ? NONE : sectors[id];
};

export const STATUS_COLUMN = "statnum";

const SPRITE_SAMPLERS = {
  x: sprite("x"),
  y: sprite("y"),
  z: sprite("z"),
  cstat: sprite("flags"),
  picnum: sprite("tile"),
  shade: sprite("shade"),
  pal: sprite("palette"),
  clipdist: sprite("clipDistance"),
  xrepeat: sprite("repeatX"),
  yrepeat: sprite("repeatY"),
  sectnum: sampleSpriteSector,
  [STATUS_COLUMN]: sprite("status"),
  ang: sprite("angle"),
  owner: sprite("owner"),
  xvel: sprite("speed"),
  yvel: sprite("parameter"),
  zvel: sprite("speedZ"),
  lotag: sprite("lotag"),
  hitag: sprite("hitag"),
  extra: sprite("strength"),
  pendingDamage: copying((world) => world.damage.pending),
};

const SECTOR_SAMPLERS = {
  ceilingz: sector("ceilingZ"),
  floorz: sector("floorZ"),
  ceilingstat: sector("ceilingFlags"),
  floorstat: sector("floorFlags"),
  ceilingpicnum: sector("ceilingTile"),
  floorpicnum: sector("floorTile"),
  ceilingheinum: sector("ceilingSlope"),
  floorheinum: sector("floorSlope"),
  ceilingshade: sector("ceilingShade"),
  floorshade: sector("floorShade"),
  ceilingpal: sector("ceilingPalette"),
  floorpal: sector("floorPalette"),
  floorxpanning: sector("floorPanX"),
  floorypanning: sector("floorPanY"),
  lotag: sector("lotag"),
};

const WALL_SAMPLERS = {
  x: wall("x"),
  y: wall("y"),
  cstat: wall("flags"),
  picnum: wall("tile"),
  overpicnum: wall("overTile"),
  shade: wall("shade"),
  pal: wall("palette"),
  xpanning: wall("panX"),
  ypanning: wall("panY"),
};

function table(rowCount: Table["rowCount"], samplers: Record<string, Sampler>): Table {
  return { rowCount, samplers: new Map(Object.entries(samplers)) };
}

export const TABLES: Readonly<Record<TableName, Table>> = {
  player: table((world) => world.players.length, PLAYER_SAMPLERS),
  sprite: table((world) => world.capacity, SPRITE_SAMPLERS),
  sector: table((world) => world.sectorCount, SECTOR_SAMPLERS),
  wall: table((world) => world.wallCount, WALL_SAMPLERS),
};

export const ALL_COLUMNS: ColumnNames = {
  player: Object.keys(PLAYER_SAMPLERS),
  sprite: Object.keys(SPRITE_SAMPLERS),
  sector: Object.keys(SECTOR_SAMPLERS),
  wall: Object.keys(WALL_SAMPLERS),
};
