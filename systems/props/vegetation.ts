/** Cacti, seaweed and plants grown in tanks. */
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { flingScrap, PULP } from "../effects/scrap.ts";
import { rememberPosition } from "../lists.ts";
import { Palette } from "../palettes.ts";
import { randomBelow } from "../random.ts";
import { Sound } from "../sounds.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import {
  becomes,
  becomeScenery,
  breakable,
  collapses,
  inOrder,
  obstacle,
  opens,
  placeObstacle,
  releases,
  shards,
  sounds,
  vanishes,
} from "./breakage.ts";

const STIFF_SEAWEED = [971, 972, 973, 975];
const SOFT_SEAWEED = 974;
const PLANT_TANK = 969;
const PLANT_TANK_BROKEN = 1003;

const SCORCHING = new TileSet([Tile.Blast, Tile.Rocket, Tile.LaserBolt, Tile.Hydrant, Tile.PipeBomb]);

function pulpCactus(world: World, id: number, by: number): void {
  const { sprite } = world;
  if (!SCORCHING.has(sprite.tile[by])) return;
  for (let left = 64; left > 0; left--) {
    const piece = flingScrap(world, id, PULP, sprite.sector[id]);
    sprite.z[piece] = sprite.z[id] - randomBelow(world, 48 << 8);
    sprite.palette[piece] = Palette.Green;
    rememberPosition(world, piece);
  }
  sprite.tile[id] = Tile.CactusBroken;
  opens(world, id);
}

function drops({ sprite }: World, id: number): void {
  sprite.z[id] += 16 << 8;
}

const fallsDown = inOrder(sounds(Sound.GlassBreak), drops, collapses, shards(5));

function knockDownTank(world: World, id: number, by: number): void {
  if (world.sprite.flags[id] & SpriteFlag.Blocking) fallsDown(world, id, by);
}

const dissolves = inOrder(releases(Tile.Smoke), vanishes);

export const VEGETATION: readonly Behaviour[] = [
  obstacle([Tile.Cactus], pulpCactus),
  { tiles: [Tile.CactusBroken], spawn: placeObstacle },
  obstacle(STIFF_SEAWEED, dissolves),
  { tiles: [SOFT_SEAWEED], spawn: becomeScenery, hit: dissolves },
  breakable([PLANT_TANK], becomes(PLANT_TANK_BROKEN), sounds(Sound.GlassBreak), shards(10)),
  breakable([PLANT_TANK_BROKEN], knockDownTank),
];
