/** Draws a made-up level with made-up art, and notes the tiles that the 2D layer asks for. */
import { packTiles } from "../../engine/formats/art.ts";
import { loadPalette } from "../../engine/formats/palette.ts";
import { CpuRasterizer } from "../../engine/render/mod.ts";
import { createWorld } from "../../systems/create_world.ts";
import { DEFAULT_VIEW, Presenter, type ViewSettings } from "../../systems/present/mod.ts";
import { Tile } from "../../systems/tiles.ts";
import { filesOf, sampleLookup, samplePalette } from "../support/made_up_files.ts";
import { type Level, madeUpData, makeMap, play } from "../support/room.ts";

const SIDE = 8;
/** Each tile is one colour all over. */
export const colourOf = (tile: number) => 1 + tile % 250;

const tiles = packTiles(Array.from({ length: 4096 }, (_, tile) => {
  // A player whose body ends below their eye would stand on it.
  const height = tile === Tile.Player ? 10 * SIDE : SIDE;
  return { width: SIDE, height, pixels: new Uint8Array(SIDE * height).fill(colourOf(tile)) };
}));
const palette = loadPalette(filesOf({ "PALETTE.DAT": samplePalette(), "LOOKUP.DAT": sampleLookup() }));

export function easel(level: Level = {}) {
  const data = { ...madeUpData(level.script), tiles, palette }, presenter = new Presenter(data);
  const world = createWorld(data, makeMap(level), level.options, { report: () => {} });
  const { overlay } = presenter, drawTile = overlay.tile.bind(overlay);
  let drawn: { tile: number; x: number; y: number; shade: number; palette: number }[] = [];
  overlay.tile = (tile, x, y, shade = 0, palette = 0, ...rest) => {
    drawn.push({ tile, x, y, shade, palette });
    drawTile(tile, x, y, shade, palette, ...rest);
  };
  play(world, 60);

  /** By default, the hands alone. */
  function draw(settings: Partial<ViewSettings> = {}, fraction = 1) {
    drawn = [];
    presenter.present(world, 0, { ...DEFAULT_VIEW, hud: "weapon", crosshair: false, ...settings }, fraction);
    return drawn;
  }
  const pixels = () => new CpuRasterizer().draw(presenter.scene);
  return { world, player: world.players[0], presenter, draw, pixels };
}
