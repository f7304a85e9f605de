/** Bottles, crockery, lamps and statues. */
import type { Behaviour } from "../behaviour.ts";
import { shatterStatue } from "../effects/glass.ts";
import { hangLight } from "../effects/neon.ts";
import { scatterPaper } from "../effects/paper.ts";
import { random, randomAngle } from "../random.ts";
import { Sound } from "../sounds.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { breakable, inOrder, obstacle, shards, sounds, vanishes } from "./breakage.ts";

const BOTTLES = [...tileRange(954, 4), ...tileRange(1012, 3), ...tileRange(1158, 9)];
const PLATES = [768, 769, 774, 779, 792];
const SEATING_SIGN = 716;
const VASE = 765;
const FLASK = 1025;
const TIP_JAR = 1157;

function spins(world: World, id: number): void {
  world.sprite.angle[id] = randomAngle(world);
}

function spillsMoney(world: World, id: number): void {
  scatterPaper(world, id, Tile.Money, 4 + (random(world) & 3));
}

function crumbles(world: World, id: number): void {
  shatterStatue(world, id, 40);
}

const smashes = inOrder(sounds(Sound.GlassBreak), spins, shards(8), vanishes);

export const GLASSWARE: readonly Behaviour[] = [
  obstacle([...BOTTLES, ...PLATES, SEATING_SIGN], smashes),
  obstacle([TIP_JAR], spillsMoney, smashes),
  obstacle([VASE], shards(40), smashes),
  obstacle([FLASK], sounds(Sound.GlassBreak), shards(10), vanishes),
  breakable([Tile.Statue, Tile.StatueLit], crumbles, sounds(Sound.HeavyGlassBreak), smashes),
  breakable([Tile.FountainBroken], smashes),
  { tiles: [Tile.DomeLight], spawn: hangLight, hit: smashes },
];
