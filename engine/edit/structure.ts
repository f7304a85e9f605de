/** Edits that add and remove corners, sectors and sprites. */
import { createColumns, NONE } from "../formats/columns.ts";
import type { MapFile } from "../formats/map.ts";
import { MAP_LAYOUTS } from "../formats/map_layouts.ts";
import { SECTOR_SCHEMA, SPRITE_SCHEMA, STANDING_HEIGHT, WALL_SCHEMA } from "../formats/map_schema.ts";
import { claimWalls, Draft, makeSolid, pair, placeOf, splitWall, surrounds, type Wall } from "./draft.ts";
import { rebuildSector } from "./loops.ts";
import { isSameSpot, sectorAt, type Spot } from "./plane.ts";
import { checkShapes } from "./shapes.ts";
import { checkSelection, refuse, type Row, rowsOf, type Selection, withRows } from "./tables.ts";

const PLAIN_SPRITE = { repeatX: 64, repeatY: 64, owner: NONE };

export function emptyMap(): MapFile {
  return {
    version: 7,
    start: { x: 0, y: 0, z: -STANDING_HEIGHT, angle: 0, sector: NONE },
    sectorCount: 0,
    wallCount: 0,
    spriteCount: 0,
    sector: createColumns(SECTOR_SCHEMA, 0),
    wall: createColumns(WALL_SCHEMA, 0),
    sprite: createColumns(SPRITE_SCHEMA, 0),
    trailer: new Uint8Array(),
  };
}

function reshaped(map: MapFile, draft: Draft, changed: readonly (Wall | undefined)[]): MapFile {
  const next = draft.finish();
  checkShapes(map, next, changed.flatMap((wall) => wall?.owner ? draft.sectors.indexOf(wall.owner) : []));
  return next;
}

export function insertPoint(map: MapFile, index: number, spot: Spot): MapFile {
  checkSelection(map, { wall: [index] });
  const draft = new Draft(map), wall = draft.originalWalls[index];
  if (!wall.owner) refuse(`wall ${index} is part of no sector`);
  splitWall(wall, spot);
  return reshaped(map, draft, [wall, wall.partner]);
}

/** Takes a wall out, so that the one before it runs on to its end. Gives that one. */
function dropWall(wall: Wall): Wall {
  const walls = wall.owner?.walls ?? [], before = walls.find(({ next }) => next === wall);
  if (!before || wall.next.next === before) refuse("a loop needs three corners");
  before.next = wall.next;
  before.row.repeatX = Math.min(255, before.row.repeatX + wall.row.repeatX);
  walls.splice(walls.indexOf(wall), 1);
  return before;
}

/** Removes the corner at which a wall starts. */
export function deletePoint(map: MapFile, index: number): MapFile {
  checkSelection(map, { wall: [index] });
  const draft = new Draft(map), wall = draft.originalWalls[index], { partner } = wall, before = dropWall(wall);
  if (before.partner !== partner?.next) refuse("more than two walls meet at that corner");
  if (partner) pair(before, dropWall(partner.next));
  return reshaped(map, draft, [before, partner]);
}

/** Makes one sector of two neighbours. It has the heights, looks and tags of `kept`. */
export function joinSectors(map: MapFile, kept: number, other: number): MapFile {
  checkSelection(map, { sector: [kept, other] });
  const draft = new Draft(map), both = [draft.sectors[kept], draft.sectors[other]];
  const walls = both.flatMap(({ walls }) => walls), outer = walls.filter(({ beyond }) => !both.includes(beyond!));
  if (kept === other || outer.length === walls.length) refuse("the sectors share no wall");
  draft.sectors.splice(other, 1);
  for (const thing of draft.things) if (thing.home === both[1]) thing.home = both[0];
  for (const wall of draft.walls) if (wall.beyond === both[1]) wall.beyond = both[0];
  rebuildSector(draft, both[0], outer);
  return draft.finish();
}

/** Removes sprites, and sectors with the sprites in them. The walls that led to those become solid. */
export function deleteObjects(map: MapFile, selection: Selection): MapFile {
  checkSelection(map, selection);
  const sprites = new Set(selection.sprite);
  if (!selection.sector?.length) {
    return withRows(map, "sprite", rowsOf(map, "sprite").filter((_, id) => !sprites.has(id)));
  }
  const draft = new Draft(map), gone = new Set(selection.sector.map((index) => draft.sectors[index]));
  draft.sectors = draft.sectors.filter((sector) => !gone.has(sector));
  draft.sprites = draft.sprites.filter(({ home }, id) => !sprites.has(id) && !gone.has(home!));
  for (const wall of draft.walls) if (gone.has(wall.beyond!)) makeSolid(wall);
  return draft.finish();
}

/** The new sprite is the last. Unless told otherwise, it stands at the height of its sector's floor. */
export function addSprite(map: MapFile, { x, y }: Spot, fields: Row = {}): MapFile {
  const sector = sectorAt(map, { x, y });
  if (sector === NONE) refuse("a sprite must be placed in a sector");
  const row = { ...PLAIN_SPRITE, z: map.sector.floorZ[sector], ...fields, x, y, sector };
  return withRows(map, "sprite", [...rowsOf(map, "sprite"), row]);
}

export function placeStart(map: MapFile, spot: Spot, angle: number = map.start.angle): MapFile {
  const sector = sectorAt(map, spot);
  if (sector === NONE) refuse("the start must be in a sector");
  const { floorZ, ceilingZ } = map.sector;
  const z = Math.max(floorZ[sector] - STANDING_HEIGHT, (floorZ[sector] + ceilingZ[sector]) >> 1);
  return { ...map, start: { x: Math.round(spot.x), y: Math.round(spot.y), z, angle, sector } };
}

/** Copies of sectors, with what is in them, and of sprites from `source`, which may be `map`. They come last. */
export function paste(map: MapFile, source: MapFile, selection: Selection, by: Spot): MapFile {
  checkSelection(source, selection);
  if (MAP_LAYOUTS[source.version].sprite !== MAP_LAYOUTS[map.version].sprite) {
    refuse(`version ${source.version} has other fields than version ${map.version}; convert one of the maps`);
  }
  const from = new Draft(source), draft = new Draft(map), chosen = new Set(selection.sprite);
  const sectors = new Set(selection.sector?.map((index) => from.sectors[index]));
  const solid = draft.walls.filter(({ partner }) => !partner), walls = [...sectors].flatMap(({ walls }) => walls);
  for (const wall of walls) Object.assign(wall, { x: wall.x + by.x, y: wall.y + by.y });
  for (const wall of walls.filter(({ beyond }) => !sectors.has(beyond!))) {
    makeSolid(wall);
    const facing = solid.find((other) =>
      !other.partner && isSameSpot(other, wall.next) && isSameSpot(other.next, wall)
    );
    if (facing) pair(wall, facing);
  }
  sectors.forEach(claimWalls);
  draft.sectors.push(...sectors);
  for (const sprite of from.sprites.filter(({ home }, id) => chosen.has(id) || sectors.has(home!))) {
    sprite.row.x += by.x;
    sprite.row.y += by.y;
    if (!sectors.has(sprite.home!)) {
      const home = draft.sectors.findLast((sector) => surrounds(sector, placeOf(sprite))) ??
        refuse("a sprite would land outside the map");
      if (sprite.home) sprite.row.z += home.row.floorZ - sprite.home.row.floorZ;
      sprite.home = home;
    }
    draft.sprites.push(sprite);
  }
  return draft.finish();
}
