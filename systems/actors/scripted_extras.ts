/** Actors that scripts run, but that the game sets up in a way of their own. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { avengedState } from "../combat/revenge.ts";
import { makeObstacle } from "../props/breakage.ts";
import { random } from "../random.ts";
import { microphoneState } from "../scripts/commands.ts";
import { saturate16, setLook } from "../spawn/create.ts";
import { discard } from "../spawn/spawn.ts";
import { isAvatar, playerOf } from "../sprites.ts";
import { AVENGED } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { startDive } from "./crashing_aircraft.ts";

function wake(world: World, id: number): void {
  setStatus(world, id, Status.Actor);
}

function spawnBystander(world: World, id: number): void {
  makeObstacle(world, id);
  setStatus(world, id, Status.Asleep);
}

function spawnCaptive(world: World, id: number): void {
  const { sprite } = world;
  // The script needs the hitag for its move flags.
  avengedState(world).channel[id] = sprite.hitag[id];
  sprite.hitag[id] = NONE;
  if (sprite.tile[id] === Tile.PodCaptive) sprite.strength[id] = saturate16(2 * sprite.strength[id]);
  spawnBystander(world, id);
}

function spawnEgg(world: World, id: number): void {
  if (!world.options.monsters) return discard(world, id);
  world.sprite.clipDistance[id] = 24;
  world.sprite.flags[id] = SpriteFlag.Solid | (random(world) & SpriteFlag.FlipX);
  setStatus(world, id, Status.Asleep);
}

/** The body that a player leaves on respawning starts with the bulk and the speed of a crashing aircraft. */
function spawnCorpse(world: World, id: number, parent: number): void {
  const { sprite } = world;
  if (isAvatar(world, parent)) {
    setLook(world, id, sprite.shade[parent], sprite.repeatX[parent], sprite.repeatY[parent]);
    sprite.palette[id] = playerOf(world, parent).colour;
  }
  startDive(world, id);
}

function spawnBlimp(world: World, id: number): void {
  world.sprite.flags[id] |= SpriteFlag.Solid;
  world.sprite.clipDistance[id] = 128;
  wake(world, id);
}

function spawnMicrophone(world: World, id: number): void {
  microphoneState(world).sound[id] = world.sprite.hitag[id];
  wake(world, id);
}

export const SCRIPTED_EXTRAS: readonly Behaviour[] = [
  { tiles: [...AVENGED.tiles, Tile.ToughCaptive], spawn: spawnCaptive },
  { tiles: [Tile.BloodyPole], spawn: spawnBystander },
  { tiles: [Tile.Egg], spawn: spawnEgg },
  { tiles: [Tile.PlayerCorpse], spawn: spawnCorpse },
  { tiles: [Tile.Blimp], spawn: spawnBlimp },
  { tiles: [Tile.Microphone], spawn: spawnMicrophone },
  { tiles: [Tile.WeatherWarning], spawn: wake },
];
