/** Small made-up levels, with made-up tiles and scripts, for testing the game without any data. */
import { EventKind } from "../../components/events.ts";
import { Weapon, WEAPON_COUNT } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { compileScripts } from "../../con/compile.ts";
import type { Tiles } from "../../engine/formats/art.ts";
import { type Column, createColumns, NONE } from "../../engine/formats/columns.ts";
import {
  type BuildMap,
  type Placement,
  SECTOR_SCHEMA,
  SPRITE_SCHEMA,
  WALL_SCHEMA,
} from "../../engine/formats/map_schema.ts";
import type { Palette } from "../../engine/formats/palette.ts";
import { createTileMetrics } from "../../engine/formats/tile_metrics.ts";
import { createWorld } from "../../systems/create_world.ts";
import type { GameData } from "../../systems/game_data.ts";
import type { GameOptions } from "../../systems/options.ts";
import { type Controls, makeInput } from "../../systems/player/controls.ts";
import { step } from "../../systems/step.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { filesOf } from "./made_up_files.ts";

export const ROOM_SIZE = 8192;
export const CEILING_Z = -49152;

/** A solid enemy of strength 1,000 that stands still and takes its damage. */
export const DUMMY = 5000;

type Fields<Schema> = { [Name in keyof Schema]?: number };
export type SpriteFields = Fields<typeof SPRITE_SCHEMA>;

export interface Level {
  /**
   * Rooms in a row from x = 0 eastwards, open to each other. Each is `ROOM_SIZE` from north to south, and as wide unless
   * it says otherwise. Floors are at 0 and ceilings at `CEILING_Z`. Room n has walls 4n to 4n + 3: north, east, south, west.
   */
  rooms?: (Fields<typeof SECTOR_SCHEMA> & { width?: number })[];
  walls?: Record<number, Fields<typeof WALL_SCHEMA>>;
  /** Their ids are their places here. By default one stands on the floor of its `sector`, or else of room 0, in the middle. */
  sprites?: SpriteFields[];
  /** By default the player stands at (1024, 4096), facing east. */
  start?: Partial<Placement>;
  /** CON text that follows `BASE_SCRIPT`. An actor defined again replaces the first. */
  script?: string;
  options?: Partial<GameOptions>;
  previous?: World;
}

const fleeting = (...tiles: number[]) => tiles.map((tile) => `actor ${tile} 0 ifcount 8 killit enda`).join("\n");

/** The least that makes the game's rules work: strengths for the shots, a mortal player, and effects that end. */
export const BASE_SCRIPT = `
actor ${Tile.Player} 100 ifhitweapon nullop ifdead { ifhitspace resetplayer } enda
actor ${Tile.Kick} 10 enda
actor ${Tile.Bullet} 6 ifcount 2 killit enda
actor ${Tile.Pellet} 10 enda
actor ${Tile.ChaingunBullet} 9 enda
actor ${Tile.Rocket} 140 enda
actor ${Tile.PipeBomb} 140 enda
actor ${Tile.TripBomb} 100 enda
actor ${Tile.FreezeBolt} 20 enda
actor ${Tile.ShrinkBolt} 0 enda
actor ${Tile.ExpanderSpark} 15 ifcount 8 killit enda
actor ${Tile.LaserBolt} 7 enda
actor ${Tile.Spit} 8 enda
actor ${Tile.PsychicBlast} 38 enda
actor ${Tile.Mortar} 50 enda
${fleeting(Tile.Smoke, Tile.Explosion, Tile.GroundExplosion, Tile.ShrinkBurst, Tile.Bubble, Tile.Burning)}
${fleeting(Tile.TeleportStar, Tile.TeleportBeam, Tile.ForceRipple)}
useractor 1 ${DUMMY} 1000 cstator 257 ifhitweapon nullop enda
`;

const metrics = createTileMetrics();
metrics.width.fill(32);
metrics.height.fill(64);
// A player whose body ended below their eye would stand on it.
metrics.height[Tile.Player] = 82;
const programs = new Map<string, GameData["program"]>();

/** Every tile but the player's is 32×64. There are no pixels and no palette. */
export function madeUpData(script = ""): GameData {
  const files = filesOf({ "GAME.CON": BASE_SCRIPT + script });
  if (!programs.has(script)) programs.set(script, compileScripts(files));
  return { files, program: programs.get(script)!, tiles: metrics as Tiles, palette: {} as Palette };
}

function setRow(columns: object, row: number, fields: object) {
  for (const [name, value] of Object.entries(fields)) (columns as Record<string, Column>)[name][row] = value;
}

