/** The `mechanics` command. */
import { formatTable } from "../engine/formats/text_table.ts";
import type { Value } from "../lab/mechanics/mod.ts";
import { overBuiltIn } from "../systems/game_data.ts";
import { parseCommandLine, warn } from "./command.ts";
import { mountPaths } from "./data.ts";

export const HELP = `\
Usage: nextsector mechanics [OPTIONS]

Measures the game's mechanics by playing them under the mounted scripts, and prints each figure beside the one that is
published for Duke Nukem 3D 1.5.

  --json        Print only the measured figures, as JSON.`;

function show(value: Value | undefined): string {
  if (value === null) return "none";
  if (typeof value !== "object") return `${value ?? ""}`;
  return value.length === 2 ? [...new Set(value)].join(" to ") : value.join(", ");
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseCommandLine("mechanics", args, { json: { type: "boolean", default: false } });
  // The laboratory is most of the project's code, which help and a mistyped option need not wait for.
  const [{ builtInFiles }, { measureMechanics }] = await Promise.all([
    import("../content/mod.ts"),
    import("../lab/mechanics/mod.ts"),
  ]);
  const findings = measureMechanics(overBuiltIn(builtInFiles(), mountPaths(values.data)), warn);
  if (values.json) {
    return console.log(JSON.stringify(Object.fromEntries(findings.map(({ id, summary }) => [id, summary]))));
  }
  console.log(formatTable(findings.flatMap(({ id, figures }) =>
    figures.map(({ what, measured, published }, line) => ({
      id: line === 0 ? id : "",
      figure: what,
      measured: show(measured),
      published: show(published),
      "": published === undefined || show(measured) === show(published) ? "" : "differs",
    }))
  )));
}
