/** A map taken apart, with references in place of indices, for the edits that add or remove walls. */
import { NONE } from "../formats/columns.ts";
import { type MapFile, STACKED_ROOMS_VERSION } from "../formats/map.ts";
import { usesHeightmaps } from "../formats/map_layouts.ts";
import { between, distance, passesWest, type Spot } from "./plane.ts";
import { refuse, type Row, rowsOf, withRows } from "./tables.ts";

/** A reference that is missing leaves the row's own index as it was, so that a flaw elsewhere is not mended. */
export interface Wall extends Spot {
  readonly row: Row;
  next: Wall;
  partner?: Wall;
  beyond?: Sector;
  owner?: Sector;
}

export interface Sector {
  readonly row: Row;
  walls: Wall[];
}

interface Thing {
  readonly row: Row;
  home?: Sector;
}

export const middleOf = (wall: Wall): Spot => between(wall, wall.next, 0.5);
export const placeOf = ({ row: { x, y } }: Thing): Spot => ({ x, y });

export function surrounds({ walls }: Sector, spot: Spot): boolean {
  return walls.filter((wall) => passesWest(wall, wall.next, spot)).length % 2 === 1;
}

/** A solid wall that is part of no sector yet. */
export function looseWall(look: Row, from: Spot, to: Spot): Wall {
  const start = { x: from.x, y: from.y, row: { ...look, nextWall: NONE, nextSector: NONE } };
  return { ...start, next: { x: to.x, y: to.y } as Wall };
}

export function pair(one: Wall, other: Wall): void {
  one.partner = other;
  other.partner = one;
}

export function makeSolid(wall: Wall): void {
  wall.partner = wall.beyond = undefined;
  wall.row.nextWall = wall.row.nextSector = NONE;
}

/** Makes a sector the owner of its walls, and what lies beyond their partners. */
export function claimWalls(sector: Sector): void {
  for (const wall of sector.walls) {
    wall.owner = sector;
    if (wall.partner?.partner === wall) wall.partner.beyond = sector;
    if (wall.partner?.owner && !wall.beyond) wall.beyond = wall.partner.owner;
  }
}

function cut(wall: Wall, spot: Spot): Wall {
  const rest: Wall = { ...wall, x: spot.x, y: spot.y, row: { ...wall.row } }, { repeatX } = wall.row;
  const share = Math.min(1, distance(wall, spot) / (distance(wall, wall.next) || 1));
  wall.row.repeatX = Math.max(1, Math.round(repeatX * share));
  rest.row.repeatX = Math.max(1, repeatX - wall.row.repeatX);
  wall.next = rest;
  wall.owner!.walls.splice(wall.owner!.walls.indexOf(wall) + 1, 0, rest);
  return rest;
}

/** Puts a corner in a wall and its partner. */
export function splitWall(wall: Wall, spot: Spot): void {
  const { partner } = wall, rest = cut(wall, spot);
  if (partner?.partner !== wall || !partner.owner) return;
  pair(wall, cut(partner, spot));
  pair(rest, partner);
}

export class Draft {
  sectors: Sector[];
  sprites: Thing[];
  /** By their index in the map that was taken apart. */
  readonly originalWalls: readonly Wall[];
  readonly start: Thing;
  private readonly unowned: Wall[];

  constructor(private readonly map: MapFile) {
    if (map.version === STACKED_ROOMS_VERSION) refuse("adding or removing walls would unlink a version 9 map's stacks");
    const walls = this.originalWalls = rowsOf(map, "wall").map((row) => ({ row, x: row.x, y: row.y }) as Wall);
    const sectors = this.sectors = rowsOf(map, "sector").map((row, index) => {
      const sector = { row, walls: walls.slice(row.firstWall, row.firstWall + row.wallCount) };
      if (sector.walls.length !== row.wallCount || sector.walls.some(({ owner }) => owner)) {
        refuse(`sector ${index} claims walls that are not its own`);
      }
      for (const wall of sector.walls) wall.owner = sector;
      return sector;
    });
    walls.forEach((wall, index) => {
      wall.next = walls[wall.row.nextPoint] ?? refuse(`wall ${index} ends at a wall that does not exist`);
      wall.partner = walls[wall.row.nextWall];
      wall.beyond = sectors[wall.row.nextSector];
    });
    this.unowned = walls.filter(({ owner }) => !owner);
    this.sprites = rowsOf(map, "sprite").map((row) => ({ row, home: sectors[row.sector] }));
    this.start = { row: { ...map.start }, home: sectors[map.start.sector] };
  }

  get hasSlopes(): boolean {
    return !usesHeightmaps(this.map.version);
  }

  get walls(): Wall[] {
    return this.sectors.flatMap(({ walls }) => walls);
  }

  get things(): Thing[] {
    return [...this.sprites, this.start];
  }

  finish(): MapFile {
    const walls = [...this.walls, ...this.unowned];
    const indices = new Map<Wall | Sector, number>();
    for (const list of [walls, this.sectors]) list.forEach((item, index) => indices.set(item, index));
    const indexOf = (item: Wall | Sector | undefined, stated: number): number =>
      item ? indices.get(item) ?? NONE : stated;
    let firstWall = 0;
    for (const { row, walls: { length } } of this.sectors) {
      Object.assign(row, { firstWall, wallCount: length });
      firstWall += length;
    }
    for (const { row, x, y, next, partner, beyond } of walls) {
      row.x = x;
      row.y = y;
      row.nextPoint = indexOf(next, NONE);
      row.nextWall = indexOf(partner, row.nextWall);
      row.nextSector = indexOf(beyond, row.nextSector);
    }
    for (const { row, home } of this.things) row.sector = indexOf(home, row.sector);
    let map: MapFile = { ...this.map, start: { ...this.map.start, ...this.start.row } };
    map = withRows(map, "sector", this.sectors.map(({ row }) => row));
    map = withRows(map, "wall", walls.map(({ row }) => row));
    return withRows(map, "sprite", this.sprites.map(({ row }) => row));
  }
}
