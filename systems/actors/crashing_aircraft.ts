/** A helicopter or ship that goes down in flames as a level opens. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { NOMINAL_SECOND } from "../../components/game.ts";
import { Status } from "../../components/status.ts";
import { scriptState } from "../../components/views.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { throwScrap } from "../effects/scrap.ts";
import { advance } from "../motion/move_sprite.ts";
import { runScript } from "../scripts/run.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { setMotion } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const FLIGHT_TICS = 8 * NOMINAL_SECOND;
const DIVE_SOUND_TIC = 4;

export function startDive(world: World, id: number): void {
  const { sprite } = world;
  sprite.flags[id] = SpriteFlag.Solid;
  sprite.clipDistance[id] = 128;
  sprite.strength[id] = 1;
  setMotion(world, id, sprite.angle[id], 292, 360);
  setStatus(world, id, Status.Actor);
}

function crash(world: World, id: number): void {
  playSound(world, Sound.RocketBlast);
  throwScrap(world, id, 32);
  world.game.quakeTics = 16;
  deleteSprite(world, id);
}

function dive(world: World, id: number): void {
  // It sinks whatever is below it, and again as it advances if there is room.
  world.sprite.z[id] += world.sprite.speedZ[id];
  const age = ++scriptState(world).count[id];
  if (age > FLIGHT_TICS) return crash(world, id);
  if (age === DIVE_SOUND_TIC) playSound(world, Sound.CrashDive, id);
  if ((age & 3) === 0) spawn(world, id, Tile.Explosion);
  advance(world, id);
  runScript(world, id);
}

export const crashingAircraft: Behaviour = {
  tiles: [Tile.Helicopter, Tile.CrashingShip],
  spawn: startDive,
  tick: { [Status.Actor]: dive },
};
