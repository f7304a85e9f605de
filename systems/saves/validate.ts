/**
 * What the rules take for granted about a state, checked before a save is played. Values that any map could bring
 * about, such as a sprite's owner or what it remembers, are not judged: the rules must bear those anyway.
 */
import { MAX_STARTS, Outcome } from "../../components/game.ts";
import { ITEM_COUNT, MAX_REMEMBERED_PICKUPS, MAX_SPIT_BLOBS, WEAPON_COUNT } from "../../components/player.ts";
import type { State } from "../../components/state.ts";
import { type Column, NONE } from "../../engine/formats/columns.ts";
import { mostWallClaims } from "../../engine/formats/map_repair.ts";
import { TILE_LIMIT } from "../../engine/formats/tile_metrics.ts";
import { FREE_STATUS, type SpriteLists } from "../../engine/geometry/sprite_lists.ts";
import type { SaveReader } from "./container.ts";

type Range = readonly [lowest: number, highest: number];
type Ranges<Part> = { readonly [Name in keyof Part]?: Range };

function firstOutside(values: Int32Array, lowest: number, highest: number): number {
  for (let row = 0; row < values.length; row++) if (values[row] < lowest || values[row] > highest) return row;
  return NONE;
}

/** Checks fields, and the first `rows` rows of columns. */
function checkRanges<Part>(save: SaveReader, path: string, part: Part, ranges: Ranges<Part>, rows?: number): void {
  for (const name in ranges) {
    const [lowest, highest] = ranges[name]!, value = part[name] as number | Column;
    if (typeof value === "number") {
      save.integer(value, `${path}.${name}`, lowest, highest);
      continue;
    }
    const row = firstOutside(new Int32Array(value.subarray(0, rows)), lowest, highest);
    if (row !== NONE) save.integer(NaN, `${path}.${name}[${row}]`, lowest, highest);
  }
}

/** Each slot is on exactly one list, which its `key` names, and its links agree both ways. */
function checkLists(save: SaveReader, path: string, { first, next, previous, key }: SpriteLists): void {
  let linked = 0;
  for (let list = 0; list < first.length; list++) {
    // A walk that came back to a slot would reach it from another than its `previous`, so this ends.
    for (let id = first[list], before = NONE; id !== NONE; before = id, id = next[id], linked++) {
      if (key[id] !== list || previous[id] !== before) save.fail(`list ${list} of ${path} is broken at sprite ${id}`);
    }
  }
  save.require(linked === next.length, `${next.length - linked} sprites are on no list of ${path}`);
}

function checkMap(save: SaveReader, { sector, wall, sectorCount, wallCount }: State): void {
  const lastWall = wallCount - 1;
  checkRanges(save, "sector", sector, { firstWall: [0, lastWall], wallCount: [0, wallCount] });
  checkRanges(save, "wall", wall, {
    nextPoint: [0, lastWall],
    nextWall: [NONE, lastWall],
    nextSector: [-32768, sectorCount - 1],
  });
  let claims = 0;
  sector.wallCount.forEach((count, index) => {
    if (sector.firstWall[index] + count > wallCount) save.fail(`sector ${index} claims walls that do not exist`);
    claims += count;
  });
  save.require(claims <= mostWallClaims({ wallCount, sectorCount }), `its sectors claim ${claims} walls`);
  save.require(sector.wallCount[sectorCount] === 0, "the blank sector has walls");
  const tiles: Range = [0, TILE_LIMIT - 1];
  checkRanges(save, "sector", sector, { floorTile: tiles, ceilingTile: tiles });
}

function checkSprites(save: SaveReader, state: State): void {
  const { sprite, byStatus, bySector, capacity, sectorCount } = state;
  checkLists(save, "bySector", bySector);
  checkLists(save, "byStatus", byStatus);
  checkRanges(save, "sprite", sprite, { sector: [NONE, sectorCount] });
  for (let id = 0; id < capacity; id++) {
    if (sprite.status[id] !== byStatus.key[id]) save.fail(`sprite ${id} is on the list of another status`);
    if (sprite.status[id] === FREE_STATUS && bySector.key[id] !== sectorCount) {
      save.fail(`free slot ${id} is in a sector`);
    }
  }
  save.require(sprite.status[capacity] === FREE_STATUS, "the overflow slot is in use");
}

function checkPlayers(save: SaveReader, { players, capacity, sectorCount }: State): void {
  const anySprite: Range = [NONE, capacity], anyWeapon: Range = [NONE, WEAPON_COUNT - 1];
  players.forEach((player, number) =>
    checkRanges(save, `players.${number}`, player, {
      number: [number, number],
      id: [0, capacity],
      sector: [NONE, sectorCount],
      footingSector: [NONE, sectorCount],
      killedBy: [0, players.length - 1],
      quoteAbout: [NONE, players.length - 1],
      weapon: [0, WEAPON_COUNT - 1],
      weaponFrame: [0, 2 ** 30],
      lastWeapon: anyWeapon,
      wantedWeapon: anyWeapon,
      fallbackWeapon: [0, WEAPON_COUNT - 1],
      selectedItem: [0, ITEM_COUNT],
      pickupCount: [0, MAX_REMEMBERED_PICKUPS],
      spitBlobs: [0, MAX_SPIT_BLOBS],
      killer: anySprite,
      crane: anySprite,
      camera: anySprite,
      hologram: anySprite,
      clinger: anySprite,
      standIn: anySprite,
      stompVictim: anySprite,
      keyCardSprite: anySprite,
    })
  );
}

function checkLevel(save: SaveReader, state: State): void {
  const { game, starts, decals, players, capacity, sectorCount, wallCount } = state;
  const { counts, shared, mirrors, motions, cyclers, animatedWalls, shapes } = state.level;
  const sector: Range = [NONE, sectorCount], wall: Range = [0, wallCount - 1];
  checkRanges(save, "game", game, {
    demoCamera: [NONE, capacity],
    startCount: [players.length, MAX_STARTS],
    nextDecal: [0, decals.id.length - 1],
    outcome: [0, Math.max(...Object.values(Outcome))],
  });
  checkRanges(save, "starts", starts, { sector });
  checkRanges(save, "decals", decals, { id: [NONE, capacity] });
  checkRanges(save, "level.shared", shared, { skySector: sector });
  checkRanges(save, "level.counts", counts, {
    mirrors: [0, mirrors.wall.length],
    motions: [0, motions.sector.length],
    cyclers: [0, cyclers.sector.length],
    animatedWalls: [0, wallCount],
    shapePoints: [0, shapes.x.length],
  });
  checkRanges(save, "level.mirrors", mirrors, { wall, sector }, counts.mirrors);
  checkRanges(save, "level.motions", motions, { sector }, counts.motions);
  checkRanges(save, "level.cyclers", cyclers, { sector }, counts.cyclers);
  checkRanges(save, "level.animatedWalls", animatedWalls, { wall });
}

export function validateState(save: SaveReader, state: State): void {
  checkMap(save, state);
  checkSprites(save, state);
  checkPlayers(save, state);
  checkLevel(save, state);
}
