/** Renders the creatures' frames. */
import type { Body, Pose } from "../creatures/anatomy.ts";
import { fuseBuoy, sentry, skiff, tug } from "../creatures/machines.ts";
import { type Creature, CREATURES, DEATH_FRAMES, RIGGER_CROUCH_TILE, VIEWS, WALK_FRAMES } from "../creatures/roster.ts";
import { conger, leech, rat, roe } from "../creatures/wildlife.ts";
import { modelled, render, viewFrom } from "../models/render.ts";
import { partsOf } from "../models/rig.ts";
import type { AnchoredPicture } from "../paint/picture.ts";
import { harpoon } from "../sprites/guns.ts";
import type { TileSheet } from "./tile_sheet.ts";

/** Degrees above the horizontal. */
const TILT = 5;

/** From the front round to the back. */
function views(body: Body, pose: Pose, count = VIEWS, zoom = 1): AnchoredPicture[] {
  const parts = partsOf((rig) => body(rig, pose), zoom);
  return Array.from(
    { length: count },
    (_, view) => render(parts, { view: viewFrom(view * -180 / (count - 1), TILT, zoom) }),
  );
}

/** Gives the frames of its walk. */
function addCreature(sheet: TileSheet, { body, tile, last, walk, attack, pain }: Creature): AnchoredPicture[] {
  const steps = Array.from(
    { length: WALK_FRAMES },
    (_, step) => views(body, { gait: step * 2 * Math.PI / WALK_FRAMES }),
  ).flat();
  const blows = [...views(body, { aiming: true }), ...views(body, { aiming: true, striking: true })];
  const fall = Array.from({ length: DEATH_FRAMES + 1 }, (_, frame) => {
    const reel = 0.14 + 0.86 * frame / DEATH_FRAMES;
    return render(partsOf((rig) => body(rig, { reel }), 1), { view: viewFrom(-60 * reel, TILT + reel * 6) });
  });
  for (const [first, frames] of [[walk, steps], [attack, blows], [pain, fall]] as const) {
    frames.forEach((picture, frame) => sheet.setStanding(first + frame, picture));
  }
  for (let other = tile; other <= last; other++) sheet.stand(steps[(other - tile) % VIEWS], other);
  return steps;
}

export function addCreatures(sheet: TileSheet): void {
  const row = (first: number, pictures: AnchoredPicture[]): void =>
    pictures.forEach((picture, view) => sheet.stand(picture, first + view));
  const { rigger, harbourmaster, ...others } = CREATURES;
  row(RIGGER_CROUCH_TILE, views(rigger.body, { crouching: true }));
  sheet.paint(modelled((rig) => rigger.body(rig, { reel: 1 }), -70), 1518);
  // The automap shows the player from above, facing up.
  sheet.animate(modelled((rig, step) => rigger.body(rig, { gait: step * Math.PI / 2 }), 180, 80), [1400, 1403]);
  // One picture each serves for the rest of the player's poses, and for the other three bosses.
  sheet.stand(addCreature(sheet, rigger)[0], [1780, 1816]);
  sheet.stand(addCreature(sheet, harbourmaster)[0], [2710, 2809], [4740, 4804]);
  for (const creature of Object.values(others)) addCreature(sheet, creature);

  [0, 1].flatMap((gait) => views(fuseBuoy, { gait })).forEach((picture, frame) => {
    if (frame === 0) sheet.stand(picture, 1880);
    sheet.setStanding(1880 + frame, picture);
  });
  const swimming = [0, 1, 2, 3].flatMap((step) => views(conger, { gait: step * Math.PI / 2 }));
  for (const first of [1550, 1570]) row(first, swimming);
  const flying = views(skiff, {}, 7);
  for (const first of [1960, 1967]) row(first, flying);
  row(1975, views(tug, {}));
  row(1980, views(tug, { striking: true }));
  sheet.paint(modelled((rig) => tug(rig, {})), [1985, 1991]);
  for (const first of [2350, 2355, 2360]) row(first, views(sentry, { striking: first === 2355 }));
  row(1267, views(rat, {}, VIEWS, 0.8));
  row(2605, views((rig) => rig.at([0, 0, 0], [0, 180], harpoon), {}, 7, 3));
  sheet.animate(modelled(leech, 0, 8), [2370, 2377]);
  sheet.animate(modelled(roe, 0), [675, 677]);
  sheet.paint(modelled((rig) => sentry(rig, {}), 0), [2420, 2429]);
  sheet.paint(modelled((rig) => skiff(rig, {}), -80), 487, 1337, 1338, 1346, 2491, 3400, 1345);
}
