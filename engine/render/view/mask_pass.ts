/** Paints what can be seen through, from far to near: the sprites and masked walls that a portal walk came across. */
import { NONE } from "../../formats/columns.ts";
import { SpriteFlag } from "../../formats/map_flags.ts";
import { Opening, Side } from "../scene/opening.ts";
import { addWallSurface, WallPart } from "./alignment.ts";
import type { Occluder } from "./occluders.ts";
import type { PortalWalk } from "./portal_walk.ts";
import { Field, type Segment } from "./projection.ts";
import { SpritePainter } from "./sprite_painter.ts";
import { type ShownSprite, SpriteQueue } from "./sprite_queue.ts";
import type { Stage } from "./stage.ts";

export class MaskPass {
  readonly painter: SpritePainter;
  private readonly queue = new SpriteQueue();
  private readonly opening: Opening;
  private readonly height = new Field();

  constructor(private readonly stage: Stage, private readonly walk: PortalWalk) {
    this.opening = new Opening(stage.scene);
    this.painter = new SpritePainter(stage, walk.occluders, this.opening);
  }

  paint(): void {
    this.gatherSprites();
    const { items, count } = this.queue.sprites, { maskedWalls } = this.walk;
    let next = count - 1;
    for (let index = maskedWalls.count - 1; index >= 0; index--) {
      const wall = maskedWalls.items[index];
      while (next >= 0 && (!items[next].isPending || this.isBehind(items[next], wall.segment))) {
        this.paintSprite(items[next--]);
      }
      for (let later = next - 1; later >= 0; later--) {
        const sprite = items[later];
        if (sprite.column >= wall.left && sprite.column < wall.right && this.isBehind(sprite, wall.segment)) {
          this.paintSprite(sprite);
        }
      }
      this.paintMaskedWall(wall);
    }
    while (next >= 0) this.paintSprite(items[next--]);
  }

  private gatherSprites(): void {
    const { queue, stage } = this, { sprite, bySector } = stage.scenery, eye = stage.projection;
    const { visits, limit } = this.walk;
    queue.sprites.count = 0;
    for (let index = 0; index < visits.count; index++) {
      for (let id = bySector.first[visits.items[index].sector]; id > NONE; id = bySector.next[id]) {
        const flags = sprite.flags[id], x = sprite.x[id] - eye.x, y = sprite.y[id] - eye.y;
        if (flags & SpriteFlag.Invisible || sprite.repeatX[id] === 0 || sprite.repeatY[id] === 0) continue;
        if (!(flags & SpriteFlag.Alignment) && x * eye.forwardX + y * eye.forwardY <= 0) continue;
        if (limit.atEye + limit.perX * x + limit.perY * y <= 0) continue;
        queue.add(sprite, id);
      }
    }
    const { items, count } = queue.sprites, { dresser } = stage.view;
    for (let index = 0; index < count; index++) dresser?.dress(items[index], queue, eye);
    queue.sort(eye, stage.scene.atlas.tiles);
  }

  private isBehind(sprite: ShownSprite, wall: Segment): boolean {
    return wall.sideOf(sprite.x - this.stage.projection.x, sprite.y - this.stage.projection.y) < 0;
  }

  private paintSprite(sprite: ShownSprite): void {
    if (sprite.isPending) this.painter.paint(sprite);
    sprite.isPending = false;
  }

  private paintMaskedWall(occluder: Occluder): void {
    const { stage, opening } = this, { segment, left, right } = occluder, { wall } = stage.scenery;
    if (!stage.isDrawn(stage.scene.atlas.animate(wall.overTile[segment.wall], stage.scene.clock))) return;
    this.walk.occluders.restore(opening, occluder);
    // Under a sky the opening reaches past the ceilings, and the wall does not.
    this.narrowToSector(segment, segment.sector);
    this.narrowToSector(segment, wall.nextSector[segment.wall]);
    if (opening.close(left, right, stage.scene.nextSurface)) addWallSurface(stage, segment, WallPart.Mask);
  }

  private narrowToSector(segment: Segment, sector: number): void {
    const { stage, height, opening } = this;
    stage.measure(height, sector, false);
    opening.narrow(Side.Top, segment.left, segment.right, stage.projection.edgeAt(segment, height), NONE);
    stage.measure(height, sector, true);
    opening.narrow(Side.Bottom, segment.left, segment.right, stage.projection.edgeAt(segment, height), NONE);
  }
}
