/**
 * The 2D layer: tiles, lines and polygons over the view, in the order they are added.
 *
 * Positions are on the classic 320×200 screen and may be fractional. On a wider picture that screen sits in the
 * middle, unless a flag anchors it to one side; on a taller one, `AnchorTop` and `AnchorBottom` do the same.
 */
import { HALF_TURN, QUARTER_TURN } from "../math/angle.ts";
import { Paint, PaintFlag } from "./scene/paint.ts";
import { floorLog2 } from "./scene/powers.ts";
import { PolygonFiller } from "./scene/polygon.ts";
import { CLASSIC_HEIGHT, CLASSIC_WIDTH, type Scene } from "./scene/scene.ts";
import { RADIANS_PER_ANGLE } from "./view/projection.ts";

export const OverlayFlag = {
  Translucent: 1,
  /** With `Translucent`. */
  MoreTranslucent: 2,
  /** Mirrors about the position. */
  FlipX: 4,
  FlipY: 8,
  /** The position is the tile's top left corner, rather than its centre moved by the art's offsets. */
  TopLeft: 16,
  /** Draws transparent texels too. */
  Opaque: 32,
  AnchorLeft: 64,
  AnchorRight: 128,
  AnchorTop: 256,
  AnchorBottom: 512,
  /** Row 100 is the middle of the 3D view, which a status bar moves up, rather than of the picture. */
  InView: 1024,
} as const;

/** How a polygon is filled: at (x, y) on the classic screen, the texel's column is `u + uPerX * x + uPerY * y`. */
export class OverlayTexture {
  tile = 0;
  shade = 0;
  palette = 0;
  u = 0;
  uPerX = 1;
  uPerY = 0;
  v = 0;
  vPerX = 0;
  vPerY = 1;
  /** Repeats at the tile's size rounded down to powers of two, as a floor does. Otherwise it is drawn as a sprite. */
  repeats = true;
}

/** A pixel is sampled just before its centre, so that a texel boundary through the centre falls one way. */
const SAMPLE_POINT = 0.5 - 1 / 128;

