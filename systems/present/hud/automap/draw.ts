/** Draws the automap: lines over the view, or lines over floors in place of the view. */
import type { Player } from "../../../../components/player.ts";
import { SpriteFlag } from "../../../../engine/formats/map_flags.ts";
import { type Overlay, OverlayFlag } from "../../../../engine/render/overlay.ts";
import { Palette } from "../../../palettes.ts";
import { Tile } from "../../../tiles.ts";
import type { World } from "../../../world.ts";
import { BOTTOM_LEFT } from "../anchors.ts";
import type { Hud } from "../hud.ts";
import { drawSmallText } from "../text.ts";
import { type Chart, ON_CHART } from "./chart.ts";
import { inksOf } from "./inks.ts";
import { drawLines } from "./lines.ts";

/** A figure moving faster than this is shown walking, with four frames of 16 clock counts. */
const WALKING_SPEED = 16;
/** The size of a figure times the map's scale, and the limits that keep it legible. */
const FIGURE_SIZE = 24;
const SMALLEST_FIGURE = 0.25;
const LARGEST_FIGURE = 1.5;

function drawFigure(
  overlay: Overlay,
  world: World,
  chart: Chart,
  who: Player,
  x: number,
  y: number,
  turn: number,
): void {
  const { sprite } = world, { id } = who;
  const step = sprite.speed[id] > WALKING_SPEED && who.onGround ? overlay.scene.clock >> 4 & 3 : 0;
  const zoom = Math.max(SMALLEST_FIGURE, Math.min(LARGEST_FIGURE, FIGURE_SIZE / chart.scale));
  const flags = ON_CHART | (sprite.flags[id] & SpriteFlag.Translucent ? OverlayFlag.Translucent : 0);
  overlay.tile(
    Tile.PlayerFromAbove + step,
    chart.column(x, y),
    chart.row(x, y),
    0,
    sprite.palette[id],
    flags,
    zoom,
    turn,
  );
}

function drawCaption(overlay: Overlay, hud: Hud): void {
  const y = hud.statusBar === "none" ? 186 : 152;
  drawSmallText(overlay, hud.automap.episodeName, 5, y, Palette.Normal, BOTTOM_LEFT);
  drawSmallText(overlay, hud.automap.levelName, 5, y + 6, Palette.Normal, BOTTOM_LEFT);
}

/** `angle` is the heading that points up. */
export function drawAutomap(
  overlay: Overlay,
  world: World,
  player: Player,
  hud: Hud,
  angle: number,
  blend: number,
): void {
  const { automap } = hud, { chart, seen } = automap, inks = inksOf(world.data.palette), { sprite } = world;
  chart.aim(automap.x.at(blend), automap.y.at(blend), angle, automap.scale);
  if (automap.mode === "textured") {
    overlay.clear(inks.paper);
    automap.floors?.draw(overlay, seen);
  }
  drawLines(overlay, world, chart, seen, inks);
  for (const other of world.players) {
    if (other === player) drawFigure(overlay, world, chart, player, chart.x, chart.y, 0);
    else if (world.coop) {
      drawFigure(overlay, world, chart, other, sprite.x[other.id], sprite.y[other.id], sprite.angle[other.id] - angle);
    }
  }
  if (automap.mode === "textured") drawCaption(overlay, hud);
}
