/** Adds a view of a map to a scene. */
import type { Edge, Scene } from "../scene/scene.ts";
import { MaskPass } from "./mask_pass.ts";
import type { Occluder } from "./occluders.ts";
import { PortalWalk } from "./portal_walk.ts";
import { Stage } from "./stage.ts";
import { Tilt } from "./tilt.ts";
import type { Scenery, View } from "./view.ts";

/** A mirror seen through this many others is black. */
const REFLECTION_LIMIT = 2;
/** The share of the usual darkening with distance that a reflection gets. */
const MIRROR_VISIBILITY = 0.75;
/** Map units. Walls in line with a mirror lie within this of it, and must not block its reflection. */
const MIRROR_CLEARANCE = 0.5;

/** The direct view, or the view in a mirror. */
class Layer {
  readonly stage: Stage;
  readonly walk: PortalWalk;
  readonly masks: MaskPass;

  constructor(scene: Scene, scenery: Scenery, view: View) {
    this.stage = new Stage(scene, scenery, view);
    this.walk = new PortalWalk(this.stage);
    this.masks = new MaskPass(this.stage, this.walk);
  }
}

export class ViewBuilder {
  /** How many columns of the last view looked out of the map, and so were painted black in part. */
  voidColumns = 0;

  private readonly layers: Layer[] = [];
  private readonly tilt: Tilt;

  constructor(readonly scene: Scene) {
    this.tilt = new Tilt(scene);
  }

  /** Paints every pixel of the scene with what `view` sees. */
  draw(scenery: Scenery, view: View): void {
    const { scene, tilt } = this, layer = this.layer(0, scenery, view), { limit } = layer.walk;
    this.voidColumns = 0;
    tilt.begin(view);
    const top = scene.addRow(0), bottom = scene.addRow(tilt.height);
    layer.stage.projection.aim(view, tilt.width, tilt.middleRow);
    layer.walk.opening.reset(0, tilt.width, top, bottom);
    limit.atEye = 1;
    layer.masks.painter.limit(top, bottom, layer.walk.occluders, undefined);
    this.paintLayer(layer, view.sector, top, bottom);
    tilt.finish();
  }

  private layer(reflections: number, scenery: Scenery, view: View): Layer {
    const layer = this.layers[reflections] ??= new Layer(this.scene, scenery, view);
    layer.stage.scenery = scenery;
    layer.stage.view = view;
    return layer;
  }

  private paintLayer(layer: Layer, sector: number, top: Edge, bottom: Edge): void {
    const { stage, walk } = layer;
    walk.walk(sector);
    this.voidColumns += walk.opening.openColumns;
    this.paintBlank(layer);
    for (let index = 0; index < walk.mirrors.count; index++) {
      const mirror = walk.mirrors.items[index];
      if (stage.projection.reflections < REFLECTION_LIMIT) this.paintReflection(layer, mirror, top, bottom);
      else {
        walk.occluders.restore(walk.opening, mirror);
        this.paintBlank(layer);
      }
    }
    layer.masks.paint();
  }

  private paintBlank({ stage, walk: { opening } }: Layer): void {
    if (opening.close(opening.left, opening.right, this.scene.nextSurface)) stage.addBlank();
  }

  /** The reflected eye looks into the room through the mirror, as if through a portal. */
  private paintReflection(outer: Layer, mirror: Occluder, top: Edge, bottom: Edge): void {
    const from = outer.stage.projection, { segment } = mirror;
    const layer = this.layer(from.reflections + 1, outer.stage.scenery, outer.stage.view);
    const { projection } = layer.stage, { limit, opening } = layer.walk;
    outer.walk.occluders.restore(opening, mirror);
    if (opening.openColumns === 0) return;
    projection.reflect(from, segment);
    projection.visibility *= MIRROR_VISIBILITY;
    segment.toPlane(limit);
    limit.atEye = -limit.atEye - MIRROR_CLEARANCE * Math.sqrt(limit.perX * limit.perX + limit.perY * limit.perY);
    layer.masks.painter.limit(top, bottom, outer.walk.occluders, mirror);
    this.paintLayer(layer, segment.sector, top, bottom);
  }
}
