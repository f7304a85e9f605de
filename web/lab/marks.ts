/** Rays, the autoaim cone and blast bands, as lines in the map's own space. */
import { NONE } from "../../engine/formats/columns.ts";
import type { RayHit } from "../../engine/geometry/ray.ts";
import { distance3d } from "../../engine/math/distance.ts";
import { RADIANS_PER_ANGLE } from "../../engine/render/mod.ts";
import type { Observer } from "../../lab/runner.ts";
import { AUTOAIM_ANGLE, findTarget, NEAREST } from "../../systems/combat/autoaim.ts";
import { halfHeight } from "../../systems/sprites.ts";
import { BLOOD_SPLATS } from "../../systems/tile_groups.ts";
import type { Shot } from "../../systems/weapons/shot.ts";
import type { World } from "../../systems/world.ts";
import type { Line, Point } from "../wireframe.ts";

/** A line stays for this many tics. */
const LIFETIME = 45;
/** Enough for minutes of fighting to be seen again after a rewind. */
const MOST_LINES = 8192;
const CONE_LENGTH = 16384;
const RING_POINTS = 48;
const BAND_COLOURS = ["#ff4d4d", "#ff9f40", "#ffe14d"];
const CONE_COLOUR = "#5cf2a0";

/** The lines of what has happened, by tic. */
export class Marks implements Observer {
  #lines: (Line & { readonly tic: number; readonly kind: "ray" | "band" })[] = [];

  constructor(private readonly world: World) {}

  recent(wanted: "ray" | "band"): Line[] {
    const now = this.world.game.tic;
    return this.#lines.filter(({ tic, kind }) => kind === wanted && tic <= now && tic > now - LIFETIME);
  }

  ticStarts(): void {
    this.#lines = this.#lines.filter(({ tic }) => tic <= this.world.game.tic).slice(-MOST_LINES);
  }

  aimed({ x, y, z, player, tile }: Shot, hit?: RayHit): void {
    if (!hit || hit.sector === NONE || BLOOD_SPLATS.has(tile)) return;
    const points: Point[] = [[x, y, z], [hit.x, hit.y, hit.z]];
    this.#lines.push({ kind: "ray", tic: this.world.game.tic, colour: player ? "#5cd6ff" : "#ff7ad9", points });
  }

  /** The bands are not round, because the game measures distance roughly. */
  blasted(source: number, radius: number): void {
    const { sprite: { x, y, z }, game: { tic } } = this.world, scale = 1 << 16;
    BAND_COLOURS.forEach((colour, band) => {
      const points = Array.from({ length: RING_POINTS + 1 }, (_, place): Point => {
        const turn = 2 * Math.PI * place / RING_POINTS, dx = scale * Math.cos(turn), dy = scale * Math.sin(turn);
        const share = radius * (band + 1) / BAND_COLOURS.length / distance3d(dx, dy, 0);
        return [x[source] + dx * share, y[source] + dy * share, z[source]];
      });
      this.#lines.push({ kind: "band", tic, colour, points });
    });
  }
}

/** An upright frame round an entity, square to the first player's view. */
export function frameOf(world: World, id: number, colour: string): Line {
  const { x, y, z, tile, repeatX } = world.sprite, turn = world.players[0].angle * RADIANS_PER_ANGLE;
  const half = Math.max(world.tiles.width[tile[id]] * repeatX[id] / 10, 32), top = z[id] - 2 * halfHeight(world, id);
  const corner = (side: number, height: number): Point => {
    return [x[id] - side * half * Math.sin(turn), y[id] + side * half * Math.cos(turn), height];
  };
  return { colour, points: [corner(-1, z[id]), corner(1, z[id]), corner(1, top), corner(-1, top), corner(-1, z[id])] };
}

/** The cone on the floor, and a frame round what it has found. */
export function coneOf(world: World): Line[] {
  const [player] = world.players, target = findTarget(world, player, player.id);
  const edge = (side: number, reach: number): Point => {
    const turn = (player.angle + side * AUTOAIM_ANGLE) * RADIANS_PER_ANGLE;
    return [player.x + reach * Math.cos(turn), player.y + reach * Math.sin(turn), player.floorZ];
  };
  const cone = {
    colour: CONE_COLOUR,
    points: [edge(-1, CONE_LENGTH), edge(-1, NEAREST), edge(1, NEAREST), edge(1, CONE_LENGTH)],
  };
  return target === NONE ? [cone] : [cone, frameOf(world, target, CONE_COLOUR)];
}
