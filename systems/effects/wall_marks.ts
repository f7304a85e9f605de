/** Bullet holes, and splats of blood that run down the wall. */
import { setStatus } from "../../components/entities.ts";
import { NOMINAL_SECOND } from "../../components/game.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { readOrZero } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { Palette } from "../palettes.ts";
import { random } from "../random.ts";
import { addDecal } from "../spawn/decal_ring.ts";
import { setSize } from "../sprites.ts";
import { BLOOD_SPLATS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const RUN_TICS = 7 * NOMINAL_SECOND;

const splatState = defineState(({ scratch }) => ({ age: scratch.a }));

/** Blood is green if the creature that shed it bleeds green. `source` may be NONE. */
export function inheritBloodColour({ sprite }: World, id: number, source: number): void {
  if (readOrZero(sprite.palette, source) === Palette.GreenBlood) sprite.palette[id] = Palette.GreenBlood;
}

function punchHole(world: World, id: number): void {
  setSize(world, id, 3);
  world.sprite.flags[id] = SpriteFlag.WallAligned | (random(world) & (SpriteFlag.FlipX | SpriteFlag.FlipY));
  addDecal(world, id);
  setStatus(world, id, Status.Effect);
}

function splatter(world: World, id: number, source: number): void {
  const { sprite } = world;
  sprite.flags[id] |= SpriteFlag.WallAligned;
  sprite.repeatX[id] = 7 + (random(world) & 7);
  sprite.repeatY[id] = 7 + (random(world) & 7);
  sprite.z[id] -= 16 << 8;
  inheritBloodColour(world, id, source);
  addDecal(world, id);
  setStatus(world, id, Status.Effect);
}

function runDown(world: World, id: number): void {
  const { age } = splatState(world);
  if (age[id] === RUN_TICS) return;
  world.sprite.z[id] += 16 + (random(world) & 15);
  if (++age[id] % 9 === 0) world.sprite.repeatY[id]++;
}

export const bulletHole: Behaviour = { tiles: [Tile.BulletHole], spawn: punchHole };

export const bloodSplat: Behaviour = { tiles: BLOOD_SPLATS.tiles, spawn: splatter, tick: { [Status.Effect]: runDown } };
