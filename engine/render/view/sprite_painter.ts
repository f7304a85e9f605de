/** Build's rules for the size and place of the three kinds of sprite. */
import { NONE } from "../../formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../../formats/map_flags.ts";
import { cos as cosine, sin as sine, UNIT_SHIFT } from "../../math/angle.ts";
import { type Opening, Side } from "../scene/opening.ts";
import { PaintFlag } from "../scene/paint.ts";
import { floorLog2 } from "../scene/powers.ts";
import type { Edge } from "../scene/scene.ts";
import { Hides, type Occluder, type Occluders } from "./occluders.ts";
import { Field, Segment } from "./projection.ts";
import { SpriteClipper } from "./sprite_clipper.ts";
import { type ShownSprite, Z_PER_REPEAT } from "./sprite_queue.ts";
import type { Stage } from "./stage.ts";

/** Map units to a texel, for each step of a repeat. Facing sprites are narrower than the others. */
const WIDTH_PER_REPEAT = 1 / 4;
const FACING_WIDTH_PER_REPEAT = 1 / 5;
/** The sine of a right angle in the table. */
const UNIT_SINE = 1 << UNIT_SHIFT;
/** Floor sprites darken more slowly than everything else. */
const FLOOR_SPRITE_FOG = 0.8;

export class SpritePainter {
  /** The first row and the one after the last. */
  private top: Edge;
  private bottom: Edge;
  /** The mirror that the view is seen in. */
  private frame: Occluder | undefined = undefined;
  private frameOccluders: Occluders;

  private readonly clipper: SpriteClipper;
  private readonly base = new Segment();
  private readonly outline = [new Segment(), new Segment(), new Segment(), new Segment()];
  private readonly height = new Field();

  constructor(private readonly stage: Stage, occluders: Occluders, private readonly opening: Opening) {
    this.clipper = new SpriteClipper(stage, occluders);
    this.frameOccluders = occluders;
    this.top = this.bottom = stage.scene.addRow(0);
  }

  /** Sets the part of the screen that sprites may cover: some rows, and in a reflection one of `occluders`. */
  limit(top: Edge, bottom: Edge, occluders: Occluders, frame: Occluder | undefined): void {
    this.top = top;
    this.bottom = bottom;
    this.frameOccluders = occluders;
    this.frame = frame;
  }

  paint(sprite: ShownSprite): void {
    const { scene } = this.stage, tile = scene.atlas.animate(sprite.tile, scene.clock);
    if (!this.stage.isDrawn(tile)) return;
    const alignment = sprite.flags & SpriteFlag.Alignment;
    if (alignment === 0) this.paintFacing(sprite, tile);
    else if (alignment === SpriteFlag.WallAligned) this.paintOnWall(sprite, tile);
    else if (alignment === SpriteFlag.FloorAligned) this.paintOnFloor(sprite, tile);
  }

  /** Texels from a tile's left side to the sprite's position. */
  private pivotColumn(sprite: ShownSprite, tile: number): number {
    const { width, offsetX } = this.stage.scene.atlas.tiles, offset = offsetX[tile] + sprite.offsetX;
    return (width[tile] >> 1) + (sprite.flags & SpriteFlag.FlipX ? -offset : offset);
  }

  private paintFacing(sprite: ShownSprite, tile: number): void {
    const { base, stage } = this, eye = stage.projection, { tiles } = stage.scene.atlas;
    const texel = sprite.repeatX * FACING_WIDTH_PER_REPEAT * eye.handedness, pivot = this.pivotColumn(sprite, tile);
    base.x1 = sprite.x - eye.x - eye.rightX * texel * pivot;
    base.y1 = sprite.y - eye.y - eye.rightY * texel * pivot;
    base.x2 = base.x1 + eye.rightX * texel * tiles.width[tile];
    base.y2 = base.y1 + eye.rightY * texel * tiles.width[tile];
    if (!eye.place(base)) return;
    // A level floor or ceiling cuts the sprite off, one row late.
    const offsetY = tiles.offsetY[tile] + sprite.offsetY;
    this.paintUpright(sprite, tile, offsetY, false, SurfaceFlag.Sky | SurfaceFlag.Sloped, 1);
  }

