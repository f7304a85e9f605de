/** Banknotes, letters and sheets of paper. Each flutters down, then lies on the floor as the next tile. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import { ANGLE_MASK, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { flatDistance } from "../proximity.ts";
import { random, randomAngle, randomBelow } from "../random.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { addDecal } from "../spawn/decal_ring.ts";
import { setSize, updateSector } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const SHEETS = [Tile.Money, Tile.Mail, Tile.Paper];
const SHEET_SIZE = 8;
const FLIPS = SpriteFlag.FlipX | SpriteFlag.FlipY;
const SOAK_DISTANCE = 348;

/** A sheet gathers speed downwards only while its swing lies between these angles. */
const DIP_START = QUARTER_TURN;
const DIP_END = 1596;

/** Scattered paper belongs to the first sprite of the map, whatever that is. */
const ACCIDENTAL_OWNER = 0;

const paperState = defineState(({ scratch }) => ({
  /** An angle that swings the sheet to and fro. */
  swing: scratch.a,
}));

export function scatterPaper(world: World, source: number, tile: number, count: number): void {
  const { sector, x, y, z, angle, flags } = world.sprite;
  for (let left = count; left > 0; left--) {
    const heading = randomAngle(world);
    const startZ = z[source] - randomBelow(world, 47 << 8);
    const id = createSprite(world, tile, Status.Effect, ACCIDENTAL_OWNER, sector[source], x[source], y[source], startZ);
    setLook(world, id, -32, SHEET_SIZE);
    angle[id] = heading;
    flags[id] = random(world) & FLIPS;
  }
}

function spawnSheet(world: World, id: number): void {
  paperState(world).swing[id] = randomAngle(world);
  world.sprite.flags[id] = random(world) & FLIPS;
  world.sprite.angle[id] = randomAngle(world);
  setSize(world, id, SHEET_SIZE);
  setStatus(world, id, Status.Effect);
}

function floorUnder(world: World, id: number): number {
  return floorZAt(world, world.sprite.sector[id], world.sprite.x[id], world.sprite.y[id]);
}

function liesInBlood(world: World, id: number): boolean {
  const { first, next } = world.byStatus;
  for (let other = first[Status.Effect]; other !== NONE; other = next[other]) {
    if (world.sprite.tile[other] === Tile.BloodPool && flatDistance(world, id, other) < SOAK_DISTANCE) return true;
  }
  return false;
}

function flutter(world: World, id: number): void {
  const { sprite } = world;
  const { swing } = paperState(world);
  sprite.speed[id] = (random(world) & 7) + (sin(swing[id]) >> 9);
  swing[id] += random(world) & 63;

  const phase = swing[id] & ANGLE_MASK;
  const fastestFall = world.sector.lotag[sprite.sector[id]] === SectorTag.Underwater ? 64 : 144;
  if (phase > DIP_START && phase < DIP_END && sprite.speedZ[id] < fastestFall) {
    sprite.speedZ[id] += (world.settings.gravity >> 5) + (random(world) & 7);
  }
  advance(world, id);
  if ((random(world) & 3) === 0) updateSector(world, id);

  const floorZ = floorUnder(world, id);
  if (sprite.z[id] <= floorZ) return;
  sprite.z[id] = floorZ;
  sprite.tile[id]++;
  addDecal(world, id);
  if (liesInBlood(world, id)) sprite.palette[id] = Palette.Red;
}

function rideFloor(world: World, id: number): void {
  world.body.floorZ[id] = world.sprite.z[id] = floorUnder(world, id);
}

export const fallingPaper: Behaviour = { tiles: SHEETS, spawn: spawnSheet, tick: { [Status.Effect]: flutter } };

export const settledPaper: Behaviour = { tiles: SHEETS.map((tile) => tile + 1), tick: { [Status.Effect]: rideFloor } };
