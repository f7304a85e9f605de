/** Turns a plan into a Build map. */
import { createColumns, NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import {
  type BuildMap,
  SECTOR_SCHEMA,
  type SectorColumns,
  SPRITE_SCHEMA,
  type SpriteColumns,
  WALL_SCHEMA,
  type WallColumns,
} from "../../engine/formats/map_schema.ts";
import { textureTile } from "../textures/mod.ts";
import type { Look, Plan, Slope } from "./plan.ts";
import { ANGLES, contains, type Point, STEPS, toUnits, toZ, UNITS_PER_METRE } from "./shapes.ts";
import { type Edge, type Sector, subdivide } from "./subdivide.ts";
import { dressWall } from "./wall_look.ts";

const EYE_HEIGHT = 1.25;
/** The rules take the night sky's tile for a vacuum unless it has a palette. This one changes no colour. */
const BREATHABLE_SKY = 3;
/** A sector's slope when it rises a metre in a metre. */
const GRADE_OF_ONE = 4096;

/** Sector visibilities. The fall of light with distance goes by this plus 16, modulo 256. */
const OPEN_AIR_VISIBILITY = 244, INDOOR_VISIBILITY = 249;

/** These lie at 32 texels to the metre, and the rest at 64. */
const BROAD: readonly Look["roof"][] = [
  "water",
  "slime",
  "lava",
  "sleepers",
  "roadLine",
  "greyRock",
  "brownRock",
  "redRock",
  "seaCliff",
  "cobbles",
  "asphalt",
];

function heightAt(level: number, slope: Slope | undefined, [x, y]: Point): number {
  if (!slope) return level;
  const [stepX, stepY] = STEPS[slope.towards];
  return level +
    ((x / UNITS_PER_METRE - slope.from[0]) * stepX + (y / UNITS_PER_METRE - slope.from[1]) * stepY) * slope.grade;
}

/** How far the ground to the right of an edge lies up a slope: 1, −1, or something between if it is no hinge. */
function uphill({ from, to }: Edge, { towards }: Slope): number {
  const dx = to[0] - from[0], dy = to[1] - from[1];
  return (dx * STEPS[towards][1] - dy * STEPS[towards][0]) / Math.hypot(dx, dy);
}

/** A slope hinges on its sector's first wall. */
function putHingeFirst({ look, loops: [outer] }: Sector): void {
  const slope = look.slope ?? look.roofSlope;
  if (!slope) return;
  const hinge = outer.findIndex((edge) => Math.abs(uphill(edge, slope)) === 1);
  if (hinge < 0) throw new Error(`the slope at map position ${outer[0].from} has no level edge`);
  outer.push(...outer.splice(0, hinge));
}

function writeSector(table: SectorColumns, index: number, { look, loops: [[hinge]] }: Sector, plan: Plan): void {
  const { roof } = look, open = roof === "sky", shade = look.shade + (look.light ?? 0);
  const flags = (name: Look["roof"], slope?: Slope): number =>
    (BROAD.includes(name) ? 0 : SurfaceFlag.DoubleDensity) | (slope ? SurfaceFlag.Sloped : 0);
  const steepness = (slope?: Slope): number =>
    slope ? Math.round(-uphill(hinge, slope) * slope.grade * GRADE_OF_ONE) : 0;
  table.floorZ[index] = toZ(heightAt(look.floor, look.slope, hinge.from));
  table.ceilingZ[index] = toZ(heightAt(look.ceiling, look.roofSlope, hinge.from));
  table.floorSlope[index] = steepness(look.slope);
  table.ceilingSlope[index] = steepness(look.roofSlope);
  table.floorFlags[index] = flags(look.ground, look.slope);
  table.ceilingFlags[index] = open ? SurfaceFlag.Sky : flags(roof, look.roofSlope);
  table.floorTile[index] = textureTile(look.ground);
  table.ceilingTile[index] = open ? plan.sky.tile : textureTile(roof);
  table.floorShade[index] = shade;
  table.ceilingShade[index] = open ? 0 : shade + 3;
  table.floorPalette[index] = look.palette ?? 0;
  table.ceilingPalette[index] = open ? BREATHABLE_SKY : look.palette ?? 0;
  table.visibility[index] = open ? OPEN_AIR_VISIBILITY : INDOOR_VISIBILITY;
  table.lotag[index] = look.tag ?? 0;
}

function writeWalls(sectors: readonly Sector[], table: SectorColumns, wall: WallColumns, plan: Plan): void {
  const unpaired = new Map<string, [wall: number, sector: number]>();
  let index = 0;
  sectors.forEach((sector, number) => {
    table.firstWall[number] = index;
    for (const loop of sector.loops) {
      loop.forEach((edge, place) => {
        [wall.x[index], wall.y[index]] = edge.from;
        wall.nextPoint[index] = place + 1 < loop.length ? index + 1 : index - place;
        dressWall(wall, index, edge, sector, plan);
        const other = unpaired.get(`${edge.to} ${edge.from}`);
        [wall.nextWall[index], wall.nextSector[index]] = other ?? [NONE, NONE];
        if (other) [wall.nextWall[other[0]], wall.nextSector[other[0]]] = [index, number];
        unpaired.set(`${edge.from} ${edge.to}`, [index++, number]);
      });
    }
    table.wallCount[number] = index - table.firstWall[number];
  });
}

function locate(
  sectors: readonly Sector[],
  at: Point,
  height: number,
): { x: number; y: number; z: number; sector: number } {
  const x = toUnits(at[0]), y = toUnits(at[1]);
  const sector = sectors.findIndex(({ outlines }) =>
    outlines.filter((corners) => contains(corners, x, y)).length === 1
  );
  if (sector === NONE) throw new Error(`there is no room at ${at}`);
  const { look } = sectors[sector];
  return { x, y, z: toZ(heightAt(look.floor, look.slope, [x, y]) + height), sector };
}

function writeSprites(sectors: readonly Sector[], sprite: SpriteColumns, plan: Plan): void {
  plan.things.forEach(({ at, height = 0, repeat = 32, ...thing }, index) => {
    const place = locate(sectors, at, height), { look } = sectors[place.sector];
    const shade = Math.max(0, look.shade + (look.light ?? 0) - 2);
    const row = {
      shade,
      clipDistance: 32,
      owner: NONE,
      strength: -1,
      repeatX: repeat,
      repeatY: repeat,
      ...place,
      ...thing,
    };
    for (const [column, value] of Object.entries(row)) sprite[column as keyof SpriteColumns][index] = value;
  });
}

export function buildMap(plan: Plan): BuildMap {
  const sectors = subdivide(plan.layers), wallCount = sectors.flatMap(({ loops }) => loops).flat().length;
  const sector = createColumns(SECTOR_SCHEMA, sectors.length), wall = createColumns(WALL_SCHEMA, wallCount);
  const sprite = createColumns(SPRITE_SCHEMA, plan.things.length);
  sectors.forEach((each, index) => {
    putHingeFirst(each);
    writeSector(sector, index, each, plan);
  });
  writeWalls(sectors, sector, wall, plan);
  writeSprites(sectors, sprite, plan);
  const start = { ...locate(sectors, plan.start, EYE_HEIGHT), angle: ANGLES[plan.heading] };
  return {
    version: 7,
    start,
    sectorCount: sectors.length,
    wallCount,
    spriteCount: plan.things.length,
    sector,
    wall,
    sprite,
  };
}
