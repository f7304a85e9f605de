/**
 * A sky is a cylinder round the eye. It is drawn as a ring of narrow upright facets, which are planes like any other
 * surface and stray from the cylinder by a fraction of a pixel.
 */
import { FULL_TURN } from "../../math/angle.ts";
import { type Opening, Side } from "../scene/opening.ts";
import { floorLog2, PaintFlag } from "../scene/paint.ts";
import type { Edge } from "../scene/scene.ts";
import { PAN_STEPS, repeatUpright } from "./alignment.ts";
import { RADIANS_PER_ANGLE, Segment } from "./projection.ts";
import type { Stage } from "./stage.ts";

const FACET_COUNT = 64;
/** Map units. */
const RADIUS = 2048;
const TEXELS_PER_Z = 1 / 256;
/** Shades for each map unit and each 16th of a sector's haze. A flash does not light the sky. */
const FOG = 1 / (1024 * 16);
/** Build's table of column angles is off centre, which turns its skies by about this much. */
const TWIST = -0.8;

class Facet extends Segment {
  /** The surface last made for it in this view, and the sector's settings that it was made from. */
  surface = 0;
  look = 0;
  placing = 0;
  readonly index: number;

  constructor(index: number) {
    super();
    this.index = index;
    const from = (index * FULL_TURN / FACET_COUNT + TWIST) * RADIANS_PER_ANGLE;
    const to = ((index + 1) % FACET_COUNT * FULL_TURN / FACET_COUNT + TWIST) * RADIANS_PER_ANGLE;
    this.x1 = RADIUS * Math.cos(from);
    this.y1 = RADIUS * Math.sin(from);
    this.x2 = RADIUS * Math.cos(to);
    this.y2 = RADIUS * Math.sin(to);
  }
}

const UNMADE = -1;

export class Sky {
  private readonly facets = Array.from({ length: FACET_COUNT }, (_, index) => new Facet(index));
  private readonly inView = this.facets.slice();
  private inViewCount = UNMADE;

  constructor(private readonly stage: Stage) {}

  /** Call it when the projection has changed. */
  reset(): void {
    this.inViewCount = UNMADE;
  }

  /** Narrows an opening to `edge`, painting what is taken with a sector's sky. */
  paint(opening: Opening, side: Side, left: number, right: number, edge: Edge, id: number): void {
    if (this.inViewCount === UNMADE) this.placeFacets();
    const { sector } = this.stage.scenery, isFloor = side === Side.Bottom;
    const tile = (isFloor ? sector.floorTile : sector.ceilingTile)[id];
    const shade = (isFloor ? sector.floorShade : sector.ceilingShade)[id];
    const palette = (isFloor ? sector.floorPalette : sector.ceilingPalette)[id];
    const panX = (isFloor ? sector.floorPanX : sector.ceilingPanX)[id];
    const panY = (isFloor ? sector.floorPanY : sector.ceilingPanY)[id];
    const look = (tile & 32767) << 8 | shade & 255, placing = ((palette * 256 + panX) * 256 + panY) * 256;
    for (let index = 0; index < this.inViewCount; index++) {
      const facet = this.inView[index];
      if (facet.right <= left || facet.left >= right) continue;
      const isMade = facet.look === look && facet.placing === placing + sector.visibility[id];
      const surface = isMade ? facet.surface : this.stage.scene.nextSurface;
      const shows = opening.narrow(side, Math.max(left, facet.left), Math.min(right, facet.right), edge, surface);
      if (!shows || isMade) continue;
      facet.surface = surface;
      facet.look = look;
      facet.placing = placing + sector.visibility[id];
      const { panels } = this.stage.view.sky, frame = this.stage.scene.atlas.animate(tile, this.stage.scene.clock);
      const panel = frame + panels[facet.index * panels.length / FACET_COUNT | 0];
      if (this.stage.isDrawn(frame) && this.stage.isDrawn(panel)) {
        this.stage.scene.useTile(this.stage.paint, panel, shade, palette);
        this.addSurface(facet, frame, panX, panY, id);
      } else this.stage.addBlank();
    }
  }

  private placeFacets(): void {
    this.inViewCount = 0;
    for (let index = 0; index < FACET_COUNT; index++) {
      const facet = this.facets[index];
      facet.look = UNMADE;
      if (this.stage.projection.place(facet)) this.inView[this.inViewCount++] = facet;
    }
  }

  /** The sky's own tile sets the scale of all its panels. */
  private addSurface(facet: Facet, tile: number, panX: number, panY: number, sector: number): void {
    const { stage } = this, { paint, v } = stage, { width, height } = stage.scene.atlas.tiles;
    paint.flags = PaintFlag.Distant;
    paint.fog = FOG * stage.haze(sector);
    repeatUpright(paint);
    facet.toPlane(stage.plane);
    const ringTexels = stage.view.sky.panels.length << floorLog2(width[tile]);
    facet.toRamp(stage.u, facet.index * ringTexels, (facet.index + 1) * ringTexels);
    stage.u.perX /= FACET_COUNT;
    stage.u.perY /= FACET_COUNT;
    stage.u.atEye = stage.u.atEye / FACET_COUNT + panX;
    v.perX = v.perY = 0;
    v.perZ = TEXELS_PER_Z;
    v.atEye = (height[tile] >> 1) + panY * paint.height / PAN_STEPS;
    stage.projection.project(paint, facet.left, stage.plane, stage.u, v);
    paint.originY = stage.projection.skyCenterY;
    stage.scene.addSurface(paint);
  }
}
