/** A ceiling that grinds down past its effector in a cloud of smoke, pushing the floor ahead of it, and springs back. */
import { defineState } from "../../components/views.ts";
import { advance } from "../motion/move_sprite.ts";
import { chance, random } from "../random.ts";
import { spawn } from "../spawn/spawn.ts";
import { updateSector } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";

const DEPTH = 32 << 8;
const PUFFS = 8;

/** The original never records where the ceiling started, so every drill rises to z 0. */
const TOP_Z = 0;

const drillState = defineState(({ scratch }) => ({ rising: scratch.a }));

function setUp(world: World, id: number, sector: number): void {
  world.sector.ceilingZ[sector] = world.sprite.z[id];
}

function smoke(world: World, id: number): void {
  const { sprite } = world;
  sprite.angle[id] += random(world) & 511;
  const puff = spawn(world, id, Tile.Smoke);
  sprite.speed[puff] = 96 + (random(world) & 127);
  advance(world, puff);
  updateSector(world, puff);
  if (chance(world, 16)) spawn(world, id, Tile.Explosion);
}

function tick(world: World, id: number, sector: number): void {
  const { ceilingZ, floorZ } = world.sector, { rising } = drillState(world);
  const z = world.sprite.z[id], speed = effectorState(world).rate[id];
  for (let puffs = ceilingZ[sector] > z ? PUFFS : 0; puffs > 0; puffs--) smoke(world, id);
  if (rising[id] === 0) {
    ceilingZ[sector] += speed;
    floorZ[sector] = Math.max(floorZ[sector], ceilingZ[sector]);
    if (ceilingZ[sector] > z + DEPTH) rising[id] = 1;
  } else if ((ceilingZ[sector] -= 4 * speed) < TOP_Z) {
    ceilingZ[sector] = TOP_Z;
    rising[id] = 0;
  }
}

export const drill: Effector = { kinds: [EffectorKind.Drill], setUp, tick };
