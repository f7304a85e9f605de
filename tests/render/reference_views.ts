/** The moments that the reference frames show, reached by playing their traces. */
import { decode } from "fast-png";
import { readRunFile } from "../../cli/run_file.ts";
import type { Frame } from "../../engine/render/mod.ts";
import { loadMap } from "../../systems/game_data.ts";
import { type HudKind, type Presenter, STILL_VIEW } from "../../systems/present/mod.ts";
import { playRun, startRun } from "../../systems/runs/replay.ts";
import type { World } from "../../systems/world.ts";
import { referenceFiles, referencePath } from "../support/gates.ts";
import { failOnWarning, referenceData } from "../support/reference.ts";

export const REFERENCE_VIEWS = referenceFiles("frames").map((file) => {
  const [trace, tic, hud] = file.split(".");
  return { file, trace, tic: Number(tic), hud: hud as HudKind };
});
export type ReferenceView = typeof REFERENCE_VIEWS[number];

/** Gives each view with a world at its tic. Views of one trace share a world, which moves on afterwards. */
export function* playViews(views: readonly ReferenceView[]): Generator<[ReferenceView, World]> {
  const data = referenceData();
  for (const [trace, own] of Map.groupBy(views, (view) => view.trace)) {
    const run = readRunFile(referencePath("traces", `${trace}.jsonl.br`), failOnWarning);
    const world = startRun(data, loadMap(data, run.map, () => {}), run, () => {});
    const last = Math.max(...own.map((view) => view.tic));
    for (const tic of playRun(world, run)) {
      for (const view of own) if (view.tic === tic) yield [view, world];
      if (tic === last) break;
    }
  }
}

export function presentView(presenter: Presenter, { hud }: ReferenceView, world: World) {
  presenter.forget();
  return presenter.present(world, 0, { ...STILL_VIEW, hud });
}

export function referenceFrame({ file }: ReferenceView): Frame {
  const { width, height, data } = decode(Deno.readFileSync(referencePath("frames", file)));
  return { width, height, indices: new Uint8Array(data) };
}
