/**
 * An unseen core that, once woken, throws out a globe of 128 sparks. Shooting a spark sets the globe spinning; after
 * eleven, the core drops and the sparks go out one by one.
 */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { cos, FULL_TURN, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import { clamp } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { TERMINAL_SPEED } from "../motion/gravity.ts";
import { stepX, stepY } from "../motion/move_sprite.ts";
import { random } from "../random.ts";
import { setLook } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { setMotion, setPosition, setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** The angle between neighbouring sparks, both round the globe and from pole to pole. */
const SPACING = 128;
const FULL_RADIUS = 64;
const LARGEST_SPARK = 64;
const HITS_SURVIVED = 10;
const COLLAPSE_TICS = 64;

const coreState = defineState(({ scratch, sprite }) => ({
  hasSparks: sprite.parameter,
  /** The angle that the globe turns by each tic. */
  spin: scratch.a,
  /** Each hit stops or restarts the globe's growth. */
  stunted: scratch.b,
  hits: scratch.c,
  collapseTics: scratch.d,
}));

const sparkState = defineState(({ scratch, sprite }) => ({
  core: sprite.owner,
  /** In steps of the spark's own speeds. */
  radius: scratch.a,
  /** Tics until it goes out, or 0 while the core stands. */
  lifeTics: scratch.b,
}));

function spawnCoreOrSpark(world: World, id: number, parent: number): void {
  if (parent === NONE) {
    world.sprite.flags[id] = SpriteFlag.Invisible;
    setStatus(world, id, Status.Asleep);
  } else {
    setSize(world, id, 1);
    setStatus(world, id, Status.Effect);
  }
}

function throwSparks(world: World, core: number): void {
  coreState(world).hasSparks[core] = 1;
  for (let latitude = QUARTER_TURN; latitude < 3 * QUARTER_TURN; latitude += SPACING) {
    for (let longitude = 0; longitude < FULL_TURN; longitude += SPACING) {
      const spark = spawn(world, core, Tile.ForceSphere);
      world.sprite.flags[spark] = SpriteFlag.Solid | SpriteFlag.Centered;
      world.sprite.clipDistance[spark] = 64;
      setMotion(world, spark, longitude, cos(latitude) >> 9, sin(latitude) >> 5);
    }
  }
}

function startCollapse(world: World, core: number): void {
  const { first, next } = world.byStatus;
  const spark = sparkState(world);
  for (let id = first[Status.Effect]; id !== NONE; id = next[id]) {
    if (spark.core[id] !== core || world.sprite.tile[id] !== Tile.ForceSphere) continue;
    spark.lifeTics[id] = 1 + (random(world) & (COLLAPSE_TICS - 1));
  }
  coreState(world).collapseTics[core] = COLLAPSE_TICS;
}

function collapse(world: World, id: number): void {
  const { sprite } = world;
  if (sprite.speedZ[id] < TERMINAL_SPEED) sprite.speedZ[id] += 192;
  sprite.z[id] = Math.min(sprite.z[id] + sprite.speedZ[id], world.sector.floorZ[sprite.sector[id]]);
  if (--coreState(world).collapseTics[id] === 0) deleteSprite(world, id);
}

function runCore(world: World, id: number): void {
  const core = coreState(world);
  if (!core.hasSparks[id]) throwSparks(world, id);
  if (core.collapseTics[id] > 0) collapse(world, id);
  else if (core.hits[id] > HITS_SURVIVED) startCollapse(world, id);
}

function runSpark(world: World, id: number): void {
  const { x, y, z, angle, speedZ, repeatX } = world.sprite;
  const spark = sparkState(world), { stunted, spin } = coreState(world);
  if (spark.lifeTics[id] > 0 && --spark.lifeTics[id] === 0) return deleteSprite(world, id);

  const core = spark.core[id];
  const growth = !stunted[core] && spark.radius[id] < FULL_RADIUS ? 1 : 0;
  const radius = spark.radius[id] += growth;
  const size = clamp(repeatX[id] + 3 * growth, 1, LARGEST_SPARK);
  setLook(world, id, (size >> 1) - 48, size);

  angle[id] += spin[core];
  const dx = stepX(world, id), dy = stepY(world, id);
  setPosition(world, id, x[core] + radius * dx, y[core] + radius * dy, z[core] + radius * speedZ[id]);
}

function burstSpark(world: World, id: number): void {
  const { spin, stunted, hits } = coreState(world);
  const core = sparkState(world).core[id];
  world.sprite.repeatX[id] = 0;
  spin[core] = 32;
  stunted[core] = stunted[core] ? 0 : 1;
  hits[core]++;
  spawn(world, id, Tile.Explosion);
}

export const forceSphere: Behaviour = {
  tiles: [Tile.ForceSphere],
  spawn: spawnCoreOrSpark,
  tick: { [Status.Actor]: runCore, [Status.Effect]: runSpark },
  hit: burstSpark,
};
