/** A monitor that has been used goes on showing its camera's view while a player is near. */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import {
  CLASSIC_PIXEL_ASPECT,
  CpuRasterizer,
  LIVE_TEXEL_LIMIT,
  Scene,
  type Scenery,
  View,
  ViewBuilder,
} from "../../engine/render/mod.ts";
import { spriteDistance } from "../proximity.ts";
import { monitorState } from "../standables/monitor.ts";
import { Tile } from "../tiles.ts";
import { placeOnCamera } from "./camera.ts";
import type { Dresser } from "./looks/dresser.ts";
import type { Viewing } from "./viewing.ts";

/** Map units. */
const RANGE = 2048;

/** The picture is a tile of a few thousand texels, so the fallback draws it for both rasterizers. */
export class MonitorFeed {
  private readonly builder: ViewBuilder;
  private readonly rasterizer = new CpuRasterizer();
  private readonly view = new View();

  constructor(private readonly target: Scene) {
    this.builder = new ViewBuilder(new Scene(target.atlas));
  }

  /** Sets the target's live tile, or clears it. */
  update(viewing: Viewing, scenery: Scenery, dresser: Dresser): void {
    const { target, view } = this, { scene } = this.builder, { world } = viewing, monitor = findMonitor(viewing);
    target.liveTile = NONE;
    if (monitor === NONE) return;
    const tile = world.sprite.tile[monitor], width = world.tiles.width[tile], height = world.tiles.height[tile];
    if (width * height === 0 || width * height > LIVE_TEXEL_LIMIT) return;
    placeOnCamera(view, world, monitorState(world).camera[monitor]);
    view.sky = viewing.view.sky;
    view.visibility = world.settings.visibility;
    view.mirrorTile = Tile.Mirror;
    view.dresser = dresser;
    scene.begin(width, height, CLASSIC_PIXEL_ASPECT);
    scene.clock = viewing.clock;
    dresser.isForMonitor = true;
    this.builder.draw(scenery, view);
    dresser.isForMonitor = false;

    const { indices } = this.rasterizer.draw(scene);
    if (target.liveTexels.length !== indices.length) target.liveTexels = new Uint8Array(indices.length);
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) target.liveTexels[x * height + y] = indices[y * width + x];
    }
    target.liveTile = tile;
  }
}

function findMonitor({ world, player }: Viewing): number {
  const { sprite, byStatus } = world, screen = monitorState(world);
  for (let id = byStatus.first[Status.Standable]; id !== NONE; id = byStatus.next[id]) {
    if (sprite.tile[id] !== Tile.Monitor && sprite.tile[id] !== Tile.Monitor2) continue;
    const isLive = screen.isOn[id] === 1 && screen.camera[id] !== NONE &&
      sprite.tile[screen.camera[id]] === Tile.Camera;
    if (isLive && spriteDistance(world, player.id, id) < RANGE) return id;
  }
  return NONE;
}
