/**
 * A sky is a flat backdrop that scrolls as the view turns: a ring of panels, unrolled. Each panel in view is one
 * surface, which faces the eye.
 */
import { FULL_TURN } from "../../math/angle.ts";
import { type Opening, Side } from "../scene/opening.ts";
import { PaintFlag } from "../scene/paint.ts";
import { floorLog2 } from "../scene/powers.ts";
import type { Edge } from "../scene/scene.ts";
import { PAN_STEPS, repeatUpright } from "./alignment.ts";
import type { Stage } from "./stage.ts";

/** The angle that the sky scrolls by between the middle of a 90° view and its side. */
const HALF_VIEW = 256;
/** Rows of texels for each z unit of rise at a depth of one map unit: one texel to a classic pixel. */
const TEXELS_PER_RISE = 8;
/** A sky is darkened by a shade for each this many 16ths of haze after the first, whatever the view's visibility. */
const HAZE_PER_SHADE = 8;
const UNMADE = -1;
/** More panels than are ever in view at once. */
const CACHE_SIZE = 64;

/** The surface last made for a panel, and the settings of the sector that it was made for. */
class Made {
  panel = 0;
  look: number = UNMADE;
  placing = 0;
  surface = 0;
}

export class Sky {
  private readonly cache = Array.from({ length: CACHE_SIZE }, () => new Made());

  constructor(private readonly stage: Stage) {}

  /** Call it when the projection has changed. */
  reset(): void {
    for (let index = 0; index < CACHE_SIZE; index++) this.cache[index].look = UNMADE;
  }

  /** Narrows an opening to `edge`, painting what is taken with a sector's sky. */
  paint(opening: Opening, side: Side, from: number, to: number, edge: Edge, id: number): void {
    const { scene, projection: eye, view, scenery: { sector } } = this.stage, isFloor = side === Side.Bottom;
    const tile = (isFloor ? sector.floorTile : sector.ceilingTile)[id];
    const shade = (isFloor ? sector.floorShade : sector.ceilingShade)[id];
    const palette = (isFloor ? sector.floorPalette : sector.ceilingPalette)[id];
    const panX = (isFloor ? sector.floorPanX : sector.ceilingPanX)[id];
    const panY = (isFloor ? sector.floorPanY : sector.ceilingPanY)[id];
    const look = (tile & 32767) << 8 | shade & 255, placing = palette << 16 | panX << 8 | panY;
    const panelAngle = FULL_TURN / view.sky.panels.length, perColumn = eye.handedness * HALF_VIEW / eye.focalX;
    for (let left = from, right = from; left < to; left = right) {
      const angle = eye.angle + (left - eye.centerX) * perColumn, panel = Math.floor(angle / panelAngle) | 0;
      const columnsLeft = ((perColumn > 0 ? panel + 1 : panel) * panelAngle - angle) / perColumn;
      right = Math.min(to, left + Math.max(1, Math.ceil(columnsLeft))) | 0;
      const made = this.cache[panel & (CACHE_SIZE - 1)], shadeAdded = (this.stage.haze(id) - 1) / HAZE_PER_SHADE | 0;
      const isMade = made.look === look && made.placing === (shadeAdded << 24 | placing) && made.panel === panel;
      if (!opening.narrow(side, left, right, edge, isMade ? made.surface : scene.nextSurface) || isMade) continue;
      made.panel = panel;
      made.look = look;
      made.placing = shadeAdded << 24 | placing;
      made.surface = scene.nextSurface;
      const frame = scene.atlas.animate(tile, scene.clock);
      const shown = frame + view.sky.panels[panel & (view.sky.panels.length - 1)];
      if (this.stage.isDrawn(frame) && this.stage.isDrawn(shown)) {
        scene.useTile(this.stage.paint, shown, shade + shadeAdded, palette);
        this.addSurface(frame, panX, panY);
      } else this.stage.addBlank();
    }
  }

  /** The sky's own tile sets the scale of all its panels. */
  private addSurface(tile: number, panX: number, panY: number): void {
    const { scene, paint, projection: eye, view } = this.stage, { width, height } = scene.atlas.tiles;
    const texelsPerAngle = (view.sky.panels.length << floorLog2(width[tile])) / FULL_TURN;
    paint.flags = PaintFlag.Distant;
    repeatUpright(paint);
    paint.originX = eye.centerX;
    paint.originY = eye.skyCenterY;
    paint.nearness.setConstant(1);
    paint.u.atOrigin = eye.angle * texelsPerAngle + panX;
    paint.u.perColumn = texelsPerAngle * eye.handedness * HALF_VIEW / eye.focalX;
    paint.v.atOrigin = (height[tile] >> 1) + panY * paint.height / PAN_STEPS;
    paint.v.perRow = TEXELS_PER_RISE / (eye.focalZ * view.skyStretch);
    paint.u.perRow = paint.v.perColumn = 0;
    scene.addSurface(paint);
  }
}
