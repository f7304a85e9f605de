/** A made-up map, art and palette in which every pixel says where it came from. */
import { type ArtTile, packTiles, TRANSPARENT } from "../../engine/formats/art.ts";
import { EXTRA_COLORS, type Palette } from "../../engine/formats/palette.ts";
import { TileAnimation } from "../../engine/formats/tile_metrics.ts";
import { createBoard } from "../../engine/geometry/board.ts";
import { Atlas, CpuRasterizer, type Frame, Overlay, Scene, View, ViewBuilder } from "../../engine/render/mod.ts";
import { Piece } from "../../engine/render/raster/cpu/piece.ts";
import { PaintFlag } from "../../engine/render/scene/paint.ts";
import { ramp, twoRoomMap } from "../support/made_up_files.ts";

/** An index is 16 times a hue, plus its darkness. Tiles 1 to 9 are plain, in the hue of their number. */
export const hue = (index: number) => index >> 4;
export const darkness = (index: number) => index & 15;

export const Art = {
  Wall: 1,
  Floor: 2,
  Ceiling: 3,
  FarWall: 4,
  Sprite: 5,
  OtherSprite: 6,
  /** Hues 10, 11 over 12, 13. */
  Quarters: 10,
  /** Hue 14, with a hole in the middle. */
  Ring: 11,
  /** No two neighbouring texels are alike, and neither side is a power of two. */
  Noise: 12,
  /** Hue 7, then 8, changing every 16 counts of the clock. */
  Blinking: 13,
  Mirror: 15,
  Missing: 16,
} as const;

export function drawnTile(width: number, height: number, texel: (x: number, y: number) => number): ArtTile {
  const pixels = Uint8Array.from({ length: width * height }, (_, at) => texel(Math.floor(at / height), at % height));
  return { width, height, pixels };
}

export const plainTile = (hue: number) => drawnTile(64, 64, () => 16 * hue);

export const STUDIO_ART: (ArtTile | undefined)[] = [
  ...Array.from({ length: 10 }, (_, hue) => plainTile(hue)),
  drawnTile(64, 64, (x, y) => 16 * (10 + (x >> 5) + 2 * (y >> 5))),
  drawnTile(64, 64, (x, y) => Math.max(Math.abs(x - 31.5), Math.abs(y - 31.5)) < 16 ? TRANSPARENT : 16 * 14),
  drawnTile(48, 80, (x, y) => 16 + (x * 37 + y * 101 + x * y) % 224),
  { ...plainTile(7), frames: 1, animation: TileAnimation.Forward, speed: 4 },
  plainTile(8),
  plainTile(9),
];

const table = (length: number, entry: (row: number, index: number) => number) =>
  Uint8Array.from({ length }, (_, at) => entry(at >> 8, at & 255));

/** A blend has the hue of what is behind, and the hue of what is in front as its darkness. Swap 1 adds a hue. */
export const STUDIO_PALETTE: Palette = {
  colors: ramp(768, 61),
  shadeCount: 32,
  shades: table(32 * 256, (shade, index) => index & 0xf0 | Math.min(15, darkness(index) + shade)),
  blend: table(65536, (behind, front) => behind & 0xf0 | hue(front)),
  swaps: new Map([[1, table(256, (_, index) => index + 16)]]),
  extraColors: Object.fromEntries(
    EXTRA_COLORS.map((name, index) => [name, new Uint8Array(768).fill(index + 1)]),
  ) as unknown as Palette["extraColors"],
};

const atlas = new Atlas(packTiles(STUDIO_ART), STUDIO_PALETTE);

/** The wall between the rooms, from the west; and the east room's far wall. */
export const DOORWAY = 1;
export const FAR_WALL = 5;

/** Two rooms of 4,096 units, and an eye in the middle of the west one that looks east. Both sprites are hidden. */
export function createStudio(width = 160, height = 120) {
  const board = createBoard(twoRoomMap(), atlas.tiles), { sector, wall, sprite } = board;
  sector.floorTile.fill(Art.Floor);
  sector.ceilingTile.fill(Art.Ceiling);
  wall.tile.fill(Art.Wall)[FAR_WALL] = Art.FarWall;
  wall.repeatX.fill(8);
  wall.repeatY.fill(4);
  const view = Object.assign(new View(), { x: 2048, y: 2048, z: -16384, visibility: 0, mirrorTile: Art.Mirror });
  const scene = new Scene(atlas), builder = new ViewBuilder(scene), overlay = new Overlay(scene);
  const rasterizer = new CpuRasterizer();

  function build() {
    scene.begin(width, height);
    builder.draw(board, view);
    return scene;
  }

  /** Shows sprite 0 (in the west room) or 1 (in the east), at eye height and facing west. */
  function show(id: number, x: number, y: number, tile: number, flags = 128) {
    [sprite.x[id], sprite.y[id], sprite.z[id], sprite.angle[id]] = [x, y, view.z, 1024];
    [sprite.tile[id], sprite.flags[id], sprite.repeatX[id], sprite.repeatY[id]] = [tile, flags, 64, 64];
  }

  return { board, view, scene, builder, overlay, build, show, draw: () => copyOf(rasterizer.draw(build())) };
}

export const copyOf = (frame: Frame): Frame => ({ ...frame, indices: frame.indices.slice() });

export const pixel = (frame: Frame, x: number, y: number) => frame.indices[y * frame.width + x];

/** The first and last columns and rows that show a hue, or undefined. */
export function boundsOf(frame: Frame, wanted: number) {
  const places = [...frame.indices.keys()].filter((at) => hue(frame.indices[at]) === wanted);
  if (places.length === 0) return undefined;
  const columns = places.map((at) => at % frame.width).sort((a, b) => a - b);
  const [top, bottom] = [places[0], places.at(-1)!].map((at) => Math.floor(at / frame.width));
  return { left: columns[0], right: columns.at(-1)!, top, bottom };
}

/** The fewest and the most times that any pixel is painted by a surface with no holes. */
export function coverage(scene: Scene) {
  const changes = new Int16Array(scene.width * scene.height + 1), piece = new Piece();
  for (let index = 0; index < scene.trapezoids.count; index++) {
    piece.load(scene, index);
    for (let y = piece.firstRow; y < piece.endRow && !(piece.flags & PaintFlag.Masked); y++) {
      piece.findRow(y);
      if (piece.rowLeft >= piece.rowRight) continue;
      changes[y * scene.width + piece.rowLeft]++;
      changes[y * scene.width + piece.rowRight]--;
    }
  }
  let fewest = Infinity, most = 0;
  for (let at = 0, count = 0; at < changes.length - 1; at++) {
    count += changes[at];
    fewest = Math.min(fewest, count);
    most = Math.max(most, count);
  }
  return { fewest, most };
}