export function makeMap({ rooms = [{}], walls = {}, sprites = [], start = {} }: Level = {}): BuildMap {
  const sector = createColumns(SECTOR_SCHEMA, rooms.length), wall = createColumns(WALL_SCHEMA, rooms.length * 4);
  const sprite = createColumns(SPRITE_SCHEMA, sprites.length);
  const edges = [0];
  rooms.forEach(({ width = ROOM_SIZE, ...fields }, room) => {
    const first = room * 4, west = edges[room], east = west + width;
    edges.push(east);
    setRow(sector, room, { firstWall: first, wallCount: 4, ceilingZ: CEILING_Z, extra: -1, ...fields });
    [[west, 0], [east, 0], [east, ROOM_SIZE], [west, ROOM_SIZE]].forEach(([x, y], side) => {
      const nextSector = side === 1 && room + 1 < rooms.length ? room + 1 : side === 3 ? room - 1 : NONE;
      const nextWall = nextSector === NONE ? NONE : nextSector * 4 + (side ^ 2);
      const shape = {
        x,
        y,
        nextPoint: first + (side + 1) % 4,
        nextSector,
        nextWall,
        repeatX: 8,
        repeatY: 8,
        extra: -1,
      };
      setRow(wall, first + side, { ...shape, ...walls[first + side] });
    });
  });
  const roomAt = (x: number) => Math.max(edges.findLastIndex((edge) => edge <= x), 0);
  sprites.forEach((fields, id) => {
    const room = fields.sector ?? roomAt(fields.x ?? 0);
    const place = { x: (edges[room] + edges[room + 1]) / 2, y: ROOM_SIZE / 2, z: sector.floorZ[room], sector: room };
    setRow(sprite, id, { ...place, repeatX: 64, repeatY: 64, clipDistance: 32, owner: NONE, strength: -1, ...fields });
  });
  const { x = 1024, y = ROOM_SIZE / 2, angle = 0, sector: room = roomAt(x), z = sector.floorZ[room] - 10240 } = start;
  return {
    version: 7,
    start: { x, y, z, angle, sector: room },
    sectorCount: rooms.length,
    wallCount: rooms.length * 4,
    spriteCount: sprites.length,
    sector,
    wall,
    sprite,
  };
}

/** A level at tic 0. What it has reported is in `world.reported`. */
export function makeWorld(level: Level = {}) {
  const context = { report: () => {}, previous: level.previous };
  return createWorld(madeUpData(level.script), makeMap(level), level.options, context);
}

/** Plays `tics` tics, with these controls for each player in order. Gives the sounds that were asked for. */
export function play(world: World, tics: number, ...controls: Controls[]) {
  const sounds = new Set<number>();
  for (let tic = 0; tic < tics; tic++) {
    step(world, world.players.map((player, number) => makeInput(player, controls[number] ?? {})));
    for (const { kind, value } of world.events) {
      if (kind === EventKind.Sound || kind === EventKind.SoundOnce) sounds.add(value);
    }
  }
  return sounds;
}

/** Plays until `done`, and gives the number of tics that it took. Throws if `limit` tics are not enough. */
export function playUntil(world: World, done: () => boolean, limit = 1000, ...controls: Controls[]) {
  for (let tic = 0; tic <= limit; tic++) {
    if (done()) return tic;
    play(world, 1, ...controls);
  }
  throw new Error(`still waiting after ${limit} tics for ${done}`);
}

/** Presses buttons for one tic and lets go for one. */
export function tap(world: World, buttons: number) {
  return play(world, 1, { buttons }).union(play(world, 1));
}

/** A level whose players have finished their opening gesture and have the pistol up. */
export function readyWorld(level: Level = {}) {
  const world = makeWorld(level);
  play(world, 48);
  return world;
}

/** Gives the first player every weapon, fully loaded, with `weapon` in hand. */
export function arm(world: World, weapon: number = Weapon.Pistol) {
  const [player] = world.players;
  player.hasWeapon.fill(1);
  for (let slot = 0; slot < WEAPON_COUNT; slot++) player.ammo[slot] = world.settings.maxAmmo[slot];
  player.weapon = weapon;
  return player;
}

/** The ids of the sprites that exist with any of these tiles. */
export function spritesOf({ sprite, capacity }: World, ...tiles: number[]) {
  const ids: number[] = [];
  for (let id = 0; id < capacity; id++) {
    if (sprite.status[id] !== Status.Free && tiles.includes(sprite.tile[id])) ids.push(id);
  }
  return ids;
}
