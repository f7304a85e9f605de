/** Places enemies, pickups, props and signs. */
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { PICKUP_TILES } from "../art/sprite_tiles.ts";
import { type SoundName, soundNumber } from "../audio/sounds.ts";
import { CREATURES } from "../creatures/roster.ts";
import { SCRIPT_TILES } from "../scripts/names.ts";
import { type TextureName, textureSize, textureTile } from "../textures/mod.ts";
import type { Plan, Thing } from "./plan.ts";
import { ANGLES, type Heading, type Point, STEPS, toUnits } from "./shapes.ts";

/** The editor's marker tiles. */
export const Marker = {
  Effector: 1,
  Activator: 2,
  Touchplate: 3,
  Sound: 5,
  Locator: 6,
  Cycler: 7,
  Respawn: 9,
  Speed: 10,
} as const;

export const ENEMY_TILES = {
  deckhand: CREATURES.deckhand.tile,
  /** A deckhand that keeps to its sector. */
  lookout: 1682,
  bailiff: CREATURES.bailiff.tile,
  skipjack: CREATURES.skipjack.tile,
  lanternjaw: CREATURES.lanternjaw.tile,
  foreman: CREATURES.foreman.tile,
  shellback: CREATURES.shellback.tile,
  harbourmaster: CREATURES.harbourmaster.tile,
  fuseBuoy: SCRIPT_TILES.fuseBuoy,
  conger: SCRIPT_TILES.conger,
} as const;

type EnemyName = keyof typeof ENEMY_TILES;

const SWIMMERS_AND_FLYERS: readonly EnemyName[] = ["fuseBuoy", "conger", "foreman"];

export function enemies(plan: Plan, name: EnemyName, facing: Heading, ...places: Point[]): void {
  const height = SWIMMERS_AND_FLYERS.includes(name) ? 1 : 0;
  for (const at of places) plan.put({ tile: ENEMY_TILES[name], at, angle: ANGLES[facing], repeat: 40, height });
}

/** The skill at which `reinforcements` appear. */
const FULL_GALE = 3;

export function reinforcements(plan: Plan, name: EnemyName, ...places: Point[]): void {
  for (const at of places) plan.put({ tile: ENEMY_TILES[name], at, repeat: 40, lotag: FULL_GALE });
}

/** Enemies that appear when the channel fires. */
export function ambush(plan: Plan, channel: number, name: EnemyName, ...places: Point[]): void {
  for (const at of places) plan.put({ tile: Marker.Respawn, at, lotag: channel, hitag: ENEMY_TILES[name] });
}

export function pickups(plan: Plan, placed: Partial<Record<keyof typeof PICKUP_TILES, readonly Point[]>>): void {
  for (const [name, places] of Object.entries(placed)) {
    for (const at of places) plan.put({ tile: PICKUP_TILES[name as keyof typeof PICKUP_TILES], at });
  }
}

/** Each prop's tile, its repeat, and whether it stands in the way. */
const PROPS = {
  fuelDrum: [1238, 40, true],
  wasteDrum: [1227, 40, true],
  bin: [1062, 32, true],
  brazier: [1240, 48, true],
  bollard: [981, 52, true],
  cone: [978, 28, false],
  tyre: [990, 28, false],
  buoy: [4584, 64, false],
  streetLamp: [4377, 64, true],
  hangingLamp: [1020, 18, false],
  chair: [556, 38, true],
  toilet: [569, 36, true],
  basin: [563, 40, false],
  bottle: [956, 24, false],
  fern: [1037, 60, false],
  seaweed: [974, 44, false],
  coral: [971, 40, false],
  tree: [908, 72, true],
  stump: [918, 56, true],
  boulder: [939, 64, false],
  anchor: [4943, 64, true],
  tank: [1312, 44, true],
  roe: [675, 32, true],
  steam: [1255, 24, false],
} as const;

export function props(plan: Plan, placed: Partial<Record<keyof typeof PROPS, readonly Point[]>>, height = 0): void {
  for (const [name, places] of Object.entries(placed)) {
    const [tile, repeat, solid] = PROPS[name as keyof typeof PROPS];
    for (const at of places) plan.put({ tile, at, repeat, height, flags: solid ? SpriteFlag.Solid : 0 });
  }
}

/** A place on a wall, and the way that the wall faces. */
export type WallSpot = readonly [x: number, y: number, facing: Heading];

/** Hangs a tile flat on a wall, with its middle at `height`. */
export function mount(plan: Plan, [x, y, facing]: WallSpot, thing: Omit<Thing, "at">): void {
  const [stepX, stepY] = STEPS[facing], gap = 0.03;
  const flags = SpriteFlag.WallAligned | SpriteFlag.OneSided | SpriteFlag.Centered | (thing.flags ?? 0);
  plan.put({ height: 1.2, ...thing, at: [x + stepX * gap, y + stepY * gap], angle: ANGLES[facing], flags });
}

/** Hangs a texture `width` metres wide, with its middle at `height`. */
export function hang(plan: Plan, name: TextureName, width: number, height: number, ...spots: WallSpot[]): void {
  // At a repeat of 4, a texel is one map unit wide.
  const repeat = Math.round(toUnits(width) * 4 / textureSize(name)[0]);
  for (const spot of spots) mount(plan, spot, { tile: textureTile(name), repeat, height });
}

/** A row of railings, two metres to a length, running east or south from a point. */
export function railing(plan: Plan, [x, y]: Point, towards: "east" | "south", lengths: number): void {
  const [stepX, stepY] = STEPS[towards], flags = SpriteFlag.WallAligned | SpriteFlag.Blocking;
  for (let length = 0.5; length < lengths * 2; length++) {
    plan.put({
      tile: textureTile("railing"),
      at: [x + stepX * length, y + stepY * length],
      angle: ANGLES[towards] + 512,
      flags,
    });
  }
}

export function ambience(plan: Plan, name: SoundName, at: Point, reach: number): void {
  plan.put({ tile: Marker.Sound, at, lotag: soundNumber(name), hitag: toUnits(reach) });
}

/** Where the other players start: a deathmatch, or beside the first player in a co-operative game. */
export function playerStarts(plan: Plan, mode: "deathmatch" | "coop", ...spots: WallSpot[]): void {
  for (const [x, y, facing] of spots) {
    plan.put({ tile: CREATURES.rigger.tile, at: [x, y], angle: ANGLES[facing], lotag: mode === "coop" ? 1 : 0 });
  }
}
