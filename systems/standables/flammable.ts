/** Trees, tyres, cones and boxes. A blast or a laser sets one alight, and it blackens and shrinks away. */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { fall } from "../motion/gravity.ts";
import { random } from "../random.ts";
import { Shade } from "../sectors/lighting.ts";
import { spawn } from "../spawn/spawn.ts";
import { FLAMMABLES, SCORCHING } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { standable } from "./standable.ts";

const WITHER_INTERVAL = 4;
const TYRE_MELTS_AT = 32;
const CHARRED_SHADE = 64;

const fireState = defineState(({ scratch }) => ({ alight: scratch.a, tics: scratch.b }));

function setUp({ sprite }: World, id: number): void {
  sprite.flags[id] = SpriteFlag.Solid;
  sprite.strength[id] = 1;
}

function hit(world: World, id: number, by: number): void {
  const { alight } = fireState(world);
  if (!SCORCHING.has(world.sprite.tile[by]) || alight[id] !== 0) return;
  world.sprite.flags[id] &= ~SpriteFlag.Solid;
  alight[id] = 1;
  spawn(world, id, Tile.Burning);
}

/** Gives false once there is nothing left. */
function wither(world: World, id: number): boolean {
  const { sprite } = world;
  if (sprite.tile[id] === Tile.Tyre && fireState(world).tics[id] === TYRE_MELTS_AT) {
    sprite.flags[id] = 0;
    sprite.shade[spawn(world, id, Tile.BloodPool)] = Shade.Darkest;
  } else if (sprite.shade[id] < CHARRED_SHADE) sprite.shade[id]++;
  else return false;
  return shrink(world, id, sprite.repeatX, 10) && shrink(world, id, sprite.repeatY, 4);
}

function shrink(world: World, id: number, repeat: Uint8Array, least: number): boolean {
  const size = repeat[id] - (random(world) & 7);
  if (size >= least) repeat[id] = size;
  return size >= least;
}

function tick(world: World, id: number): void {
  const { sprite } = world, { alight, tics } = fireState(world);
  if (alight[id] === 1) {
    if (++tics[id] % WITHER_INTERVAL !== 0) return;
    if (!wither(world, id)) return deleteSprite(world, id);
  }
  if (sprite.tile[id] !== Tile.Box) return;
  fall(world, id);
  world.body.ceilingZ[id] = world.sector.ceilingZ[sprite.sector[id]];
}

export const flammable: Behaviour = { ...standable(FLAMMABLES.tiles, setUp, tick), hit };
