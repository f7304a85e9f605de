/** The automap: lines over the view, or lines over floors in place of the view. */
import { NONE } from "../../../../engine/formats/columns.ts";
import type { Overlay } from "../../../../engine/render/overlay.ts";
import { Palette } from "../../../palettes.ts";
import type { World } from "../../../world.ts";
import type { Viewing } from "../../viewing.ts";
import { BOTTOM_LEFT, hasStatusBar } from "../layout.ts";
import { drawSmallText } from "../text.ts";
import { ALWAYS_JUMP, Tween } from "../tween.ts";
import { Chart } from "./chart.ts";
import { explore } from "./exploration.ts";
import { drawFigures } from "./figures.ts";
import { FloorPainter } from "./floors.ts";
import { chooseInks, type Inks } from "./inks.ts";
import { drawLines } from "./lines.ts";

/** Map units to a classic pixel, at zoom 1. */
const USUAL_SCALE = 64;
/** A longer move in one tic, in map units, is a teleport. */
const LONGEST_STEP = 2048;

export class Automap {
  /** 1 for each sector that is on the map. */
  readonly seen: Uint8Array;
  private readonly everything: Uint8Array;
  private readonly chart = new Chart();
  private readonly floors: FloorPainter;
  private readonly inks: Inks;
  /** Where the player's body is, which the camera may not be. */
  private readonly x = new Tween();
  private readonly y = new Tween();
  private tic = -Infinity;

  constructor(world: World) {
    this.seen = new Uint8Array(world.sectorCount);
    this.everything = new Uint8Array(world.sectorCount).fill(1);
    this.floors = new FloorPainter(world, this.chart);
    this.inks = chooseInks(world.data.palette);
  }

  follow({ world, player }: Viewing): void {
    if (world.game.tic === this.tic) return;
    const limit = world.game.tic === this.tic + 1 ? LONGEST_STEP : ALWAYS_JUMP;
    this.x.advance(player.camera === NONE ? player.x : player.previousX, limit);
    this.y.advance(player.camera === NONE ? player.y : player.previousY, limit);
    this.tic = world.game.tic;
    if (player.sector !== NONE) explore(world, player.sector, this.seen);
  }

  draw(overlay: Overlay, viewing: Viewing): void {
    const { world, player, settings, fraction } = viewing, { chart } = this;
    const seen = settings.wholeMap ? this.everything : this.seen;
    const angle = player.camera === NONE ? viewing.view.angle - player.glance : player.previousAngle;
    chart.aim(this.x.at(fraction), this.y.at(fraction), angle, USUAL_SCALE / settings.automapZoom);
    if (settings.automap === "textured") {
      overlay.clear(this.inks.paper);
      this.floors.draw(overlay, seen);
    }
    drawLines(overlay, world, chart, seen, this.inks);
    drawFigures(overlay, world, chart, player);
    if (settings.automap === "textured") {
      const row = hasStatusBar(viewing) ? 158 : 192;
      drawSmallText(overlay, settings.mapTitle ?? "", 5, row, Palette.Normal, BOTTOM_LEFT);
    }
  }
}
