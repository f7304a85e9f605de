/** The title screen, and the backdrop of menus and tallies. */
import type { TileSheet } from "../art/tile_sheet.ts";
import { harbourmaster } from "../creatures/harbourmaster.ts";
import { render, viewFrom } from "../models/render.ts";
import { partsOf } from "../models/rig.ts";
import { drawText } from "../paint/lettering.ts";
import { blankPicture, type Painter, paste } from "../paint/picture.ts";
import { painted } from "../paint/surface.ts";
import { SKIES } from "../textures/skies.ts";

const logo = (words: string, colour: number): Painter =>
  painted((s, width, height) => {
    const box = { left: 0, top: 0, width: width - 2, height: height - 2 };
    drawText(s, words, { ...box, left: 2, top: 2 }, { colour: 0x100818 });
    drawText(s, words, box, { colour, level: 1, bulge: 1 });
    s.mottle(8, 0.2);
  });

const seascape = (sky: Painter): Painter => (width, height) => {
  const picture = blankPicture(width, height);
  [1, 4, 2].forEach((frame, place) => paste(picture, sky(128, 300, frame), place * 128 - 60, 0));
  return picture;
};

const name = logo("BREAKWATER", 0xf0d8a8);

const title: Painter = (width, height) => {
  const giant = render(partsOf((rig) => harbourmaster(rig, { aiming: true }), 1.6), { view: viewFrom(-28, -6, 1.6) });
  const picture = paste(seascape(SKIES.dusk)(width, height, 0), giant, 250 - giant.anchorX, 244 - giant.anchorY);
  paste(picture, name(250, 32, 0), 12, 16);
  return paste(picture, logo("A NEXTSECTOR GAME", 0xc4acd8)(124, 9, 0), 16, 52);
};

export function addTitle(sheet: TileSheet): void {
  sheet.paint(title, 2486, 2492, 2493, 2500);
  const night = seascape(SKIES.night);
  sheet.paint(night, 2445, 2456, [2504, 2506], 3240, 3245, 3260, [3270, 3273], 3280, 3281, [3290, 3293]);
  sheet.paint(name, 2497, 2499);
  sheet.paint(painted(() => {}), 2440, 2441, 2498, 2502, 2503, [3241, 3244], [3246, 3249], [3261, 3268]);
}
