/** A slimer swallows a foot soldier that it touches: it swells round the victim, then shrinks back. */
import { NONE } from "../../../engine/formats/columns.ts";
import { cos, sin } from "../../../engine/math/angle.ts";
import { fall } from "../../motion/gravity.ts";
import { flatDistance } from "../../proximity.ts";
import { chance, random } from "../../random.ts";
import { setPosition, setSize } from "../../sprites.ts";
import { TileSet } from "../../tile_tables.ts";
import { Tile } from "../../tiles.ts";
import type { World } from "../../world.ts";
import { SlimerPhase, slimerState, SlimerTile } from "./state.ts";

const EDIBLE = new TileSet([Tile.Trooper, Tile.Enforcer, Tile.PigCop, Tile.Protector]);

const REACH = 768;
const REACH_Z = 32 << 8;

/** Now and then looks for a meal in `sector`, and gives whether it found one. */
export function seizePrey(world: World, id: number, sector: number): boolean {
  if (!chance(world, 32)) return false;
  const { sprite, bySector } = world;
  for (let other = bySector.first[sector]; other > NONE; other = bySector.next[other]) {
    if (!EDIBLE.has(sprite.tile[other])) continue;
    if (flatDistance(world, id, other) >= REACH || Math.abs(sprite.z[id] - sprite.z[other]) >= REACH_Z) continue;
    const { phase, pulse, prey } = slimerState(world);
    phase[id] = SlimerPhase.Swallowing;
    pulse[id] = 0;
    prey[id] = other;
    return true;
  }
  return false;
}

export function swallow(world: World, id: number): void {
  const { x, y, z, angle, speed, tile, repeatX, repeatY } = world.sprite;
  const slimer = slimerState(world);
  const prey = slimer.prey[id];
  fall(world, id);
  speed[prey] = 0;
  setPosition(world, id, x[prey] + (cos(angle[prey]) >> 11), y[prey] + (sin(angle[prey]) >> 11), z[prey]);
  tile[id] = SlimerTile.Swallowing + (world.game.ticRandom & 1);
  if (repeatY[id] < 64) {
    repeatY[id] += 2;
  } else if (repeatX[id] < 32) {
    repeatX[id] += 4;
  } else {
    // With no width it is deleted, and nobody scores the kill.
    repeatX[prey] = 0;
    slimer.phase[id] = SlimerPhase.Digesting;
  }
}

export function digest(world: World, id: number): void {
  const { tile, repeatX, repeatY } = world.sprite;
  fall(world, id);
  tile[id] = SlimerTile.Digesting;
  if (repeatX[id] > 32) repeatX[id] -= random(world) & 7;
  if (repeatY[id] > 16) {
    repeatY[id] -= random(world) & 7;
  } else {
    setSize(world, id, 40, 16);
    slimerState(world).phase[id] = SlimerPhase.OnFloor;
  }
}
