/** A map being edited, with unlimited undo. A step keeps only the stretch of each column that it changed. */
import type { Column } from "../formats/columns.ts";
import type { MapFile } from "../formats/map.ts";
import { MAP_TABLES, type MapTable } from "../formats/map_layouts.ts";
import { columnsOf, newColumn } from "./tables.ts";

/** Keeps `head` values at the start of a column and `tail` at its end, with `middle` between them. */
interface Splice {
  readonly table: MapTable;
  readonly name: string;
  readonly head: number;
  readonly tail: number;
  readonly middle: Column;
}

interface Step {
  /** The counts, the start and whatever else lies outside the tables. Another version's tables come whole. */
  readonly header: Omit<MapFile, MapTable> & Partial<MapFile>;
  readonly splices: readonly Splice[];
}

function stepBetween(from: MapFile, to: MapFile): Step {
  if (from.version !== to.version) return { header: to, splices: [] };
  const { sector: _sector, wall: _wall, sprite: _sprite, ...header } = to;
  const splices = MAP_TABLES.flatMap((table) =>
    Object.entries(columnsOf(to, table)).flatMap(([name, wanted]) => {
      const present = columnsOf(from, table)[name], shorter = Math.min(present.length, wanted.length);
      let head = present === wanted ? shorter : 0, tail = 0;
      while (head < shorter && present[head] === wanted[head]) head++;
      if (head === present.length && head === wanted.length) return [];
      while (head + tail < shorter && present[present.length - 1 - tail] === wanted[wanted.length - 1 - tail]) tail++;
      return { table, name, head, tail, middle: wanted.slice(head, wanted.length - tail) };
    })
  );
  return { header, splices };
}

function take(map: MapFile, { header, splices }: Step): MapFile {
  const next = { sector: { ...map.sector }, wall: { ...map.wall }, sprite: { ...map.sprite }, ...header };
  for (const { table, name, head, tail, middle } of splices) {
    const present = columnsOf(map, table)[name], column = newColumn(present, head + middle.length + tail);
    column.set(present.subarray(0, head));
    column.set(middle, head);
    column.set(present.subarray(present.length - tail), head + middle.length);
    Object.assign(next[table], { [name]: column });
  }
  return next;
}

export type Edit<Details extends unknown[]> = (map: MapFile, ...details: Details) => MapFile;

export class MapEditor {
  /** The map after the last whole step. */
  settled: MapFile;
  /** The same, or what `preview` has made of it. */
  map: MapFile;
  private readonly past: Step[] = [];
  private readonly future: Step[] = [];

  /** Give it the map as `readMap` gave it. Repairs would be changes that nobody asked for. */
  constructor(map: MapFile) {
    this.map = this.settled = map;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Makes one step. An edit that is refused throws an InputError and changes nothing. */
  apply<Details extends unknown[]>(edit: Edit<Details>, ...details: Details): void {
    this.preview(edit, ...details);
    this.commit();
  }

  /** Shows an edit in place of the last preview. A drag is many previews and one `commit`. */
  preview<Details extends unknown[]>(edit: Edit<Details>, ...details: Details): void {
    this.map = edit(this.settled, ...details);
  }

  commit(): void {
    const back = stepBetween(this.map, this.settled);
    const isSameStart = JSON.stringify(this.map.start) === JSON.stringify(this.settled.start);
    if (back.splices.length === 0 && isSameStart && this.map.version === this.settled.version) return this.cancel();
    this.past.push(back);
    this.future.length = 0;
    this.settled = this.map;
  }

  cancel(): void {
    this.map = this.settled;
  }

  /** Gives whether there was anything to undo. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private travel(ahead: Step[], behind: Step[]): boolean {
    const step = ahead.pop();
    if (!step) return false;
    const next = take(this.settled, step);
    behind.push(stepBetween(next, this.settled));
    this.map = this.settled = next;
    return true;
  }
}