  private paintOnWall(sprite: ShownSprite, tile: number): void {
    const { base, stage } = this, eye = stage.projection, { tiles } = stage.scene.atlas;
    // The ends are rounded to whole map units, which decides whether a sprite set on a wall is in front of it.
    const texelX = sprite.repeatX * WIDTH_PER_REPEAT * sine(sprite.angle) / UNIT_SINE;
    const texelY = sprite.repeatX * WIDTH_PER_REPEAT * -cosine(sprite.angle) / UNIT_SINE;
    const pivot = this.pivotColumn(sprite, tile);
    const x1 = sprite.x - Math.floor(texelX * pivot) - eye.x, x2 = x1 + Math.floor(texelX * tiles.width[tile]);
    const y1 = sprite.y - Math.floor(texelY * pivot) - eye.y, y2 = y1 + Math.floor(texelY * tiles.width[tile]);
    const isFromBehind = x1 * y2 - x2 * y1 <= 0;
    if (isFromBehind && sprite.flags & SpriteFlag.OneSided) return;
    base.x1 = isFromBehind ? x2 : x1;
    base.y1 = isFromBehind ? y2 : y1;
    base.x2 = isFromBehind ? x1 : x2;
    base.y2 = isFromBehind ? y1 : y2;
    if (!eye.place(base)) return;
    const offsetY = (tiles.offsetY[tile] + sprite.offsetY) * (sprite.flags & SpriteFlag.FlipY ? -1 : 1) | 0;
    this.paintUpright(sprite, tile, offsetY, isFromBehind, SurfaceFlag.Sky, 0);
  }

  /** Paints a sprite that stands on `base`. Its sector's floor and ceiling cut it, unless they have `openFlags`. */
  private paintUpright(
    sprite: ShownSprite,
    tile: number,
    offsetY: number,
    isFromBehind: boolean,
    openFlags: number,
    spareRows: number,
  ): void {
    const { base, stage, opening } = this, { sector } = stage.scenery, { v } = stage;
    const width = stage.scene.atlas.tiles.width[tile], height = stage.scene.atlas.tiles.height[tile];
    const texel = sprite.repeatY * Z_PER_REPEAT;
    const below = (sprite.flags & SpriteFlag.Centered ? (height + 1) >> 1 : 0) - offsetY;
    const foot = sprite.z - stage.projection.z + below * texel, head = foot - height * texel;
    const ceiling = sector.ceilingZ[sprite.sector] - stage.projection.z;
    const floor = sector.floorZ[sprite.sector] - stage.projection.z;

    opening.reset(base.left, base.right, this.top, this.bottom);
    this.height.atEye = head;
    this.narrowToHeight(Side.Top, base, 0);
    this.height.atEye = foot;
    this.narrowToHeight(Side.Bottom, base, 0);
    if (head < ceiling && !(sector.ceilingFlags[sprite.sector] & openFlags)) {
      this.height.atEye = ceiling;
      this.narrowToHeight(Side.Top, base, spareRows);
    }
    if (foot > floor && !(sector.floorFlags[sprite.sector] & openFlags)) {
      this.height.atEye = floor;
      this.narrowToHeight(Side.Bottom, base, spareRows);
    }
    if (!this.fillOpening(sprite)) return;

    base.toPlane(stage.plane);
    if (isFromBehind === ((sprite.flags & SpriteFlag.FlipX) !== 0)) base.toRamp(stage.u, 0, width);
    else base.toRamp(stage.u, width, 0);
    v.perX = v.perY = 0;
    v.perZ = (sprite.flags & SpriteFlag.FlipY ? -1 : 1) / texel;
    v.atEye = -(sprite.flags & SpriteFlag.FlipY ? foot : head) * v.perZ;
    stage.addSurface(base.left);
  }

  private narrowToHeight(side: Side, segment: Segment, spareRows: number): void {
    const edge = this.stage.projection.edgeAt(segment, this.height);
    edge.y -= side * spareRows;
    this.opening.narrow(side, segment.left, segment.right, edge, NONE);
  }

