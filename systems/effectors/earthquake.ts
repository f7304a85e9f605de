/** Ground that shifts and tilts once, when a master switch says so; and spots that shed debris in any quake. */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { sign } from "../../engine/math/fixed.ts";
import { playSound } from "../cues.ts";
import { throwScrap } from "../effects/scrap.ts";
import { stepX, stepY } from "../motion/move_sprite.ts";
import { random } from "../random.ts";
import { isStandingIn, shiftPlayer } from "../sectors/occupants.ts";
import { Sound } from "../sounds.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind } from "./effector.ts";
import { slideSprite } from "./riders.ts";
import { moveShape, recordShape } from "./shape.ts";

const DURATION = 96;
const DRIFT_SPEED = 3;
const TILT_STEP = 16;
const TREMOR_INTERVAL = 32;
const FIRST_TREMOR = 8;
const TREMOR_TICS = 48;

const quakeState = defineState(({ scratch }) => ({
  /** 0 until it starts. */
  tics: scratch.a,
  finalSlope: scratch.f,
}));

/** The map shows the ground as it ends up. */
function setUp(world: World, id: number, sector: number): void {
  recordShape(world, id, sector);
  quakeState(world).finalSlope[id] = world.sector.floorSlope[sector];
  world.sector.floorSlope[sector] = 0;
}

function tick(world: World, id: number, sector: number): void {
  const quake = quakeState(world), { floorSlope } = world.sector;
  if (quake.tics[id] <= 0) return;
  world.sprite.speed[id] = DRIFT_SPEED;
  if (++quake.tics[id] > DURATION) return deleteSprite(world, id);
  if (quake.tics[id] % TREMOR_INTERVAL === FIRST_TREMOR) {
    world.game.quakeTics = TREMOR_TICS;
    for (const player of world.players) playSound(world, Sound.Earthquake, player.id, player.number);
  }
  const tiltLeft = quake.finalSlope[id] - floorSlope[sector];
  floorSlope[sector] += Math.abs(tiltLeft) < TILT_STEP / 2 ? tiltLeft : sign(tiltLeft) * TILT_STEP;
  carryAll(world, sector, stepX(world, id), stepY(world, id));
  moveShape(world, id);
}

function carryAll(world: World, sector: number, dx: number, dy: number): void {
  for (const player of world.players) if (isStandingIn(player, sector)) shiftPlayer(player, dx, dy);
  for (let id = world.bySector.first[sector], following; id > NONE; id = following) {
    following = world.bySector.next[id];
    if (world.sprite.tile[id] !== Tile.Effector) slideSprite(world, id, dx, dy);
  }
}

export const earthquake: Effector = { kinds: [EffectorKind.Earthquake], setUp, tick };

function shedDebris(world: World, id: number): void {
  if (world.game.quakeTics > 0 && (random(world) & 7) === 0) throwScrap(world, id, 1);
}

export const quakeDebris: Effector = { kinds: [EffectorKind.QuakeDebris], tick: shedDebris };
