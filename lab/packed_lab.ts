/** A lab in a form that can be sent to a Worker, which unpacks it. */
import type { Tiles } from "../engine/formats/art.ts";
import type { Palette } from "../engine/formats/palette.ts";
import type { Parts } from "./components.ts";
import type { Lab } from "./lab.ts";
import type { ScriptEdits } from "./scripts.ts";
import type { Position } from "./timetable.ts";
import { type Shape, shapeOf } from "./twin.ts";

export interface PackedLab {
  /** The game's scripts unedited, its entry first, and then whatever the edits include. */
  readonly files: Map<string, Uint8Array>;
  readonly tiles: Tiles;
  readonly palette: Palette;
  readonly shape: Shape;
  readonly parts: Parts;
  readonly scripts: ScriptEdits;
  readonly added: readonly (Position & { readonly name: string; readonly run: string })[];
  readonly off: ReadonlySet<string>;
  readonly share: Readonly<Record<string, unknown>>;
}

export function packLab(lab: Lab, share: PackedLab["share"] = {}): PackedLab {
  const { program, tiles, palette } = lab.world.data, { scripts, timetable: { added, off } } = lab.rules;
  return {
    ...{ tiles, palette, scripts, off, share },
    files: new Map([...program.sources, ...lab.world.program.sources, ...program.sources]),
    parts: lab.snapshot().parts,
    shape: shapeOf(lab.world),
    added: added.map((system) => ({ ...system, run: String(system.run) })),
  };
}
