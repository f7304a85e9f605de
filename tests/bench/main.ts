/** `deno task bench [NAME]...` runs the named benchmarks, or all of them. */
import { hasReference } from "../support/gates.ts";

const BENCHMARKS: Record<string, () => Promise<{ run(): void | Promise<void> }>> = {
  budgets: () => import("./budgets.ts"),
  editor: () => import("./editor.ts"),
  lab: () => import("./lab.ts"),
  net: () => import("./net.ts"),
  render: () => import("./render.ts"),
  saves: () => import("./saves.ts"),
  scaling: () => import("./scaling.ts"),
  simulation: () => import("./simulation.ts"),
};

const names = Deno.args.length > 0 ? Deno.args : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined || !hasReference) {
  const known = Object.keys(BENCHMARKS).join(", ");
  console.error(
    unknown === undefined
      ? "error: set NEXTSECTOR_REFERENCE to the folder of reference data"
      : `error: there is no benchmark '${unknown}'; there are ${known}`,
  );
  Deno.exit(2);
}
for (const name of names) await (await BENCHMARKS[name]()).run();
