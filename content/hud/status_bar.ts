/** The status bar and the small things drawn over the view. */
import type { TileSheet } from "../art/tile_sheet.ts";
import { drawTiny } from "../paint/lettering.ts";
import { CLEAR, painted, type Surface } from "../paint/surface.ts";
import { PICKUPS } from "../sprites/pickups.ts";
import { hazardStripes, Lamp, plate } from "../textures/fittings.ts";

const CASING = 0x3c4c54, WELL = 0x0a1014, LABEL = 0xb8ccd0;

/** A dark window for figures, with its label above. */
function readout(s: Surface, left: number, top: number, width: number, height: number, label: string): void {
  s.slab(left, top + 7, width, height - 7, WELL, 0);
  drawTiny(s, label, Math.round(left + (width - label.length * 4 + 1) / 2), top + 1, LABEL, 2);
}

const statusBar = painted((s, width, height) => {
  plate(s, 0, 0, width, height, CASING);
  for (const left of [2, width - 13]) hazardStripes(s, left, 3, 10, height - 7);
  s.mottle(16, 0.25).grain(0.06);
  readout(s, 17, 5, 30, 25, "HEALTH");
  readout(s, 50, 5, 28, 25, "VEST");
  readout(s, 84, 2, 106, 29, "ARMS");
  readout(s, 194, 5, 28, 25, "AMMO");
  readout(s, 227, 3, 41, 28, "KIT");
  readout(s, 272, 5, 30, 25, "KEYS");
});

const casing = (s: Surface): Surface => s.slab(0, 0, s.width, s.height, CASING, 2, 1).grain(0.06);

const gaugeBox = (label: string) =>
  painted((s, width, height) => readout(casing(s), 2, 1, width - 4, height - 3, label));

const crosshair = painted((s, width, height) => {
  s.slab(0, height >> 1, width, 1, Lamp.ice).slab(width >> 1, 0, 1, height, Lamp.ice)
    .slab(3, 3, width - 6, height - 6, CLEAR);
});

/** A corner of a security camera's frame: the top left one, or the top right. */
const viewfinderCorner = (isRight: boolean) =>
  painted((s, width, height) => {
    s.slab(0, 0, width, 2, Lamp.ice).slab(isRight ? width - 2 : 0, 0, 2, height, Lamp.ice);
  });

const recordingLight = painted((s) => s.fill(Lamp.orange));

/** In the blue ramp, which palette swaps turn to each key's colour. */
const keyCard = painted((s, width, height) =>
  s.slab(0, 0, width, height, 0x2858c0, 2, 1).slab(2, 2, 3, 1, 0xffffff, 2)
);

const itemMarker = painted((s, width, height) => s.fill(Lamp.amber).slab(1, 1, width - 2, height - 2, CLEAR));

export function addStatusBar(sheet: TileSheet): void {
  sheet.paint(viewfinderCorner(false), 2482);
  sheet.paint(viewfinderCorner(true), 2483);
  sheet.paint(recordingLight, 2484);
  sheet.paint(statusBar, 2462);
  sheet.paint(gaugeBox("HEALTH"), 30);
  sheet.paint(gaugeBox("AMMO"), 31);
  sheet.paint(gaugeBox("KIT"), 33);
  sheet.paint(crosshair, 2523, 2527);
  sheet.paint(keyCard, 2471);
  sheet.paint(painted((s) => drawTiny(s, "HITS", 1, 1, LABEL)), 2458);
  sheet.paint(itemMarker, 20);
  sheet.paint(painted(casing), 2457, 2465, 2489, 2490, [2494, 2496], 3250, 3251, 2446, 2447);
  sheet.paint(PICKUPS.medkit, 2460);
  sheet.paint(PICKUPS.goggles, 2461);
  sheet.paint(PICKUPS.waders, 2463);
  sheet.paint(PICKUPS.jetpack, 2467);
  sheet.paint(PICKUPS.airTanks, 2468);
  sheet.paint(PICKUPS.stimulant, 2469);
  sheet.paint(PICKUPS.decoy, 2470);
}
