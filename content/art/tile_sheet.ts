/** The tiles, as they are filled in. The first picture given for a tile is the one that it keeps. */
import type { ArtTile } from "../../engine/formats/art.ts";
import { type AnchoredPicture, fitted, type Painter, type Picture } from "../paint/picture.ts";
import { numbersIn, type Span } from "../span.ts";
import { readTileSizes } from "./tile_sizes.ts";

export class TileSheet {
  readonly sizes = readTileSizes();
  readonly tiles: (ArtTile | undefined)[] = [];
  private readonly pictures = new Map<Painter, Map<string, Picture>>();

  /** Many tiles share a painter and a size, and are painted once. */
  picture(painter: Painter, width: number, height: number, frame: number): Picture {
    const known = this.pictures.get(painter) ?? new Map<string, Picture>(), key = `${width} ${height} ${frame}`;
    if (!known.has(key)) this.pictures.set(painter, known.set(key, painter(width, height, frame)));
    return known.get(key)!;
  }

  private fill(tile: number, painter: Painter, frame: number): void {
    const size = this.sizes.get(tile);
    if (size) this.tiles[tile] ??= { ...size, ...this.picture(painter, size.width, size.height, frame) };
  }

  /** Paints tiles at the sizes that maps expect. */
  paint(painter: Painter, ...spans: Span[]): void {
    for (const tile of spans.flatMap(numbersIn)) this.fill(tile, painter, 0);
  }

  /** Likewise, but each span counts frames from 0. */
  animate(painter: Painter, ...spans: Span[]): void {
    for (const span of spans) numbersIn(span).forEach((tile, frame) => this.fill(tile, painter, frame));
  }

  /** Stands a finished picture in tiles of the sizes that maps expect. */
  stand(picture: Picture, ...spans: Span[]): void {
    this.paint((width, height) => fitted(picture, width, height), ...spans);
  }

  /** Gives a tile a picture of its own size. */
  set(tile: number, { width, height, pixels }: Picture, offsetX = 0, offsetY = 0): void {
    this.tiles[tile] ??= { width, height, pixels, offsetX, offsetY };
  }

  /** For a sprite, whose feet are the middle of its bottom edge. */
  setStanding(tile: number, picture: AnchoredPicture): void {
    this.set(tile, picture, picture.anchorX - (picture.width >> 1), Math.max(0, picture.anchorY - picture.height));
  }

  /** For the HUD, which places a tile by its middle. */
  setCentred(tile: number, picture: AnchoredPicture): void {
    this.set(tile, picture, picture.anchorX - (picture.width >> 1), picture.anchorY - (picture.height >> 1));
  }
}
