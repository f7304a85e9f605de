/** Wall tiles that animate or break. */
import { TileMap, tileRange, TileSet } from "../tile_tables.ts";

/** Monitors that show a picture, with a burst of static now and then. */
export const SCREENS = new TileSet([...tileRange(263, 5), ...tileRange(271, 5), 4120, 4123, 4125, 4127, 4128, 4129]);

export const FIRST_STATIC = 268;
export const STATIC = new TileSet(tileRange(FIRST_STATIC, 3));

const [FIXED_PIN_UP, ...SCREEN_PIN_UPS] = [1280, 1289, 1298];
export const PIN_UPS = new TileSet([FIXED_PIN_UP, ...SCREEN_PIN_UPS]);

const NEWS_SCREEN = 806;
const FILM_SCREEN = 3370;
export const BREAKABLE_SCREENS = new TileSet([
  ...SCREENS.tiles,
  ...STATIC.tiles,
  ...SCREEN_PIN_UPS,
  NEWS_SCREEN,
  FILM_SCREEN,
]);

export const BROKEN_SCREENS: readonly number[] = tileRange(357, 3);

/** The tile after each is the same light, broken. */
export const LIGHTS = new TileSet([120, 122, 124, 701, 703, 705]);

export const CASH_MACHINE = 867;
export const CASH_MACHINE_BROKEN = 888;

/** What each kind of panel looks like once it is broken. */
export const BROKEN_PANELS = new TileMap<number>([
  // Control panels
  [[293, 4130, 4131, 4132, 4133], 363],
  [297, 362],
  [299, 4147],
  [301, 360],
  [305, 361],
  [306, 4145],
  [307, 4144],
  ...[4134, 4136, 4138, 4140, 4142].map((tile) => [tile, tile + 1] as const),
  // Vending machines and a shop's shelf
  [1212, 1214],
  [1215, 1217],
  [4181, 4203],
]);
