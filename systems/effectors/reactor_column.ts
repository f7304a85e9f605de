/** A spinning shield that pumps up and down round a reactor, and stays up once the reactor is gone. */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { findInSector } from "../sectors/occupants.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind } from "./effector.ts";
import { moveShape, recordShape, shapeState } from "./shape.ts";

const SPIN = 32;
const FALL_SPEED = 1024;
const RISE_SPEED = 512;

const columnState = defineState(({ sprite, scratch }) => ({ topZ: scratch.d, falling: sprite.shade }));

function setUp(world: World, id: number, sector: number): void {
  recordShape(world, id, sector);
  columnState(world).topZ[id] = world.sector.ceilingZ[sector];
}

function hasReactor(world: World, sector: number): boolean {
  return findInSector(world, sector, Tile.Reactor) !== NONE || findInSector(world, sector, Tile.Reactor2) !== NONE;
}

function tick(world: World, id: number, sector: number): void {
  const { ceilingZ, floorZ } = world.sector, { topZ, falling } = columnState(world);
  shapeState(world).turn[id] += SPIN;
  if (ceilingZ[sector] > floorZ[sector]) falling[id] = 0;
  else if (ceilingZ[sector] < topZ[id]) {
    if (!hasReactor(world, sector)) return deleteSprite(world, id);
    falling[id] = 1;
  }
  ceilingZ[sector] += falling[id] !== 0 ? FALL_SPEED : -RISE_SPEED;
  moveShape(world, id);
}

export const reactorColumn: Effector = { kinds: [EffectorKind.ReactorColumn], setUp, tick };
