/** Drawing lines on the plan. They split the sectors that they cross, and what they enclose of the void is new. */
import type { MapFile } from "../formats/map.ts";
import { claimWalls, Draft, looseWall, middleOf, pair, placeOf, splitWall, surrounds, type Wall } from "./draft.ts";
import { closeLoop, rebuildSector, traceLoops } from "./loops.ts";
import { areaOf, between, crossing, distance, encloses, isSameSpot, keyOf, liesOn, type Spot } from "./plane.ts";
import { refuse, type Row } from "./tables.ts";

/** What a sector in the void starts with, if it has no neighbour to take after. */
export interface Finish {
  readonly sector?: Row;
  readonly wall?: Row;
}

type Line = readonly [from: Spot, to: Spot];

const PLAIN_SECTOR = { ceilingZ: -32768 };
const PLAIN_WALL = { repeatY: 8 };
const UNITS_PER_REPEAT = 128;

function newWall([from, to]: Line, like: Row | undefined, finish: Finish): Wall {
  const repeatX = Math.max(1, Math.min(255, Math.round(distance(from, to) / UNITS_PER_REPEAT)));
  const look = like ? { tile: like.tile, shade: like.shade, palette: like.palette } : finish.wall;
  return looseWall({ ...PLAIN_WALL, repeatX, ...look }, from, to);
}

function bothSides(line: Line, like: Row | undefined, finish: Finish): Wall[] {
  const front = newWall(line, like, finish), back = newWall([line[1], line[0]], like, finish);
  pair(front, back);
  return [front, back];
}

const runsAlong = (wall: Wall, from: Spot, to: Spot): boolean => isSameSpot(wall, from) && isSameSpot(wall.next, to);

/** Gives walls a corner wherever a line meets them, and cuts the line at each corner on it. */
function cutAtWalls(draft: Draft, [from, to]: Line): Line[] {
  const stops = [from, to];
  for (const wall of draft.walls) {
    const isAtCorner = liesOn(from, to, wall) || liesOn(from, to, wall.next);
    const isAtEnd = liesOn(wall, wall.next, from) || liesOn(wall, wall.next, to);
    if (liesOn(from, to, wall)) stops.push(wall);
    const spot = isAtCorner || isAtEnd ? undefined : crossing(from, to, wall, wall.next);
    if (spot) stops.push(spot);
  }
  const ordered = stops.sort((a, b) => distance(from, a) - distance(from, b))
    .filter((spot, index) => index === 0 || !isSameSpot(spot, stops[index - 1]));
  for (const spot of ordered) {
    for (const wall of draft.walls) if (liesOn(wall, wall.next, spot)) splitWall(wall, spot);
  }
  return ordered.slice(1).map((spot, index) => [ordered[index], spot]);
}

function fillVoid(draft: Draft, lines: Line[], outline: Line[], finish: Finish): void {
  const solid = draft.walls.filter(({ partner }) => !partner);
  const backs = new Map(solid.map((wall) => [newWall([wall.next, wall], wall.row, finish), wall]));
  const drawn = lines.flatMap((line) => bothSides(line, undefined, finish)), walls = [...drawn, ...backs.keys()];
  const seeds = outline.length === 0 ? drawn : walls.filter((wall) => outline.some((line) => runsAlong(wall, ...line)));
  const rooms = traceLoops(walls, seeds).filter((loop) => areaOf(loop) > 0), used = new Set(rooms.flat());
  if (drawn.some((wall) => !used.has(wall) && !used.has(wall.partner!))) refuse("the line encloses nothing");
  for (const room of rooms) {
    const adjoining = room.flatMap((wall) => backs.get(wall) ?? []), [neighbour] = adjoining;
    if (solid.some((wall) => !adjoining.includes(wall) && encloses(room, middleOf(wall)))) {
      refuse("a new sector cannot surround another");
    }
    for (const wall of room) {
      if (backs.has(wall)) pair(wall, backs.get(wall)!);
      else if (!used.has(wall.partner!)) wall.partner = undefined;
      if (neighbour) wall.row.tile = neighbour.row.tile;
    }
    closeLoop(room);
    const row = neighbour ? { ...neighbour.owner!.row, lotag: 0, hitag: 0 } : { ...PLAIN_SECTOR, ...finish.sector };
    const sector = { row, walls: room };
    draft.sectors.push(sector);
    claimWalls(sector);
    for (const thing of draft.things) if (!thing.home && surrounds(sector, placeOf(thing))) thing.home = sector;
  }
}

function draw(map: MapFile, points: readonly Spot[], isClosed: boolean, finish: Finish): MapFile {
  const path = isClosed ? [...points, points[0]] : points;
  const strokes = path.slice(1).map((spot, index): Line => [path[index], spot]);
  const isTangled = new Set(points.map(keyOf)).size < points.length ||
    strokes.some((one) => strokes.some((other) => crossing(...one, ...other) || liesOn(...one, other[0])));
  if (isTangled) refuse("the line crosses itself");
  const draft = new Draft(map), lines = strokes.flatMap((stroke) => cutAtWalls(draft, stroke)), { walls } = draft;
  const fresh = lines.filter(([a, b]) => !walls.some((wall) => runsAlong(wall, a, b) || runsAlong(wall, b, a)));
  const byHost = Map.groupBy(fresh, (line) => draft.sectors.findLast((host) => surrounds(host, between(...line, 0.5))));
  for (const [host, inside] of byHost) {
    if (!host) continue;
    const added = inside.flatMap((line) => bothSides(line, host.walls[0].row, finish));
    rebuildSector(draft, host, [...host.walls, ...added]);
  }
  fillVoid(draft, byHost.get(undefined) ?? [], isClosed ? lines : [], finish);
  if (draft.sectors.length === map.sectorCount) refuse("the line makes no new sector");
  return draft.finish();
}

/** Draws a closed shape: a new room, an island in a sector, or some of each. Walls that coincide become portals. */
export function drawSector(map: MapFile, points: readonly Spot[], finish: Finish = {}): MapFile {
  if (points.length < 3) refuse("a sector needs three corners");
  return draw(map, areaOf(points) < 0 ? points.toReversed() : points, true, finish);
}

/** Draws a line from wall to wall. Inside a sector it splits it, and outside it adds a room. */
export function splitSector(map: MapFile, points: readonly Spot[], finish: Finish = {}): MapFile {
  return draw(map, points, false, finish);
}
