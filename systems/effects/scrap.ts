/** Bits of metal and pulp. They vanish on landing, except that a blimp's turn into the cargo that they stand for. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { placeSprite } from "../../engine/geometry/locate.ts";
import type { Behaviour } from "../behaviour.ts";
import { probeFloor } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { random, randomAngle, randomBelow } from "../random.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { isInMap, rememberPosition, setMotion } from "../sprites.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { AIR_RESISTANCE, coast, createInCloud, debrisState, LANDING_HEIGHT, LAUNCH_HEIGHT, tumble } from "./debris.ts";

export const SCRAP_SHADE = -8;
const SCRAP_SIZE = 48;
const FASTEST_FALL = 4096;

/** A run of tiles to pick from at random. The count is a power of two. */
export type ScrapMix = readonly [firstTile: number, count: number];
export const METAL: ScrapMix = [Tile.Scrap1, 16];
export const PULP: ScrapMix = [Tile.Scrap3, 4];
const WRECKAGE: ScrapMix = [Tile.Scrap6, 16];

const BLIMP_CARGO: readonly number[] = [
  Tile.RocketLauncherPickup,
  Tile.ChaingunPickup,
  Tile.DevastatorAmmo,
  Tile.RocketAmmo,
  Tile.RocketAmmo,
  Tile.Jetpack,
  Tile.Armour,
  Tile.Medkit,
  Tile.Steroids,
  Tile.RocketAmmo,
  Tile.RocketAmmo,
  Tile.RocketLauncherPickup,
  Tile.RocketAmmo,
  Tile.FreezerPickup,
];

export const scrapState = defineState(({ sprite }) => ({
  /** If positive, the pickup that this piece is drawn as, and becomes. */
  cargo: sprite.parameter,
}));

export function pickScrap(world: World, mix: ScrapMix): number {
  return mix[0] + (random(world) & (mix[1] - 1));
}

/** The wreckage of any explosion. */
export function throwScrap(world: World, source: number, count: number): void {
  for (let left = count; left > 0; left--) {
    const speedZ = -512 - (random(world) & 2047);
    const speed = 64 + (random(world) & 63);
    const angle = randomAngle(world);
    const tile = pickScrap(world, WRECKAGE);
    const id = createInCloud(world, tile, source, source, world.sprite.z[source] - LAUNCH_HEIGHT);
    setLook(world, id, SCRAP_SHADE, SCRAP_SIZE);
    setMotion(world, id, angle, speed, speedZ);
  }
}

/** Flings one piece high from the foot of something that bursts. */
export function flingScrap(world: World, source: number, mix: ScrapMix, sector: number): number {
  const { sprite } = world;
  const speedZ = -(random(world) & 4095) - (sprite.speedZ[source] >> 2);
  const speed = 64 + (random(world) & 63);
  const angle = randomAngle(world);
  const tile = pickScrap(world, mix);
  const z = sprite.z[source] - LAUNCH_HEIGHT;
  const id = createSprite(world, tile, Status.Effect, source, sector, sprite.x[source], sprite.y[source], z);
  setLook(world, id, SCRAP_SHADE, SCRAP_SIZE);
  setMotion(world, id, angle, speed, speedZ);
  return id;
}

/** Flings coloured pieces from all the way up something that bursts. */
export function burstIntoPulp(world: World, source: number, count: number, palette: number): void {
  const { sprite } = world;
  for (let left = count; left > 0; left--) {
    const piece = flingScrap(world, source, PULP, sprite.sector[source]);
    sprite.z[piece] = sprite.z[source] - randomBelow(world, 48 << 8);
    sprite.palette[piece] = palette;
    rememberPosition(world, piece);
  }
}

/** A script's `debris`: pieces of `firstTile` and the next two, in the actor's own colour and light. */
export function throwDebris(world: World, source: number, firstTile: number, count: number): void {
  if (!isInMap(world, source)) return;
  const { sprite } = world;
  const isCargo = sprite.tile[source] === Tile.Blimp && firstTile === Tile.Scrap1;
  for (let piece = count - 1; piece >= 0; piece--) {
    const tile = isCargo ? firstTile : firstTile + randomBelow(world, 3);
    const speedZ = -(random(world) & 2047);
    const speed = 32 + (random(world) & 127);
    const angle = randomAngle(world);
    const height = 32 + (random(world) & 15);
    const width = 32 + (random(world) & 15);
    const id = createInCloud(world, tile, source, source, sprite.z[source] - LAUNCH_HEIGHT);
    setLook(world, id, sprite.shade[source], width, height);
    setMotion(world, id, angle, speed, speedZ);
    scrapState(world).cargo[id] = isCargo ? BLIMP_CARGO[piece % BLIMP_CARGO.length] : NONE;
    sprite.palette[id] = sprite.palette[source];
  }
}

function land(world: World, id: number): void {
  const { sprite } = world;
  const cargo = scrapState(world).cargo[id];
  if (sprite.tile[id] === Tile.Scrap1 && cargo > 0) {
    const pickup = spawn(world, id, cargo);
    placeSprite(world, pickup, sprite.x[id], sprite.y[id], sprite.z[id]);
    probeFloor(world, pickup);
    sprite.hitag[pickup] = sprite.lotag[pickup] = 0;
  }
  deleteSprite(world, id);
}

function moveScrap(world: World, id: number): void {
  const { sprite } = world;
  coast(world, id);
  if (sprite.z[id] >= world.sector.floorZ[sprite.sector[id]] - LANDING_HEIGHT) return land(world, id);
  const { frameTics } = debrisState(world);
  if (frameTics[id] < 1) frameTics[id]++;
  else tumble(world, id, sprite.tile[id] < Tile.Scrap6 + 8 ? 8 : 4);
  if (sprite.speedZ[id] < FASTEST_FALL) sprite.speedZ[id] += world.settings.gravity - AIR_RESISTANCE;
  advance(world, id);
}

export const scrap: Behaviour = {
  tiles: tileRange(Tile.Scrap6, Tile.Scrap5 + 4 - Tile.Scrap6),
  tick: { [Status.Effect]: moveScrap },
};
