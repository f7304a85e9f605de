/** A slimer's round: along the floor, up to the ceiling, along that, and down again. */
import type { Player } from "../../../components/player.ts";
import { SpriteFlag, SurfaceFlag } from "../../../engine/formats/map_flags.ts";
import { cos, sin } from "../../../engine/math/angle.ts";
import { playSound } from "../../cues.ts";
import { fall } from "../../motion/gravity.ts";
import { advance } from "../../motion/move_sprite.ts";
import { chance, random } from "../../random.ts";
import { Sound } from "../../sounds.ts";
import { setSize } from "../../sprites.ts";
import type { World } from "../../world.ts";
import { turnToPlayer } from "../senses.ts";
import { SlimerPhase, slimerState, SlimerTile } from "./state.ts";

/** Faster than this it has been thrown, and only skids. */
const TOP_SPEED = 96;

/** In z units. */
const TALLEST_ROOM = 192 << 8;
const HANGING_DEPTH = 16 << 8;
const GRIP_DEPTH = 24 << 8;
const LANDING_HEIGHT = 8 << 8;

function creep(world: World, id: number, player: Player, underSky: boolean): void {
  const { sprite, body } = world;
  const { phase, pulse } = slimerState(world);
  if (world.game.tic & 1) advance(world, id);
  if (sprite.speed[id] > TOP_SPEED) {
    sprite.speed[id] -= 2;
    return;
  }
  sprite.speed[id] = 64 - (cos(pulse[id]) >> 9);
  sprite.angle[id] += turnToPlayer(world, id, player) >> 3;
  setSize(world, id, 36 + (cos(pulse[id]) >> 11), 16 + (sin(pulse[id]) >> 13));

  if (chance(world, 4) && !underSky && Math.abs(body.floorZ[id] - body.ceilingZ[id]) < TALLEST_ROOM) {
    sprite.speedZ[id] = 0;
    phase[id] = phase[id] === SlimerPhase.OnFloor ? SlimerPhase.Rising : SlimerPhase.Dropping;
  }
}

/** Gives false if it has lost its grip on the ceiling. */
function holdOn(world: World, id: number, underSky: boolean): boolean {
  const { sprite } = world;
  const { phase } = slimerState(world);
  if (phase[id] === SlimerPhase.OnFloor) {
    // The art shows it hanging.
    sprite.flags[id] |= SpriteFlag.FlipY;
    fall(world, id);
    return true;
  }
  sprite.speedZ[id] = 0;
  if (!underSky && sprite.z[id] <= world.body.ceilingZ[id] + GRIP_DEPTH) return true;
  sprite.z[id] += 8 << 8;
  phase[id] = SlimerPhase.Dropping;
  return false;
}

function elongate({ sprite }: World, id: number, tallest: number): void {
  if (sprite.repeatY[id] < tallest) sprite.repeatY[id] += 8;
  if (sprite.repeatX[id] > 8) sprite.repeatX[id] -= 4;
}

function arrive(world: World, id: number, z: number, phase: number): void {
  world.sprite.z[id] = z;
  world.sprite.speed[id] = 0;
  slimerState(world).phase[id] = phase;
}

function rise(world: World, id: number): void {
  const { sprite } = world;
  sprite.tile[id] = SlimerTile.Crawling;
  elongate(world, id, 40);
  if (sprite.speedZ[id] > -3072) sprite.speedZ[id] -= 348;
  sprite.z[id] += sprite.speedZ[id];
  const hangingZ = world.body.ceilingZ[id] + HANGING_DEPTH;
  if (sprite.z[id] < hangingZ) arrive(world, id, hangingZ, SlimerPhase.OnCeiling);
}

function drop(world: World, id: number): void {
  const { sprite } = world;
  sprite.tile[id] = SlimerTile.Dropping;
  fall(world, id);
  const landingZ = world.body.floorZ[id] - LANDING_HEIGHT;
  if (sprite.z[id] <= landingZ) return elongate(world, id, 36);
  setSize(world, id, sprite.repeatX[id] + 2, sprite.repeatY[id] - 4);
  arrive(world, id, landingZ, SlimerPhase.OnFloor);
}

export function roam(world: World, id: number, sector: number, player: Player): void {
  const { phase } = slimerState(world);
  if (phase[id] === SlimerPhase.OnFloor || phase[id] === SlimerPhase.OnCeiling) {
    const underSky = (world.sector.ceilingFlags[sector] & SurfaceFlag.Sky) !== 0;
    world.sprite.tile[id] = SlimerTile.Crawling;
    if ((random(world) & 511) === 0) playSound(world, Sound.SlimerRoam, id);
    if (!holdOn(world, id, underSky)) return;
    creep(world, id, player, underSky);
  }
  if (phase[id] === SlimerPhase.Rising) rise(world, id);
  else if (phase[id] === SlimerPhase.Dropping) drop(world, id);
}
