/** What the editor's keys and buttons do. */
import * as edit from "../../engine/edit/mod.ts";
import { columnsOf, refuse } from "../../engine/edit/tables.ts";
import type { MapFile } from "../../engine/formats/map.ts";
import type { MapTable } from "../../engine/formats/map_layouts.ts";
import { ANGLE_MASK } from "../../engine/math/angle.ts";
import { cornerNear, indicesTo, NOTHING, spotOf } from "./choice.ts";
import type { Editor } from "./editor.ts";
import { type Tool, TOOLS } from "./plan.ts";

export interface Command {
  /** Values of `KeyboardEvent.key`, in lower case. "^" stands for Ctrl or Command, and "+" after it for Shift. */
  readonly keys: readonly string[];
  /** Its button's, if it has one. */
  readonly label?: string;
  run(editor: Editor): unknown;
}

const HEIGHT_STEP = 1024;
const ANGLE_STEP = 128;
const GRIDS = [1, 16, 32, 64, 128, 256, 512, 1024];

/** A sector's field is that of the surface that was last picked. */
function fieldName({ surface }: Editor, table: MapTable, name: string): string {
  return table === "sector" ? surface + name[0].toUpperCase() + name.slice(1) : name;
}

function nudge(editor: Editor, field: string, change: (value: number) => number): void {
  if (!editor.subject) return;
  const [table, indices] = editor.subject, name = fieldName(editor, table, field);
  const column = columnsOf(editor.map, table)[name];
  if (column) editor.apply(edit.setFields, table, indices, (index) => ({ [name]: change(column[index]) }));
}

function remove(editor: Editor): void {
  const { map, choice: { sector, sprite, corner } } = editor;
  if (sector.length + sprite.length > 0) return void editor.apply(edit.deleteObjects, { sector, sprite });
  if (corner.length === 1) return void editor.apply(edit.deletePoint, corner[0]);
  // Each removal renumbers the walls, so the corners are found again by where they are.
  editor.apply((first: MapFile) =>
    corner.map((index) => spotOf(map, ["corner", index])).reduce((next, spot) => {
      const index = cornerNear(next, spot, 1);
      return index === undefined ? next : edit.deletePoint(next, index);
    }, first)
  );
}

function join(editor: Editor): void {
  const { sector } = editor.choice;
  editor.apply((map: MapFile) =>
    sector.length === 2 ? edit.joinSectors(map, sector[0], sector[1]) : refuse("select two sectors to join")
  );
}

function copy(editor: Editor): void {
  const { map, choice } = editor;
  if (choice.sector.length + choice.sprite.length > 0) editor.clipboard = { map, choice };
}

function paste(editor: Editor): void {
  const { clipboard, plan, map: before } = editor;
  if (!clipboard) return;
  const { map, choice: { sector, sprite } } = clipboard, to = plan.onGrid(plan.cursor ?? plan.picture);
  const anchor = plan.onGrid(spotOf(map, sector.length > 0 ? ["sector", sector[0]] : ["sprite", sprite[0]]));
  if (!editor.apply(edit.paste, map, { sector, sprite }, { x: to.x - anchor.x, y: to.y - anchor.y })) return;
  const { sectorCount, spriteCount } = editor.map;
  editor.choose({
    ...NOTHING,
    sector: indicesTo(sectorCount, before.sectorCount),
    sprite: indicesTo(spriteCount, before.spriteCount),
  });
}

function browseTiles(editor: Editor): void {
  editor.tiles.open((tile) => {
    editor.tiles.inHand = tile;
    if (editor.plan.tool === "Select" && editor.subject) nudge(editor, "tile", () => tile);
    else editor.useTool("Sprite");
  });
}

function stepGrid({ plan }: Editor, steps: number): void {
  plan.grid = GRIDS[GRIDS.indexOf(plan.grid) + steps] ?? plan.grid;
}

export const PLAY_KEY = "F4";

export const COMMANDS: readonly Command[] = [
  { label: "Save", keys: ["^s"], run: ({ filing }) => filing.save() },
  { label: "Discard", keys: [], run: ({ filing }) => filing.discard() },
  ...(Object.keys(TOOLS) as Tool[])
    .map((tool, index) => ({ label: tool, keys: [`${index + 1}`], run: (editor: Editor) => editor.useTool(tool) })),
  { label: "Tiles", keys: ["t"], run: browseTiles },
  { label: "Join", keys: ["j"], run: join },
  { label: "Delete", keys: ["delete", "backspace"], run: (editor) => editor.plan.retract() || remove(editor) },
  { label: "Copy", keys: ["^c"], run: copy },
  { label: "Paste", keys: ["^v"], run: paste },
  { label: "Undo", keys: ["^z"], run: (editor) => editor.plan.retract() || editor.travel("undo") },
  { label: "Redo", keys: ["^y", "^+z"], run: (editor) => editor.travel("redo") },
  { label: "Play", keys: [PLAY_KEY.toLowerCase()], run: (editor) => editor.play() },
  { label: "Leave", keys: [], run: (editor) => editor.quit() },
  { keys: ["enter"], run: ({ plan }) => plan.endLine() },
  { keys: ["escape"], run: (editor) => (editor.plan.cancel(), editor.choose(NOTHING)) },
  { keys: ["c"], run: ({ plan, eye }) => plan.cursor && eye.standAt(plan.cursor) },
  { keys: ["f"], run: ({ plan, map }) => plan.picture.fit(map) },
  { keys: ["["], run: (editor) => stepGrid(editor, -1) },
  { keys: ["]"], run: (editor) => stepGrid(editor, 1) },
  { keys: ["pageup"], run: (editor) => nudge(editor, "z", (z) => z - HEIGHT_STEP) },
  { keys: ["pagedown"], run: (editor) => nudge(editor, "z", (z) => z + HEIGHT_STEP) },
  { keys: ["-"], run: (editor) => nudge(editor, "shade", (shade) => shade + 1) },
  { keys: ["=", "+"], run: (editor) => nudge(editor, "shade", (shade) => shade - 1) },
  { keys: [","], run: (editor) => nudge(editor, "angle", (angle) => (angle - ANGLE_STEP) & ANGLE_MASK) },
  { keys: ["."], run: (editor) => nudge(editor, "angle", (angle) => (angle + ANGLE_STEP) & ANGLE_MASK) },
];

export function commandFor({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Command | undefined {
  const chord = (ctrlKey || metaKey ? shiftKey ? "^+" : "^" : "") + key.toLowerCase();
  return COMMANDS.find(({ keys }) => keys.includes(chord));
}
