/** Paper that the wind blows along until it meets something. */
import { deleteSprite } from "../../components/entities.ts";
import { NO_CONTACT } from "../../engine/geometry/contact.ts";
import type { Behaviour } from "../behaviour.ts";
import { fall } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { random, randomAngle } from "../random.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { standable } from "./standable.ts";

const GUST = 256;
const TOP_SPEED = 48;

function setUp(world: World, id: number): void {
  world.sprite.angle[id] = randomAngle(world);
  setSize(world, id, 24);
}

function tick(world: World, id: number): void {
  const { speed, speedZ } = world.sprite;
  if (speed[id] === 0) speed[id] = 1;
  if (advance(world, id) !== NO_CONTACT) return deleteSprite(world, id);
  fall(world, id);
  if (random(world) & 1) speedZ[id] -= GUST;
  if (Math.abs(speed[id]) < TOP_SPEED) speed[id] += random(world) & 3;
}

export const litter: Behaviour = standable([Tile.Litter], setUp, tick);
