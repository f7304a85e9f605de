/** Things that leak water or steam once they are broken. */
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { USABLE } from "../standables/standable.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { becomes, breakable, inOrder, obstacle, opens, releases, sounds } from "./breakage.ts";

const HYDRANT_BROKEN = 950;

const PIPES: readonly (readonly [whole: number, burst: number])[] = [
  [619, 617],
  [616, 633],
  [618, 700],
  [996, 997],
  [994, 1005],
  [995, 1260],
];

function installToilet({ sprite }: World, id: number): void {
  sprite.lotag[id] = USABLE;
  sprite.flags[id] |= SpriteFlag.Solid;
  sprite.clipDistance[id] = 8;
  sprite.owner[id] = id;
}

function mayFlip(world: World, id: number): void {
  if (random(world) & 1) world.sprite.flags[id] |= SpriteFlag.FlipX;
}

function ventsSteam(world: World, id: number): void {
  const { sprite } = world;
  const steam = spawn(world, id, Tile.Steam);
  sprite.z[steam] = world.sector.floorZ[sprite.sector[id]] - (32 << 8);
}

const gushes = releases(Tile.WaterJet);

function toilet(whole: number, broken: number, sound: number): Behaviour {
  return { tiles: [whole], spawn: installToilet, hit: inOrder(becomes(broken), mayFlip, opens, gushes, sounds(sound)) };
}

export const PLUMBING: readonly Behaviour[] = [
  toilet(Tile.Toilet, Tile.ToiletBroken, Sound.GlassBreak),
  toilet(Tile.Urinal, Tile.UrinalBroken, Sound.HeavyGlassBreak),
  obstacle([Tile.Hydrant], becomes(HYDRANT_BROKEN), gushes, sounds(Sound.HeavyGlassBreak)),
  breakable(tileRange(Tile.Fountain, 4), becomes(Tile.FountainBroken), gushes),
  ...PIPES.map(([whole, burst]) => obstacle([whole], becomes(burst), ventsSteam)),
];
