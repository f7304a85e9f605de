/** Maps, scripts and archives of any size, for timing. */
import { createColumns, NONE } from "../../engine/formats/columns.ts";
import { createFiles, layerFiles } from "../../engine/formats/files.ts";
import { writeGrp } from "../../engine/formats/grp.ts";
import { type BuildMap, SECTOR_SCHEMA, SPRITE_SCHEMA, WALL_SCHEMA } from "../../engine/formats/map_schema.ts";
import { EffectorKind } from "../../systems/effectors/effector.ts";
import { Tile } from "../../systems/tiles.ts";
import { referenceMount } from "../support/reference.ts";

const ROOM_SIZE = 4096;
const ROOM_WALLS = 8;
const CORNERS = [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1]];

/** What stands in the rooms, in turn. */
const FURNITURE = [
  { tile: Tile.Trooper },
  { tile: Tile.Bin },
  { tile: Tile.Effector, lotag: EffectorKind.FlickeringLight },
  { tile: Tile.Enforcer },
  { tile: Tile.ExplodingBarrel },
  { tile: Tile.Explosive },
  { tile: Tile.SoundSource, lotag: 91, hitag: 4000 },
  { tile: Tile.Tyre },
];

/** A square town of rooms with 8 walls each. Each side of a room is half wall and half doorway. */
export function townMap(roomsAcross: number, spriteCount: number): BuildMap {
  const sectorCount = roomsAcross ** 2, wallCount = sectorCount * ROOM_WALLS;
  const sector = createColumns(SECTOR_SCHEMA, sectorCount), wall = createColumns(WALL_SCHEMA, wallCount);
  const west = (room: number) => (room % roomsAcross) * ROOM_SIZE;
  const north = (room: number) => Math.floor(room / roomsAcross) * ROOM_SIZE;
  wall.nextSector.fill(NONE);
  wall.nextWall.fill(NONE);
  const join = (a: number, b: number) => {
    [wall.nextWall[a], wall.nextWall[b]] = [b, a];
    [wall.nextSector[a], wall.nextSector[b]] = [Math.floor(b / ROOM_WALLS), Math.floor(a / ROOM_WALLS)];
  };
  for (let room = 0; room < sectorCount; room++) {
    const first = sector.firstWall[room] = room * ROOM_WALLS;
    sector.wallCount[room] = ROOM_WALLS;
    sector.ceilingZ[room] = -32768;
    CORNERS.forEach(([x, y], side) => {
      wall.x[first + side] = west(room) + x * ROOM_SIZE / 2;
      wall.y[first + side] = north(room) + y * ROOM_SIZE / 2;
      wall.nextPoint[first + side] = first + (side + 1) % ROOM_WALLS;
    });
    if (west(room) > 0) join(first + 7, first - ROOM_WALLS + 2);
    if (north(room) > 0) join(first, first - roomsAcross * ROOM_WALLS + 5);
  }
  const sprite = createColumns(SPRITE_SCHEMA, spriteCount);
  for (let id = 0; id < spriteCount; id++) {
    const room = Math.floor(id * sectorCount / spriteCount);
    const place = { x: west(room) + 512 + id * 811 % 3072, y: north(room) + 512 + id * 1307 % 3072, sector: room };
    const fields = { ...place, repeatX: 40, repeatY: 40, owner: NONE, ...FURNITURE[id % FURNITURE.length] };
    for (const [name, value] of Object.entries(fields)) sprite[name as keyof typeof fields][id] = value;
  }
  const middle = (roomsAcross >> 1) * (roomsAcross + 1);
  const start = { x: west(middle) + 256, y: north(middle) + 256, z: -10240, angle: 0, sector: middle };
  return { version: sectorCount > 1024 ? 8 : 7, start, sectorCount, wallCount, spriteCount, sector, wall, sprite };
}

/** The stock scripts, with each state and actor given `times` over, under other names. */
export function longScripts(times: number) {
  const files = referenceMount(), read = (name: string) => new TextDecoder("latin1").decode(files.read(name));
  const game = read("GAME.CON"), body = game.replace(/^include .*/gm, "");
  const names = [...body.matchAll(/^\s*(?:action|move|ai|define) +(\w+)|^state +(\w+)/gm)].map((found) =>
    found[1] ?? found[2]
  );
  const own = new Set(
    names.filter((name) => !/^\d+$/.test(name) && !new RegExp(`\\b${name}\\b`).test(read("USER.CON"))),
  );
  const copies = Array.from(
    { length: times - 1 },
    (_, copy) => body.replace(/\w+/g, (word) => own.has(word) ? `${word}_${copy}` : word),
  );
  return layerFiles([files, createFiles([["GAME.CON", new TextEncoder().encode([game, ...copies].join("\n"))]])]);
}

/** The reference art, scripts and maps, made up to `bytes` with sound files. */
export function bigGrp(bytes: number) {
  const files = referenceMount(), entries = files.names().map((name) => [name, files.read(name)] as const);
  const room = bytes - entries.reduce((sum, [, content]) => sum + content.length, 0), count = 600;
  const padding = Array.from({ length: count }, (_, index) => [`S${index}.VOC`, new Uint8Array(room / count)] as const);
  return writeGrp([...entries.filter(([name]) => name.length <= 12), ...padding]);
}
