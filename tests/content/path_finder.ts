/** Finds a way across a level on foot, by asking the engine's own clipping where a player can step. */
import type { Player } from "../../components/player.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { clipMove } from "../../engine/geometry/clip_move.ts";
import { NO_CONTACT } from "../../engine/geometry/contact.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import { textureTile } from "../../content/textures/mod.ts";
import { isEnemy } from "../../systems/sprites.ts";
import type { World } from "../../systems/world.ts";

export interface Place {
  x: number;
  y: number;
  sector: number;
}

interface Node extends Place {
  cost: number;
  estimate: number;
  before?: Node;
}

const PLAYER_RADIUS = 164;
const CELL = 256, RADIUS = 230, EYE = 40 << 8, STEP_GAP = 21 << 8, HEAD_GAP = 4 << 8;
const HAZARDS = [textureTile("slime"), textureTile("lava")];
const MOVES = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];

function search(world: World, from: Player, goalX: number, goalY: number) {
  const open: Node[] = [{ x: from.x, y: from.y, sector: from.sector, cost: 0, estimate: 0 }], seen = new Set<number>();
  for (let node = open.pop(); node; node = open.pop()) {
    if (Math.hypot(goalX - node.x, goalY - node.y) < CELL * 1.2) return node;
    // A player may stand on a ledge while their middle is over the drop.
    const z = Math.min(floorZAt(world, node.sector, node.x, node.y) - EYE, node.cost < 2 * CELL ? from.z : Infinity);
    for (const [stepX, stepY] of MOVES) {
      const x = (Math.round(node.x / CELL) + stepX) * CELL, y = (Math.round(node.y / CELL) + stepY) * CELL;
      const key = x / CELL * 4096 + y / CELL;
      if (seen.has(key)) continue;
      const [dx, dy] = [x - node.x, y - node.y];
      const moved = clipMove(
        world,
        node.x,
        node.y,
        z,
        node.sector,
        dx << 14,
        dy << 14,
        node.cost < 2 * CELL ? PLAYER_RADIUS : RADIUS,
        HEAD_GAP,
        STEP_GAP,
        ClipMask.Movement,
      );
      if (moved.contact !== NO_CONTACT || moved.sector < 0) continue;
      seen.add(key);
      const cost = node.cost + Math.hypot(dx, dy) * (HAZARDS.includes(world.sector.floorTile[moved.sector]) ? 30 : 1);
      const next = {
        x,
        y,
        sector: moved.sector,
        cost,
        estimate: cost + Math.hypot(goalX - x, goalY - y),
        before: node,
      };
      open.splice(open.findLastIndex(({ estimate }) => estimate > next.estimate) + 1, 0, next);
    }
  }
}

/** The places along the way, last first, or undefined if there is none. Enemies and the player do not bar it. */
export function findPath(world: World, from: Player, goalX: number, goalY: number) {
  const { flags } = world.sprite, saved = flags.slice();
  flags.forEach((_, id) => {
    if (isEnemy(world, id) || id === world.players[0].id) flags[id] &= ~SpriteFlag.Blocking;
  });
  const end = search(world, from, goalX, goalY), path: Place[] = [];
  flags.set(saved);
  for (let node = end; node; node = node.before) path.push(node);
  return end && path;
}
