/** Cuts a sprite's opening to the walls in front of it. Each alignment has its own idea of "in front". */
import { SpriteFlag } from "../../formats/map_flags.ts";
import type { Opening } from "../scene/opening.ts";
import { Hides, type Occluder, type Occluders } from "./occluders.ts";
import type { Segment } from "./projection.ts";
import type { ShownSprite } from "./sprite_queue.ts";
import type { Stage } from "./stage.ts";
import type { WallSegment } from "./wall_queue.ts";

export class SpriteClipper {
  /** The columns in which the wall being tested is in front. */
  private left = 0;
  private right = 0;

  constructor(private readonly stage: Stage, private readonly occluders: Occluders) {}

  /** `base` is the placed base line of a wall-aligned sprite, from left to right as the map sees it. */
  clip(opening: Opening, sprite: ShownSprite, base: Segment): void {
    const { items, count } = this.occluders.list;
    const isOnWall = (sprite.flags & SpriteFlag.Alignment) === SpriteFlag.WallAligned;
    // Openings only shrink with distance: once a wall has cut one side across the whole sprite, nearer ones add nothing.
    let uncut: number = Hides.Both;
    for (let index = count - 1; index >= 0; index--) {
      const occluder: Occluder = items[index];
      if (occluder.left >= opening.right || occluder.right <= opening.left) continue;
      this.left = Math.max(opening.left, occluder.left);
      this.right = Math.min(opening.right, occluder.right);
      const wall = occluder.segment;
      if (!(isOnWall ? this.hidesBase(wall, sprite, base) : this.hidesCenter(wall, sprite))) continue;
      this.occluders.cut(opening, occluder, occluder.hides & uncut, this.left, this.right);
      if (this.left === opening.left && this.right === opening.right) uncut &= ~occluder.hides;
      if (opening.openColumns === 0 || uncut === 0) return;
    }
  }

  /** Facing and floor sprites are judged by their centres alone. */
  private hidesCenter(wall: WallSegment, sprite: ShownSprite): boolean {
    if (sprite.depth <= wall.nearest) return false;
    if (sprite.depth > wall.farthest) return true;
    const eye = this.stage.projection, side = wall.sideOf(sprite.x - eye.x, sprite.y - eye.y);
    return side < 0 || (side === 0 && (sprite.flags & SpriteFlag.FloorAligned) !== 0 && this.leadsTo(wall, sprite));
  }

  private leadsTo(wall: WallSegment, sprite: ShownSprite): boolean {
    return this.stage.scenery.wall.nextSector[wall.wall] === sprite.sector;
  }

  private hidesBase(wall: WallSegment, sprite: ShownSprite, base: Segment): boolean {
    if (base.farthest <= wall.nearest) return false;
    if (base.nearest > wall.farthest) return true;
    // Which side of each line the other's ends are on. These are whole numbers but for the eye, which rounding removes.
    const wallX = wall.x2 - wall.x1, wallY = wall.y2 - wall.y1, baseX = base.x2 - base.x1, baseY = base.y2 - base.y1;
    const gapX = base.x1 - wall.x1, gapY = base.y1 - wall.y1, skew = Math.round(wallX * baseY - wallY * baseX);
    const baseStart = Math.round(wallX * gapY - wallY * gapX);
    if (baseStart < 0 === baseStart + skew < 0) return baseStart < 0;
    const start = Math.round(baseY * gapX - baseX * gapY), end = start - skew;
    if (start < 0 === end < 0) return start + end > 0;
    const eye = this.stage.projection, centerX = sprite.x - eye.x - wall.x1, centerY = sprite.y - eye.y - wall.y1;
    if (Math.round(wallX * centerY - wallY * centerX) === 0) return this.leadsTo(wall, sprite);

    // They cross, and the wall is in front on one side of the crossing.
    const share = start / (start - end);
    const x = wall.x1 + (wall.x2 - wall.x1) * share, y = wall.y1 + (wall.y2 - wall.y1) * share;
    const depth = x * eye.forwardX + y * eye.forwardY;
    if (depth <= 0) return false;
    const crossing = eye.centerX + eye.focalX * (x * eye.rightX + y * eye.rightY) / depth;
    const column = Math.max(this.left, Math.min(this.right, Math.floor(crossing) + 1)) | 0;
    if (start < 0 === eye.handedness > 0) this.left = column;
    else this.right = column;
    return this.left < this.right;
  }
}
