/** Saves whose checksums are right and whose contents are not. */
import { namesIn } from "../../components/record.ts";
import type { Column } from "../../engine/formats/columns.ts";
import { SaveReader, writeSections } from "../../systems/saves/container.ts";
import type { World } from "../../systems/world.ts";

/** Changes a save's sections, and seals them again. */
// deno-lint-ignore no-explicit-any
export function tamper(bytes: Uint8Array, change: (sections: Record<string, any>) => unknown) {
  const save = new SaveReader(bytes, "");
  const sections = {
    summary: save.json(""),
    thumbnail: save.bytes(""),
    directory: save.json(""),
    columns: save.bytes("").slice(),
    scripts: save.bytes("").slice(),
  };
  change(sections);
  return writeSections(Object.values(sections));
}

function placesIn(part: object, path: string): { path: string; part: object; name: string }[] {
  return namesIn(part).flatMap((name) => {
    const value = Reflect.get(part, name);
    const isGroup = typeof value === "object" && !ArrayBuffer.isView(value);
    return isGroup ? placesIn(value, `${path}${name}.`) : [{ path: path + name, part, name }];
  });
}

/** Writes `value` to one field, or to every `stride`th row of one column. Gives what it did. */
export function corrupt(world: World, [isColumn, choice, stride, value]: readonly [boolean, number, number, number]) {
  const places = placesIn(world.parts, "").filter(({ part, name }) =>
    ArrayBuffer.isView(Reflect.get(part, name)) === isColumn
  );
  const { path, part, name } = places[choice % places.length], column: Column = Reflect.get(part, name);
  if (isColumn) { for (let row = choice % stride; row < column.length; row += stride) column[row] = value; }
  else Reflect.set(part, name, value);
  return `${path}/${stride} = ${value}`;
}
