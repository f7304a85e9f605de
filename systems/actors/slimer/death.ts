/** Any hit kills a slimer, but for the freezer's, which leaves it to be shattered or to thaw. */
import { deleteSprite } from "../../../components/entities.ts";
import type { Player } from "../../../components/player.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import { SpriteFlag } from "../../../engine/formats/map_flags.ts";
import { resolveDamage } from "../../combat/pending_damage.ts";
import { playSound } from "../../cues.ts";
import { shatterIce } from "../../effects/glass.ts";
import { flingScrap, PULP } from "../../effects/scrap.ts";
import { fall } from "../../motion/gravity.ts";
import { Palette } from "../../palettes.ts";
import { lowChance } from "../../random.ts";
import { Sound } from "../../sounds.ts";
import { spawn } from "../../spawn/spawn.ts";
import { Tile } from "../../tiles.ts";
import type { World } from "../../world.ts";
import { isFacing } from "../senses.ts";
import { SlimerPhase, slimerState, SlimerTile } from "./state.ts";

const FROZEN_TICS = 280;

/** A player who faces a frozen slimer from this near kicks it without being asked. */
const KICK_DISTANCE = 1024;
const KICK_TOLERANCE = 128;
const KICK_TICS = 14;

/** The nearest player scores, whoever fired. Freezing scores too, so one that thaws can be scored again. */
export function scoreKill(world: World, id: number, player: Player): void {
  playSound(world, Sound.SlimerDeath, id);
  player.kills++;
  if (player.clinger === id) player.clinger = NONE;
}

export function burst(world: World, id: number, sector: number): void {
  for (let left = 8; left > 0; left--) world.sprite.palette[flingScrap(world, id, PULP, sector)] = Palette.GreenBlood;
}

/** One in eight leaves a pool of acid. */
export function mayLeavePuddle(world: World, id: number): void {
  if (lowChance(world, 32)) world.sprite.palette[spawn(world, id, Tile.BloodPool)] = Palette.Normal;
}

export function dieOfWound(world: World, id: number, player: Player, cause: number): void {
  scoreKill(world, id, player);
  if (cause === Tile.FreezeBolt) {
    const { phase, tics } = slimerState(world);
    playSound(world, Sound.Freeze, id);
    phase[id] = SlimerPhase.Frozen;
    tics[id] = 0;
  } else {
    mayLeavePuddle(world, id);
    burst(world, id, world.sprite.sector[id]);
    deleteSprite(world, id);
  }
}

export function stayFrozen(world: World, id: number, player: Player, distance: number): void {
  const { sprite } = world;
  const { phase, tics } = slimerState(world);
  if (++tics[id] > FROZEN_TICS) {
    sprite.palette[id] = Palette.Normal;
    phase[id] = SlimerPhase.OnFloor;
    return;
  }
  fall(world, id);
  sprite.flags[id] = SpriteFlag.Solid;
  sprite.tile[id] = SlimerTile.Swallowing;
  sprite.palette[id] = Palette.Frozen;
  sprite.strength[id] = 1;

  const cause = resolveDamage(world, id);
  if (cause === NONE) {
    const inReach = distance < KICK_DISTANCE && isFacing(world, player, id, KICK_TOLERANCE);
    if (inReach && player.quickKick === 0) player.quickKick = KICK_TICS;
  } else if (cause !== Tile.FreezeBolt) {
    shatterIce(world, id, 17);
    playSound(world, Sound.GlassBreak, id);
    deleteSprite(world, id);
  }
}
