/** The fields of what is selected. It shows whichever columns the map's version saves. */
import { setFields } from "../../engine/edit/mod.ts";
import { STRUCTURAL_COLUMNS } from "../../engine/edit/fields.ts";
import { columnsOf } from "../../engine/edit/tables.ts";
import { SpriteFlag, SurfaceFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { MAP_LAYOUTS, type MapTable, TABLE_SCHEMAS, usesHeightmaps } from "../../engine/formats/map_layouts.ts";
import { Tile } from "../../systems/tiles.ts";
import { type Child, make } from "../dom.ts";
import type { Editor } from "./editor.ts";
import { captionOf, EFFECTOR_KINDS, hasDukeTags, inWords, SECTOR_TAGS } from "./tags.ts";

const FLAGS: Readonly<Record<MapTable, Readonly<Record<string, number>>>> = {
  sector: SurfaceFlag,
  wall: WallFlag,
  sprite: SpriteFlag,
};
/** What a mapper wants most comes first. The other fields follow, and then the flags. */
const FIRST_FIELDS = [/^(lo|hi)tag$/, /^(z|floorZ|ceilingZ|angle)$/, /tile$/i, /Slope$/, /shade$/i];

const isFlags = (name: string): boolean => /flags$/i.test(name);
const isOneBit = (bits: number): boolean => (bits & (bits - 1)) === 0;

function rankOf(name: string): number {
  const rank = FIRST_FIELDS.findIndex((pattern) => pattern.test(name));
  return rank >= 0 ? rank : FIRST_FIELDS.length + Number(isFlags(name));
}

class Sheet {
  constructor(
    private readonly editor: Editor,
    private readonly table: MapTable,
    private readonly indices: readonly number[],
  ) {}

  build(): Child[] {
    const { editor: { map }, table, indices } = this;
    const names = Object.keys(MAP_LAYOUTS[map.version][table])
      .filter((name) => name in TABLE_SCHEMAS[table] && !STRUCTURAL_COLUMNS.has(name) && name !== "filler")
      .sort((a, b) => rankOf(a) - rankOf(b));
    const title = indices.length > 1 ? `${indices.length} ${table}s` : `${table} ${indices[0]}`;
    return [
      make("h2", {}, title, make("small", {}, indices.length === 1 && captionOf(map, [table, indices[0]]))),
      ...names.map((name) => isFlags(name) ? this.flags(name) : this.field(name)),
    ];
  }

  private values(name: string): number[] {
    const column = columnsOf(this.editor.map, this.table)[name];
    return this.indices.map((index) => column[index]);
  }

  private set(name: string, value: number): void {
    const { editor, table, indices } = this, flags = name.replace(/Slope$/, "Flags");
    const bits = columnsOf(editor.map, table)[flags];
    // A slope does nothing without its flag.
    editor.apply(setFields, table, indices, (index) => ({
      [name]: value,
      ...flags !== name && { [flags]: value ? bits[index] | SurfaceFlag.Sloped : bits[index] & ~SurfaceFlag.Sloped },
    }));
  }

  private meanings(name: string): ReadonlyMap<number, string> | undefined {
    if (name !== "lotag" || !hasDukeTags(this.editor.map)) return undefined;
    if (this.table === "sector") return SECTOR_TAGS;
    return this.table === "sprite" && this.values("tile")[0] === Tile.Effector ? EFFECTOR_KINDS : undefined;
  }

  private field(name: string): HTMLElement {
    const { map, tiles } = this.editor, [first, ...rest] = this.values(name), meanings = this.meanings(name);
    const isHeightmap = /Slope$/.test(name) && usesHeightmaps(map.version);
    const label = inWords(isHeightmap ? name.replace("Slope", "Heightmap") : name);
    const value = rest.every((other) => other === first) ? `${first}` : "";
    const input = make("input", { type: "number", name, value, placeholder: "mixed", ariaLabel: label });
    input.onchange = () => input.value !== "" && this.set(name, input.valueAsNumber);
    const browse = (isHeightmap || /tile$/i.test(name)) && make("button", {
      ariaLabel: `Browse for the ${label}`,
      title: tiles.nameOf(first),
      onclick: () => tiles.open((tile) => this.set(name, tile)),
    }, tiles.thumbnail(first));
    const options = [...meanings ?? []].map(([tag, meaning]) => new Option(meaning, `${tag}`));
    const menu = meanings && make("select", { ariaLabel: "What it does", name: "meaning" }, ...options);
    if (menu) Object.assign(menu, { value, onchange: () => this.set(name, Number(menu.value)) });
    return make("div", { className: menu ? "field wide" : "field" }, make("span", {}, label), menu, browse, input);
  }

  private flags(name: string): HTMLElement {
    const { editor, table, indices } = this, values = this.values(name);
    const boxes = Object.entries(FLAGS[table]).filter(([, bit]) => isOneBit(bit)).map(([flag, bit]) => {
      const count = values.filter((value) => value & bit).length;
      const box = make("input", { type: "checkbox", name: name + flag, checked: count === values.length });
      box.indeterminate = count > 0 && !box.checked;
      box.onchange = () => {
        const column = columnsOf(editor.map, table)[name];
        editor.apply(
          setFields,
          table,
          indices,
          (at) => ({ [name]: box.checked ? column[at] | bit : column[at] & ~bit }),
        );
      };
      return make("label", {}, box, inWords(flag));
    });
    return make("fieldset", {}, make("legend", {}, inWords(name)), ...boxes);
  }
}

export function inspect(editor: Editor, into: HTMLElement): void {
  const { subject } = editor, focused = into.contains(document.activeElement) && document.activeElement;
  const children = subject ? new Sheet(editor, ...subject).build() : [make("p", {}, "Click something in either view.")];
  into.replaceChildren(make("div", { className: "fields" }, ...children));
  if (focused) into.querySelector<HTMLElement>(`[name="${focused.getAttribute("name")}"]`)?.focus();
}