  private paintOnFloor(sprite: ShownSprite, tile: number): void {
    const { stage, outline, height } = this, eye = stage.projection, { tiles } = stage.scene.atlas;
    const isFlippedY = (sprite.flags & SpriteFlag.FlipY) !== 0, isBelow = sprite.z > eye.z;
    if (sprite.z === eye.z || (sprite.flags & SpriteFlag.OneSided && isBelow === isFlippedY)) return;
    const sin = sine(sprite.angle) * WIDTH_PER_REPEAT / UNIT_SINE;
    const cos = cosine(sprite.angle) * WIDTH_PER_REPEAT / UNIT_SINE;
    const offsetY = (tiles.offsetY[tile] + sprite.offsetY) * (isFlippedY ? -1 : 1);
    const left = this.pivotColumn(sprite, tile) * sprite.repeatX, width = tiles.width[tile] * sprite.repeatX;
    const back = ((tiles.height[tile] >> 1) + offsetY) * sprite.repeatY, length = tiles.height[tile] * sprite.repeatY;
    // Going round: along the tile's top row, down its right side, and back.
    for (let corner = 0; corner < 4; corner++) {
      const across = (corner === 1 || corner === 2 ? width : 0) - left, down = (corner >= 2 ? length : 0) - back;
      const side = outline[corner], before = outline[(corner + 3) & 3];
      side.x1 = before.x2 = sprite.x - eye.x - sin * across - cos * down;
      side.y1 = before.y2 = sprite.y - eye.y + cos * across - sin * down;
    }
    height.atEye = sprite.z - eye.z;
    if (!this.openOutline(isBelow ? Side.Top : Side.Bottom) || !this.fillOpening(sprite)) return;

    // As on a floor, a height that is not a power of two is read as the one below it. Flipping never moves the rows.
    const { paint, plane } = stage;
    paint.height = paint.stride = 1 << floorLog2(paint.height);
    paint.fog *= FLOOR_SPRITE_FOG;
    plane.atEye = height.atEye;
    plane.perX = plane.perY = 0;
    plane.perZ = -1;
    if (sprite.flags & SpriteFlag.FlipX) outline[0].toRamp(stage.u, paint.width, 0);
    else outline[0].toRamp(stage.u, 0, paint.width);
    outline[1].toRamp(stage.v, 0, paint.height);
    stage.addSurface(eye.centerX | 0);
  }

  /** Makes the opening the shape of `outline`. The sides that face the eye from within are the far ones. */
  private openOutline(farSide: Side): boolean {
    const { outline } = this;
    let left = this.stage.projection.right, right = 0;
    for (let index = 0; index < 4; index++) {
      const side = outline[index];
      if (!this.stage.projection.place(side)) side.left = side.right = 0;
      else if (side.facesEye) {
        left = Math.min(left, side.left);
        right = Math.max(right, side.right);
      }
    }
    if (left >= right) return false;
    this.opening.reset(left, right, this.top, this.bottom);
    for (let index = 0; index < 4; index++) {
      const side = outline[index];
      if (side.left < left || side.right > right || side.left === side.right) continue;
      this.narrowToHeight(side.facesEye ? farSide : -farSide as Side, side, 0);
    }
    return true;
  }

  /** Cuts the opening to what is in front, and paints the rest. If any is left, starts the sprite's surface. */
  private fillOpening(sprite: ShownSprite): boolean {
    const { opening, stage } = this, { left, right } = opening;
    if (opening.openColumns > 0) this.clipper.clip(opening, sprite, this.base);
    if (this.frame !== undefined) this.frameOccluders.cut(opening, this.frame, Hides.Both, left, right);
    if (opening.openColumns === 0) return false;
    opening.close(left, right, stage.scene.nextSurface);
    const flags = PaintFlag.Masked | PaintFlag.Clamped |
      (sprite.flags & SpriteFlag.Translucent ? PaintFlag.Translucent : 0) |
      (sprite.flags & SpriteFlag.MoreTranslucent ? PaintFlag.MoreTranslucent : 0) |
      (sprite.isShadow ? PaintFlag.Intangible : 0);
    stage.useTile(sprite.tile, sprite.shade, sprite.palette, sprite.sector, flags);
    stage.paint.entity = sprite.id;
    return true;
  }
}
