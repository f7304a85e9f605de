/** Chooses art for every tile that is left, from its shape and from the theme of the tiles around it. */
import { hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { PROPS } from "../sprites/props.ts";
import { TEXTURES as T } from "../textures/mod.ts";
import type { TileSheet } from "./tile_sheet.ts";
import type { TileSize } from "./tile_sizes.ts";

interface Theme {
  /** The theme holds for tiles below this. */
  readonly end: number;
  /** For square tiles, which maps lay on floors and ceilings as well as walls. */
  readonly square: readonly Painter[];
  readonly upright: readonly Painter[];
}

const INDUSTRY = {
  square: [T.steelPlate, T.darkPlate, T.treadPlate, T.whitePlate, T.rustyTread, T.darkConcrete],
  upright: [
    T.greyPanels,
    T.darkPanels,
    T.palePanels,
    T.olivePanels,
    T.pipes,
    T.cyanStripWall,
    T.steelPlate,
    T.tinSheet,
  ],
};
const TOWN = {
  square: [T.concrete, T.flagstones, T.quayStone, T.pavement, T.stucco, T.greyBrick, T.decking, T.cobbles],
  upright: [T.redBrick, T.brownBrick, T.paleBrick, T.formwork, T.officeWall, T.hotelWall, T.boards, T.quayStone],
};
const REEF = { square: [T.coral, T.seaCliff, T.kelp], upright: [T.kelp, T.seaCliff] };

const THEMES: readonly Theme[] = [
  { end: 700, ...INDUSTRY },
  { end: 1097, ...TOWN },
  { end: 1154, ...REEF },
  { end: 4096, ...TOWN },
  { end: 4180, ...INDUSTRY },
  { end: Infinity, ...TOWN },
];

const BANNERS = [T.harbourSign, T.customsSign, T.pumpSign, T.tramSign, T.cannerySign];
const PLACARDS = [T.notice, T.dangerSign, T.openSign, T.sunsetPoster, T.ferryPoster];

/** Only a tile whose sides are powers of two repeats cleanly, so the others are signs and sprites. */
const repeats = (side: number): boolean => (side & (side - 1)) === 0;

function candidates(tile: number, { width, height }: TileSize): readonly Painter[] {
  const { square, upright } = THEMES.find(({ end }) => tile < end)!;
  if (Math.min(width, height) < 12) return [T.trim];
  if (width >= height * 3 && height <= 32) return repeats(width) && repeats(height) ? [T.trim] : BANNERS;
  if (repeats(width) && repeats(height)) return width === height ? square : upright;
  if (height >= 120) return upright;
  if (width % 8 === 0 && height % 8 === 0) {
    return width > height * 1.4 ? PLACARDS : [T.sunsetPoster, T.ferryPoster, T.radar];
  }
  if (height > width * 1.6) return [PROPS.pottedFern, PROPS.buoy];
  return width > height * 1.4 ? PLACARDS : [PROPS.crate, PROPS.urn];
}

export function addStandIns(sheet: TileSheet): void {
  for (const [tile, size] of sheet.sizes) {
    const choices = candidates(tile, size);
    // The frames of an animation all get the same picture, or it would flicker.
    if (!sheet.tiles[tile]) sheet.paint(choices[Math.floor(hash(tile) * choices.length)], [tile, tile + size.frames]);
  }
}
