/** Cracks, which only a blast sets off, and fire extinguishers, which any hit does. Both light their channel's chain. */
import { deleteSprite } from "../../components/entities.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { hitRadius } from "../combat/hitradius.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { playSound } from "../cues.ts";
import { burstIntoPulp } from "../effects/scrap.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { Sound } from "../sounds.ts";
import { saturate16 } from "../spawn/create.ts";
import { discard, isForMultiplayerOnly, spawn } from "../spawn/spawn.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { DEMOLITIONS, detonate, explodeWithRadius, lightChain } from "./explosive.ts";
import { standable } from "./standable.ts";

/** Nudges it off the wall, so that a blast has a line of sight to it. */
function mount(world: World, id: number, flags: number, strength: number): void {
  const { sprite } = world;
  sprite.flags[id] = flags;
  sprite.strength[id] = strength;
  if (isForMultiplayerOnly(world, id)) return discard(world, id);
  sprite.palette[id] = Palette.Normal;
  sprite.owner[id] = id;
  sprite.speed[id] = 8;
  advance(world, id);
}

function isWired({ sprite }: World, id: number): boolean {
  return sprite.hitag[id] > 0;
}

function setUpCrack(world: World, id: number): void {
  mount(world, id, world.sprite.flags[id] | SpriteFlag.WallAligned | SpriteFlag.Blocking, 1);
}

function tickCrack(world: World, id: number): void {
  if (!isWired(world, id)) return;
  if (DEMOLITIONS.has(resolveDamage(world, id))) {
    lightChain(world, id);
    detonate(world, id);
  } else world.sprite.strength[id] = 0;
}

function setUpExtinguisher(world: World, id: number): void {
  mount(world, id, SpriteFlag.Solid, saturate16(4 * world.settings.impactDamage));
}

function tickExtinguisher(world: World, id: number): void {
  if (resolveDamage(world, id) === NONE) return;
  burstIntoPulp(world, id, 16, Palette.Red);
  spawn(world, id, Tile.Explosion);
  playSound(world, Sound.PipeBombBlast, id);
  playSound(world, Sound.HeavyGlassBreak, id);
  if (isWired(world, id)) {
    lightChain(world, id);
    explodeWithRadius(world, id, world.settings.pipeBombRadius);
    detonate(world, id);
  } else {
    hitRadius(world, id, world.settings.canisterRadius, 10, 15, 20, 25);
    deleteSprite(world, id);
  }
}

export const crack: Behaviour = standable(tileRange(Tile.Crack, 4), setUpCrack, tickCrack);
export const extinguisher: Behaviour = standable([Tile.Extinguisher], setUpExtinguisher, tickExtinguisher);
