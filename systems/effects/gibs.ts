/** Pieces of a body. Each flies until it lands, then turns to gore and drains away. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import type { Behaviour } from "../behaviour.ts";
import { TERMINAL_SPEED } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { random, randomAngle } from "../random.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { isEnemy, setMotion } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { AIR_RESISTANCE, coast, createInCloud, debrisState, LANDING_HEIGHT, LAUNCH_HEIGHT, tumble } from "./debris.ts";

/** These have eight frames, and the rest four. */
const PLAYER_PARTS = new TileSet([Tile.PlayerTorso, Tile.PlayerGun, Tile.PlayerLeg]);

const GIBS = new TileSet([
  Tile.Gib1,
  Tile.Gib2,
  Tile.Gib3,
  Tile.Gib4,
  Tile.Gib5,
  Tile.Gore,
  Tile.TrooperHead,
  Tile.TrooperArm,
  Tile.TrooperLeg,
  Tile.EnforcerHead,
  Tile.EnforcerArm,
  Tile.EnforcerLeg,
  ...PLAYER_PARTS.tiles,
]);

const GIB_SHADE = -32;
const LIFE_TICS = 300;
const DRAIN_TICS = 20;
const LAST_GORE_FRAME = 7;
const SINKING_SPEED = 1024;

const gibState = defineState(({ scratch }) => ({ hasLanded: scratch.c, age: scratch.f }));

/** A shrunken enemy has small ones. */
function gibSize(world: World, source: number): number {
  return isEnemy(world, source) && world.sprite.repeatX[source] < 16 ? 8 : 32;
}

function launchZ(world: World, source: number): number {
  const { sprite } = world;
  const floorZ = floorZAt(world, sprite.sector[source], sprite.x[source], sprite.y[source]);
  const hover = sprite.tile[source] === Tile.Commander ? 24 << 8 : 0;
  return Math.min(sprite.z[source], floorZ) - LAUNCH_HEIGHT - hover;
}

/** Throws gibs up from all over a body. */
export function throwGibs(
  world: World,
  source: number,
  tile: number,
  count: number,
  owner: number = world.players[0].id,
): void {
  const { sprite } = world;
  const size = gibSize(world, source) >> (tile === Tile.Gib2 ? 2 : 0);
  const z = launchZ(world, source);
  const green = isEnemy(world, source) && sprite.palette[source] === Palette.GreenBlood;
  for (let left = count; left > 0; left--) {
    const angle = randomAngle(world);
    const speedZ = -512 - (random(world) & 2047);
    const speed = 48 + (random(world) & 31);
    const id = createInCloud(world, tile, owner, source, z);
    setLook(world, id, GIB_SHADE, size);
    setMotion(world, id, angle, speed, speedZ);
    if (green) sprite.palette[id] = Palette.GreenBlood;
  }
}

/** Sprays gibs fast from one point, as when a train runs something down. */
export function sprayGibs(world: World, source: number, tile: number, count: number): void {
  const { sector, x, y } = world.sprite, owner = world.players[0].id;
  const size = gibSize(world, source), z = launchZ(world, source);
  for (let left = count; left > 0; left--) {
    const angle = randomAngle(world);
    const speedZ = -512 - (random(world) & 2047);
    const speed = 256 + (random(world) & 127);
    const id = createSprite(world, tile, Status.Effect, owner, sector[source], x[source], y[source], z);
    setLook(world, id, GIB_SHADE, size);
    setMotion(world, id, angle, speed, speedZ);
  }
}

function fly(world: World, id: number): void {
  const { sprite } = world;
  const { frameTics } = debrisState(world);
  const underwater = world.sector.lotag[sprite.sector[id]] === SectorTag.Underwater;
  if (frameTics[id] < 2) frameTics[id]++;
  else if (!underwater) tumble(world, id, PLAYER_PARTS.has(sprite.tile[id]) ? 8 : 4);

  const speedZ = sprite.speedZ[id];
  if (speedZ < TERMINAL_SPEED) {
    if (underwater) sprite.speedZ[id] = speedZ < SINKING_SPEED ? speedZ + 48 : SINKING_SPEED;
    else sprite.speedZ[id] += world.settings.gravity - AIR_RESISTANCE;
  }
  advance(world, id);
}

function lieOnFloor(world: World, id: number, floorZ: number): void {
  const { sprite } = world;
  const { hasLanded } = gibState(world), { frame, frameTics } = debrisState(world);
  const onSlope = world.sector.floorFlags[sprite.sector[id]] & SurfaceFlag.Sloped;
  if (onSlope && !hasLanded[id]) return deleteSprite(world, id);
  hasLanded[id] = 1;
  sprite.z[id] = floorZ - LANDING_HEIGHT;
  sprite.speed[id] = 0;

  if (sprite.tile[id] !== Tile.Gore) {
    sprite.tile[id] = Tile.Gore;
    frame[id] = frameTics[id] = 0;
    return;
  }
  if ((++frameTics[id] & 3) === 0 && frame[id] < LAST_GORE_FRAME) frame[id]++;
  if (frameTics[id] > DRAIN_TICS) deleteSprite(world, id);
}

function moveGib(world: World, id: number): void {
  const { sector, x, y, z } = world.sprite;
  if (gibState(world).age[id]++ >= LIFE_TICS) return deleteSprite(world, id);
  coast(world, id);
  const floorZ = floorZAt(world, sector[id], x[id], y[id]);
  if (floorZ === ceilingZAt(world, sector[id], x[id], y[id])) deleteSprite(world, id);
  else if (z[id] < floorZ - LANDING_HEIGHT) fly(world, id);
  else lieOnFloor(world, id, floorZ);
}

export const gib: Behaviour = {
  tiles: GIBS.tiles,
  spawn: (world: World, id: number): void => setStatus(world, id, Status.Effect),
  tick: { [Status.Effect]: moveGib },
};
