/** Small harmless explosions at all heights, for the first moments of a level. */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { advance } from "../motion/move_sprite.ts";
import { chance, random, randomBelow } from "../random.ts";
import { spawn } from "../spawn/spawn.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";

const LONG = { tics: 80, odds: 64, sizes: 8 };
const SHORT = { tics: 40, odds: 32, sizes: 4 };

const burstState = defineState(({ scratch }) => ({ tics: scratch.a }));

function tick(world: World, id: number, sector: number): void {
  const { sprite } = world, { floorZ, ceilingZ } = world.sector;
  const burst = effectorState(world).kind[id] === EffectorKind.LongBurst ? LONG : SHORT;
  if (burstState(world).tics[id]++ > burst.tics) return deleteSprite(world, id);
  if (!chance(world, burst.odds)) return;
  const explosion = spawn(world, id, Tile.Explosion);
  setSize(world, explosion, 2 + randomBelow(world, burst.sizes));
  sprite.z[explosion] = floorZ[sector] - randomBelow(world, floorZ[sector] - ceilingZ[sector]);
  sprite.angle[explosion] += 256 - randomBelow(world, 511);
  sprite.speed[explosion] = random(world) & 127;
  advance(world, explosion);
}

export const explosionBurst: Effector = { kinds: [EffectorKind.LongBurst, EffectorKind.ShortBurst], tick };