export class Overlay {
  private readonly filler: PolygonFiller;
  private readonly paint = new Paint();
  private readonly tileTexture = new OverlayTexture();
  /** The pixel at the classic screen's top left corner. */
  private originX = 0;
  private originY = 0;
  readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
    this.filler = new PolygonFiller(scene);
  }

  /** How far the picture reaches beyond the classic screen, in classic pixels, on the left and on the right. */
  get marginX(): number {
    return (this.scene.width / this.scene.unitX - CLASSIC_WIDTH) / 2;
  }

  /** The same for the top and the bottom. */
  get marginY(): number {
    return (this.scene.height / this.scene.unitY - CLASSIC_HEIGHT) / 2;
  }

  /** Fills the picture with a palette index. */
  clear(color: number, flags: number = 0): void {
    const { scene } = this;
    this.paint.setColor(color, paintFlags(flags | OverlayFlag.Opaque));
    scene.addTrapezoid(0, scene.width, scene.addRow(0), scene.addRow(scene.height), scene.addSurface(this.paint));
  }

  /** Draws a tile, animated by the scene's clock. `angle` turns it clockwise about the position, 2,048 to a turn. */
  tile(
    tile: number,
    x: number,
    y: number,
    shade: number = 0,
    palette: number = 0,
    flags: number = 0,
    zoom: number = 1,
    angle: number = 0,
  ): void {
    const { atlas, clock } = this.scene, shown = atlas.animate(tile, clock), texture = this.tileTexture;
    if (!atlas.hasPixels(shown) || !(zoom > 0)) return;
    const width = atlas.tiles.width[shown], height = atlas.tiles.height[shown];
    const pivotU = flags & OverlayFlag.TopLeft ? 0 : (width >> 1) + atlas.tiles.offsetX[shown];
    const pivotV = flags & OverlayFlag.TopLeft ? 0 : (height >> 1) + atlas.tiles.offsetY[shown];
    // Quarter turns must come out exactly upright, which the sine of a rounded π does not give.
    const cos = angle % HALF_TURN === QUARTER_TURN ? 0 : Math.cos(angle * RADIANS_PER_ANGLE);
    const sin = angle % HALF_TURN === 0 ? 0 : Math.sin(angle * RADIANS_PER_ANGLE);
    const across = flags & OverlayFlag.FlipX ? -zoom : zoom, down = flags & OverlayFlag.FlipY ? -zoom : zoom;
    this.anchor(flags);
    for (let corner = 0; corner < 4; corner++) {
      const u = ((corner === 1 || corner === 2 ? width : 0) - pivotU) * across;
      const v = ((corner >= 2 ? height : 0) - pivotV) * down;
      const point = this.filler.addCorner();
      point.x = this.originX + (x + u * cos - v * sin) * this.scene.unitX;
      point.y = this.originY + (y + u * sin + v * cos) * this.scene.unitY;
    }
    texture.tile = tile;
    texture.shade = shade;
    texture.palette = palette;
    texture.repeats = false;
    texture.uPerX = cos / across;
    texture.uPerY = sin / across;
    texture.vPerX = -sin / down;
    texture.vPerY = cos / down;
    texture.u = pivotU - texture.uPerX * x - texture.uPerY * y;
    texture.v = pivotV - texture.vPerX * x - texture.vPerY * y;
    this.fillPolygon(texture, flags);
  }

  /** Draws a line in a palette index. `thickness` is in classic pixels, and never less than one real pixel. */
  line(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    color: number,
    flags: number = 0,
    thickness: number = 0.4,
  ): void {
    const { unitX, unitY } = this.scene;
    const runX = (x2 - x1) * unitX, runY = (y2 - y1) * unitY;
    // Widening along the lesser axis gives the same count of pixels at every step of the greater.
    const half = Math.max(1, Math.round(thickness * unitY)) / 2, isSteep = Math.abs(runY) > Math.abs(runX);
    this.anchor(flags);
    for (let corner = 0; corner < 4; corner++) {
      const along = corner === 1 || corner === 2 ? 1 : 0, aside = corner < 2 ? -half : half;
      const point = this.filler.addCorner();
      point.x = this.originX + x1 * unitX + along * runX + (isSteep ? aside : 0);
      point.y = this.originY + y1 * unitY + along * runY + (isSteep ? 0 : aside);
    }
    this.fillPolygonWithColor(color, flags);
  }

  /** Adds a corner to the polygon that the next `fillPolygon` draws. */
  corner(x: number, y: number, flags: number = 0): void {
    this.anchor(flags);
    const point = this.filler.addCorner();
    point.x = this.originX + x * this.scene.unitX;
    point.y = this.originY + y * this.scene.unitY;
  }

  /** Ends one outline of the polygon, so that another (a hole or an island) can follow. */
  closeOutline(): void {
    this.filler.closeOutline();
  }

  fillPolygonWithColor(color: number, flags: number = 0): void {
    if (!this.filler.fill(this.scene.nextSurface)) return;
    this.paint.setColor(color, paintFlags(flags | OverlayFlag.Opaque));
    this.scene.addSurface(this.paint);
  }

  /** Fills the corners given since the last fill, by the even-odd rule. */
  fillPolygon(texture: OverlayTexture, flags: number = 0): void {
    const { scene, paint } = this, tile = scene.atlas.animate(texture.tile, scene.clock);
    if (!scene.atlas.hasPixels(tile)) this.filler.discard();
    if (!this.filler.fill(scene.nextSurface)) return;
    this.anchor(flags);
    scene.useTile(paint, tile, texture.shade, texture.palette);
    paint.flags = paintFlags(flags) | (texture.repeats ? 0 : PaintFlag.Clamped);
    if (texture.repeats) {
      paint.width = 1 << floorLog2(paint.width);
      paint.height = paint.stride = 1 << floorLog2(paint.height);
    }
    paint.originX = this.originX;
    paint.originY = this.originY;
    paint.nearness.setConstant(1);
    paint.u.atOrigin = texture.repeats ? texture.u % paint.width : texture.u;
    paint.u.perColumn = texture.uPerX / scene.unitX;
    paint.u.perRow = texture.uPerY / scene.unitY;
    paint.v.atOrigin = texture.repeats ? texture.v % paint.height : texture.v;
    paint.v.perColumn = texture.vPerX / scene.unitX;
    paint.v.perRow = texture.vPerY / scene.unitY;
    scene.addSurface(paint);
  }

  private anchor(flags: number): void {
    const { width, height, unitX, unitY, middleRow } = this.scene;
    const spareX = width - CLASSIC_WIDTH * unitX, spareY = height - CLASSIC_HEIGHT * unitY;
    const left = flags & OverlayFlag.AnchorLeft ? 0 : flags & OverlayFlag.AnchorRight ? spareX : spareX / 2;
    const top = flags & OverlayFlag.AnchorTop ? 0 : flags & OverlayFlag.AnchorBottom ? spareY : spareY / 2;
    this.originX = left - SAMPLE_POINT;
    this.originY = top - SAMPLE_POINT + (flags & OverlayFlag.InView ? middleRow - (height >> 1) : 0);
  }
}

function paintFlags(flags: number): number {
  return PaintFlag.Intangible |
    (flags & OverlayFlag.Opaque ? 0 : PaintFlag.Masked) |
    (flags & OverlayFlag.Translucent ? PaintFlag.Translucent : 0) |
    (flags & OverlayFlag.MoreTranslucent ? PaintFlag.MoreTranslucent : 0);
}
