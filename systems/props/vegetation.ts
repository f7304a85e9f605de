/** Cacti, seaweed and plants grown in tanks. */
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { burstIntoPulp } from "../effects/scrap.ts";
import { Palette } from "../palettes.ts";
import { Sound } from "../sounds.ts";
import { SCORCHING } from "../tile_groups.ts";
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

function pulpCactus(world: World, id: number, by: number): void {
  const { sprite } = world;
  if (!SCORCHING.has(sprite.tile[by])) return;
  burstIntoPulp(world, id, 64, Palette.Green);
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
