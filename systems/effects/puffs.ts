/** Explosions, flames, smoke, bubbles and the like: the game places them, and scripts do the rest. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import type { Behaviour, SpawnHook } from "../behaviour.ts";
import { random } from "../random.ts";
import { runScript } from "../scripts/run.ts";
import { Shade } from "../sectors/lighting.ts";
import { setLook } from "../spawn/create.ts";
import { isAvatar, setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { inheritBloodColour } from "./wall_marks.ts";

/** The middle of a glowing puff is at least this far above the floor, in z units. */
const LOWEST_GLOW = 12 << 8;

function spawnGlow(world: World, id: number, parent: number): void {
  const { sprite } = world;
  setStatus(world, id, Status.Effect);
  if (parent === NONE) return;
  sprite.angle[id] = sprite.angle[parent];
  sprite.shade[id] = -64;
  sprite.flags[id] = SpriteFlag.Centered | (random(world) & SpriteFlag.FlipX);
  sprite.z[id] = Math.min(sprite.z[id], floorZAt(world, sprite.sector[id], sprite.x[id], sprite.y[id]) - LOWEST_GLOW);
}

function glowOfSize(size: number): SpawnHook {
  return (world, id, parent) => {
    spawnGlow(world, id, parent);
    setSize(world, id, size);
  };
}

function spawnExplosion(world: World, id: number, parent: number): void {
  spawnGlow(world, id, parent);
  setLook(world, id, Shade.Brightest, 48);
  world.sprite.flags[id] |= SpriteFlag.Centered;
}

function spawnSpurt(world: World, id: number, parent: number): void {
  setSize(world, id, 16);
  world.sprite.z[id] -= 26 << 8;
  inheritBloodColour(world, id, parent);
  setStatus(world, id, Status.Effect);
}

function spawnBubble(world: World, id: number, parent: number): void {
  const { sprite } = world;
  if (isAvatar(world, parent)) sprite.z[id] -= 16 << 8;
  if (parent !== NONE) sprite.angle[id] = sprite.angle[parent];
  setSize(world, id, 4);
  setStatus(world, id, Status.Effect);
}

function spawnDung(world: World, id: number, parent: number): void {
  if (parent !== NONE) setSize(world, id, 1);
  setStatus(world, id, Status.Effect);
}

function scripted(tiles: readonly number[], spawn?: SpawnHook): Behaviour {
  return { tiles, spawn, tick: { [Status.Effect]: runScript } };
}

export const PUFFS: readonly Behaviour[] = [
  scripted([Tile.Explosion, Tile.GroundExplosion], spawnExplosion),
  scripted([Tile.ShrinkBurst], glowOfSize(32)),
  scripted([Tile.Smoke], glowOfSize(24)),
  scripted([Tile.Burning, Tile.Burning2], glowOfSize(4)),
  scripted([Tile.Blood], spawnSpurt),
  scripted([Tile.Bubble], spawnBubble),
  scripted([Tile.Dung], spawnDung),
  scripted([Tile.LaserSight, Tile.ForceRipple]),
  { tiles: [Tile.PsychicBlast], spawn: spawnGlow },
];
