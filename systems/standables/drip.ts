/** A drop that falls. One that the map placed starts again from the top; one from a wound or a thaw falls once. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { fall } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { angleToPlayer } from "../proximity.ts";
import { random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { hide, standable } from "./standable.ts";

const SIZE = 24;

const dripState = defineState(({ sprite, scratch }) => ({
  topZ: scratch.a,
  waitTics: scratch.b,
  silent: sprite.hitag,
}));

function setUp(world: World, id: number, parent: number): void {
  const { sprite } = world, drip = dripState(world);
  if (parent === NONE) {
    drip.topZ[id] = sprite.z[id] += 4 << 8;
    drip.waitTics[id] = random(world) & 127;
  } else if (sprite.status[parent] === Status.Player || sprite.status[parent] === Status.Actor) {
    spurt(world, id, sprite.palette[parent] === Palette.Frozen);
  }
  setSize(world, id, SIZE);
}

function spurt(world: World, id: number, melting: boolean): void {
  const { sprite } = world;
  sprite.shade[id] = 32;
  if (!melting) sprite.palette[id] = Palette.Red;
  sprite.z[id] -= melting ? 13 << 8 : 18 << 8;
  sprite.angle[id] = angleToPlayer(world, id, world.players[0]);
  sprite.speed[id] = 48 - (random(world) & 31);
  advance(world, id);
}

function tick(world: World, id: number): void {
  const { sprite } = world, { waitTics } = dripState(world);
  if (waitTics[id] !== 0) {
    if (--waitTics[id] === 0) sprite.flags[id] &= ~SpriteFlag.Invisible;
    return;
  }
  fall(world, id);
  advance(world, id);
  if (sprite.speed[id] > 0) sprite.speed[id] -= 2;
  if (sprite.speedZ[id] === 0) land(world, id);
}

function land(world: World, id: number): void {
  const { sprite } = world, drip = dripState(world);
  hide(world, id);
  if (sprite.palette[id] !== Palette.Red && drip.silent[id] === 0) playSound(world, Sound.Drip, id);
  if (readOrZero(sprite.tile, sprite.owner[id]) !== Tile.Drip) return deleteSprite(world, id);
  world.body.previousZ[id] = sprite.z[id] = drip.topZ[id];
  drip.waitTics[id] = 48 + (random(world) & 31);
}

function setUpSplash(world: World, id: number): void {
  setSize(world, id, SIZE);
}

export const drips: readonly Behaviour[] = [
  standable([Tile.Drip], setUp, tick),
  standable([Tile.DripSplash], setUpSplash),
];
