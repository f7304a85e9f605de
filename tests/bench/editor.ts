/** Drags things about the largest reference map. A frame is the edit and the painting of the plan's pixels. */
import { findProblems, MapEditor, moveObjects } from "../../engine/edit/mod.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { type Choice, indicesTo, NOTHING, spotOf, toMove } from "../../web/editor/choice.ts";
import { PlanPicture } from "../../web/editor/plan_picture.ts";
import { traceWiring } from "../../web/editor/tags.ts";
import { referenceFiles } from "../support/gates.ts";
import { referenceMap } from "../support/reference.ts";
import { bestTime, median } from "./timing.ts";

const FRAMES = 300;

export function run() {
  const [{ name, map }] = referenceFiles("large-maps").map((name) => ({ name, map: referenceMap(name, "large-maps") }))
    .sort((a, b) => b.map.wallCount + b.map.spriteCount - a.map.wallCount - a.map.spriteCount);
  const picture = new PlanPicture(), spread = (frame: number, count: number) => [(frame >> 3) * 977 % count];
  const drags: Record<string, (frame: number) => Partial<Choice>> = {
    "a corner": (frame) => ({ corner: spread(frame, map.wallCount) }),
    "a sector": (frame) => ({ sector: spread(frame, map.sectorCount) }),
    "a sprite": (frame) => ({ sprite: spread(frame, map.spriteCount) }),
    "everything": () => ({ sector: indicesTo(map.sectorCount) }),
  };
  picture.resize(1056, 1000);
  console.log(
    `Editor, ${name}: ${map.wallCount} walls, ${map.spriteCount} sprites; ms a frame, median and 95th centile`,
  );
  for (const [what, chosen] of Object.entries(drags)) {
    const cells = ["whole map", "close up"].map((zoom) => {
      const editor = new MapEditor(map);
      picture.fit(map);
      if (zoom === "close up") Object.assign(picture, spotOf(map, ["sector", 0]), { scale: 1 / 24 });
      const times = indicesTo(FRAMES).map((frame) => {
        const choice = { ...NOTHING, ...chosen(frame) }, selection = toMove(map, choice);
        return bestTime(1, () => {
          try {
            editor.preview(moveObjects, selection, { x: 1 + frame % 8, y: frame % 3 });
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
          }
          picture.paint(editor.map, choice, 256);
        });
      }).sort((a, b) => a - b);
      return `${zoom} ${median(times).toFixed(1).padStart(5)} ${times[FRAMES * 0.95].toFixed(1).padStart(5)}`;
    });
    console.log(what.padEnd(12), cells.join("    "));
  }
  console.log(
    `Problems and links, once a step: ${bestTime(5, () => [findProblems(map), traceWiring(map)]).toFixed(0)} ms`,
  );
}
