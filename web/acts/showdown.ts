/** The first episode ends in no film, but in tiles that come and go over a picture. Times are counts of the 120 Hz clock. */
import type { TileMetrics } from "../../engine/formats/tile_metrics.ts";
import { Sound } from "../../systems/sounds.ts";
import type { Placing } from "../picture.ts";

export const SHOWDOWN_TILE = 3260;

const BOSS_TAUNT = 230;
const RETORT = 56;
/** The top left corners of the picture, of the boss's chest and of the shot. */
const PICTURE_AT = [0, 50] as const;
const CHEST_AT = [176, 59] as const;
const SHOT_AT = [86, 59] as const;

const BREATH_CLOCK = 30;
const BREATH_TILES = [3261, 3262, 3261, undefined];
const BREATH_HELD_FROM = 450;
const SHOT_OVER = 750;

/** From each time on, this tile shows. */
const SHOT_TILES: readonly (readonly [from: number, tile: number | undefined])[] = [
  [390, 3263],
  [510, undefined],
  [610, 3264],
  [650, 3265],
  [680, 3266],
  [710, 3267],
  [740, 3268],
];

export const SHOWDOWN_CUES: readonly (readonly [at: number, sound: number])[] = [
  [BREATH_CLOCK, BOSS_TAUNT],
  [650, Sound.ShotgunFire],
  [650, Sound.Squish],
  [SHOT_OVER, RETORT],
];

export function showdownAt({ width, height }: TileMetrics, clock: number): Placing[] {
  const place = (tile: number | undefined, [left, top]: readonly [number, number]): Placing[] =>
    tile === undefined ? [] : [[tile, left + (width[tile] >> 1), top + (height[tile] >> 1)]];
  const isBreathing = clock < BREATH_HELD_FROM || clock >= SHOT_OVER;
  return [
    ...place(SHOWDOWN_TILE, PICTURE_AT),
    ...place(SHOT_TILES.findLast(([from]) => clock >= from)?.[1], SHOT_AT),
    ...place(isBreathing ? BREATH_TILES[Math.floor(clock / BREATH_CLOCK) % BREATH_TILES.length] : undefined, CHEST_AT),
  ];
}
