/**
 * A sector that is closed up at the effector's height until an explosive on its channel opens it. Pointing south, it
 * closes only the nearer of floor and ceiling.
 */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { throwScrap } from "../effects/scrap.ts";
import { fillWalls } from "../sectors/lighting.ts";
import type { World } from "../world.ts";
import { approach, type Effector, EffectorKind, effectorState, findEffectorIn, Pointing } from "./effector.ts";

const DEBRIS_TIC = 4;
const LAST_TIC = 256;

const holeState = defineState(({ sprite, scratch }) => ({
  openCeilingZ: scratch.a,
  openFloorZ: scratch.b,
  /** 0 until it is blown. */
  tics: scratch.c,
  /** 1 while a ceiling stands in for the sky. */
  hidesSky: scratch.d,
  nearerCeiling: sprite.owner,
}));

/** Nothing sticks to a wall that is going to vanish. */
export function hasBlastHole(world: World, sector: number): boolean {
  return sector !== NONE && findEffectorIn(world, sector, EffectorKind.BlastHole) !== NONE;
}

export function openBlastHole(world: World, id: number): void {
  const { tics } = holeState(world);
  if (tics[id] === 0) tics[id] = 1;
}

function isOneSided(world: World, id: number): boolean {
  return world.sprite.angle[id] === Pointing.South;
}

function movesCeiling(world: World, id: number): boolean {
  return !isOneSided(world, id) || holeState(world).nearerCeiling[id] !== 0;
}

function movesFloor(world: World, id: number): boolean {
  return !isOneSided(world, id) || holeState(world).nearerCeiling[id] === 0;
}

function copyCeiling({ sector }: World, from: number, to: number): void {
  sector.ceilingTile[to] = sector.ceilingTile[from];
  sector.ceilingShade[to] = sector.ceilingShade[from];
}

function setUp(world: World, id: number, sector: number): void {
  const { ceilingZ, floorZ } = world.sector, hole = holeState(world), z = world.sprite.z[id];
  hole.openCeilingZ[id] = ceilingZ[sector];
  hole.openFloorZ[id] = floorZ[sector];
  hole.nearerCeiling[id] = Math.abs(ceilingZ[sector] - z) < Math.abs(floorZ[sector] - z) ? 1 : 0;
  if (movesCeiling(world, id)) ceilingZ[sector] = z;
  if (movesFloor(world, id)) floorZ[sector] = z;
  if (world.sector.ceilingFlags[sector] & SurfaceFlag.Sky) hideSky(world, id, sector);
}

function hideSky(world: World, id: number, sector: number): void {
  const { ceilingFlags, ceilingShade, floorShade } = world.sector;
  if (movesCeiling(world, id)) {
    ceilingFlags[sector] &= ~SurfaceFlag.Sky;
    holeState(world).hidesSky[id] = 1;
  }
  ceilingShade[sector] = floorShade[sector];
  if (!isOneSided(world, id)) return;
  const roofed = world.wall.nextSector.subarray(world.sector.firstWall[sector], endWall(world, sector))
    .find((beside) => beside >= 0 && (ceilingFlags[beside] & SurfaceFlag.Sky) === 0);
  if (roofed !== undefined) copyCeiling(world, roofed, sector);
}

function revealSky(world: World, id: number, sector: number): void {
  const shade = world.sprite.shade[id], { skySector } = world.level.shared;
  holeState(world).hidesSky[id] = 0;
  world.sector.ceilingFlags[sector] ^= SurfaceFlag.Sky;
  if (!isOneSided(world, id)) return;
  fillWalls(world, sector, world.wall.shade, shade);
  world.sector.floorShade[sector] = shade;
  if (skySector !== NONE) copyCeiling(world, skySector, sector);
}

function tick(world: World, id: number, sector: number): void {
  const hole = holeState(world);
  if (hole.tics[id] === 0) return;
  const { ceilingZ, floorZ } = world.sector, step = (effectorState(world).rate[id] << 5) | 1;
  if (movesFloor(world, id)) floorZ[sector] = approach(floorZ[sector], hole.openFloorZ[id], step);
  if (!isOneSided(world, id)) ceilingZ[sector] = hole.openCeilingZ[id];
  else if (movesCeiling(world, id)) ceilingZ[sector] = approach(ceilingZ[sector], hole.openCeilingZ[id], step);
  if (hole.hidesSky[id] === 1) revealSky(world, id, sector);
  if (++hole.tics[id] > LAST_TIC) deleteSprite(world, id);
  else if (hole.tics[id] === DEBRIS_TIC && !isOneSided(world, id)) throwScrap(world, id, 7);
}

export const blastHole: Effector = { kinds: [EffectorKind.BlastHole], setUp, tick };
