/** Components of your own. Their columns and members are kept with the world's state, so they are saved with it. */
import { addComponent, query, removeComponent } from "bitecs";
import { restore } from "../components/snapshot.ts";
import { type Schema, tableBytes, viewColumns } from "../engine/formats/columns.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { isFree } from "../engine/geometry/sprite_lists.ts";
import type { World } from "../systems/world.ts";

const COLUMN_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Float32Array, Float64Array };

export type ComponentSchema = Readonly<Record<string, typeof COLUMN_TYPES[keyof typeof COLUMN_TYPES]>>;

/** Gives a world's columns, which are also what bitECS's `query` takes. */
export type Component<S extends ComponentSchema = ComponentSchema> = (
  world: World,
) => { readonly [Name in keyof S]: S[Name]["prototype"] };

/** All that a world holds. A component's key is its name and its columns' types, as JSON, so parts can go to a Worker. */
export type Parts = ReadonlyMap<string, Uint8Array>;

const WORLD_PART = "";
const MEMBERS = { isMember: Uint8Array };

interface Store {
  readonly bytes: Uint8Array;
  readonly isMember: Uint8Array;
  readonly columns: object;
}

const storesByWorld = new WeakMap<World, Map<string, Store>>();

function createStore(key: string, rows: number): Store {
  const types: [string, keyof typeof COLUMN_TYPES][] = JSON.parse(key)[1];
  const schema = Object.fromEntries(types.map(([column, type]) => [column, COLUMN_TYPES[type]])) as Schema;
  const start = tableBytes(MEMBERS, rows), buffer = new ArrayBuffer(start + tableBytes(schema, rows));
  const { isMember } = viewColumns(MEMBERS, rows, buffer, 0);
  return { bytes: new Uint8Array(buffer), isMember, columns: viewColumns(schema, rows, buffer, start) };
}

function storeOf(world: World, key: string): Store {
  if (!storesByWorld.has(world)) storesByWorld.set(world, new Map());
  const stores = storesByWorld.get(world)!;
  if (!stores.has(key)) stores.set(key, createStore(key, world.capacity + 1));
  return stores.get(key)!;
}

/**
 * A kind of component. Each world has its own columns, so one system serves a world and all its forks:
 *
 *     const Poison = defineComponent("Poison", { dose: Int16Array });
 *     for (const id of query(world, [Poison(world)])) world.sprite.strength[id] -= Poison(world).dose[id];
 */
export function defineComponent<S extends ComponentSchema>(name: string, schema: S): Component<S> {
  const types = Object.entries(schema).map(([column, type]) => {
    if (Object.values(COLUMN_TYPES).includes(type)) return [column, type.name];
    throw new InputError(`${name}.${column}`, `a column is one of ${Object.keys(COLUMN_TYPES).join(", ")}`);
  });
  const key = JSON.stringify([name, types]);
  return (world) => storeOf(world, key).columns as ReturnType<Component<S>>;
}

/** The components that `parts` hold, by name. */
export function componentsIn(parts: Parts): Record<string, (world: World) => object> {
  const keys = [...parts.keys()].filter((key) => key !== WORLD_PART);
  return Object.fromEntries(keys.map((key) => [JSON.parse(key)[0], (world: World) => storeOf(world, key).columns]));
}

/** The world's own bytes, not copies. Membership, which bitECS keeps, is written into them first. */
export function liveParts(world: World): Parts {
  const parts = new Map<string, Uint8Array>().set(WORLD_PART, new Uint8Array(world.buffer));
  for (const [key, { bytes, isMember, columns }] of storesByWorld.get(world) ?? []) {
    isMember.fill(0);
    for (const id of query(world, [columns])) isMember[id] = 1;
    parts.set(key, bytes);
  }
  return parts;
}

/** Copies into the arrays of `reuse` where they fit. */
export function copyParts(parts: Parts, reuse?: Parts): Map<string, Uint8Array> {
  const copies = new Map<string, Uint8Array>();
  for (const [key, bytes] of parts) {
    const spare = reuse?.get(key), fits = spare?.length === bytes.length;
    if (fits) spare.set(bytes);
    copies.set(key, fits ? spare : bytes.slice());
  }
  return copies;
}

export function loadParts(world: World, parts: Parts): void {
  restore(world, parts.get(WORLD_PART)!);
  for (const key of parts.keys()) if (key !== WORLD_PART) storeOf(world, key);
  for (const [key, { bytes, isMember, columns }] of storesByWorld.get(world) ?? []) {
    if (parts.has(key)) bytes.set(parts.get(key)!);
    else bytes.fill(0);
    for (const id of Array.from(query(world, [columns]))) if (!isMember[id]) removeComponent(world, id, columns);
    for (let id = isMember.indexOf(1); id >= 0; id = isMember.indexOf(1, id + 1)) {
      if (!isFree(world, id)) addComponent(world, id, columns);
    }
  }
}
