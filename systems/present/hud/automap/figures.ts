/** Players on the automap, seen from above. */
import type { Player } from "../../../../components/player.ts";
import { SpriteFlag } from "../../../../engine/formats/map_flags.ts";
import { type Overlay, OverlayFlag } from "../../../../engine/render/overlay.ts";
import { Tile } from "../../../tiles.ts";
import type { World } from "../../../world.ts";
import { type Chart, ON_CHART } from "./chart.ts";

/** A figure moving faster than this is shown walking, with four frames of 16 clock counts. */
const WALKING_SPEED = 16;
/** A figure's zoom times the chart's scale, and the limits that keep it legible. */
const FIGURE_SIZE = 24;
const SMALLEST_FIGURE = 0.25;
const LARGEST_FIGURE = 1.5;

/** The viewer stands in the middle and faces up. Only co-op shows the others. */
export function drawFigures(overlay: Overlay, world: World, chart: Chart, viewer: Player): void {
  const { sprite } = world, zoom = Math.max(SMALLEST_FIGURE, Math.min(LARGEST_FIGURE, FIGURE_SIZE / chart.scale));
  for (const player of world.players) {
    const { id } = player, isViewer = player === viewer;
    if (!isViewer && !world.coop) continue;
    const x = isViewer ? chart.x : sprite.x[id], y = isViewer ? chart.y : sprite.y[id];
    const step = sprite.speed[id] > WALKING_SPEED && player.onGround ? overlay.scene.clock >> 4 & 3 : 0;
    const flags = ON_CHART | (sprite.flags[id] & SpriteFlag.Translucent ? OverlayFlag.Translucent : 0);
    const turn = isViewer ? 0 : sprite.angle[id] - chart.angle;
    const tile = Tile.PlayerFromAbove + step;
    overlay.tile(tile, chart.column(x, y), chart.row(x, y), 0, sprite.palette[id], flags, zoom, turn);
  }
}
