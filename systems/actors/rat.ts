/** A rat scurries in a wavering curve, and is gone the second time that it runs into something. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NO_CONTACT } from "../../engine/geometry/contact.ts";
import { EIGHTH_TURN, sin } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { fall } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { lowChance, random, randomAngle } from "../random.ts";
import { runScript } from "../scripts/run.ts";
import { Sound } from "../sounds.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const TOP_SPEED = 128;

const ratState = defineState(({ scratch }) => ({ bumps: scratch.a }));

function scurry(world: World, id: number): void {
  const { angle, speed } = world.sprite;
  const { bumps } = ratState(world);
  fall(world, id);
  if (advance(world, id) === NO_CONTACT) {
    if (lowChance(world, 3)) playSound(world, Sound.RatSqueak, id);
    const veer = sin(bumps[id] * EIGHTH_TURN) >> 11;
    angle[id] += veer + (random(world) & 31) - 15;
  } else {
    if (++bumps[id] > 1) return deleteSprite(world, id);
    angle[id] = randomAngle(world);
  }
  if (speed[id] < TOP_SPEED) speed[id] += 2;
  angle[id] += (random(world) & 3) - 6;
  runScript(world, id);
}

export const rat: Behaviour = { tiles: [Tile.Rat], tick: { [Status.Actor]: scurry } };
