/** Values over time, and their plot. */
import { Recording } from "./table.ts";

export type Sample<Name extends string = string> = { readonly tic: number } & Readonly<Record<Name, number>>;

const WIDTH = 720, PANEL_HEIGHT = 150, GAP = 44, LEFT = 72, RIGHT = 24;
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00"];
/** Marks lie at least this share of their size apart, so that they still differ when they are rounded for print. */
const FINEST_STEP = 1e-9;

const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const brief = (value: number): number => Number(value.toPrecision(12));

/** Round marks that span the values. */
function marksFor(values: readonly number[], leastStep: number): number[] {
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const high = values.reduce((a, b) => Math.max(a, b), low);
  const rough = Math.max((high - low) / 5 || 1, leastStep, FINEST_STEP * Math.abs(high));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough)!, first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => brief((first + index) * step));
}

/** From a value to pixels. */
function scale(marks: readonly number[], from: number, to: number): (value: number) => string {
  return (value) => (from + (to - from) * (value - marks[0]) / (marks.at(-1)! - marks[0])).toFixed(1);
}

function plotPanel(samples: readonly Sample[], name: string, place: number, ticMarks: readonly number[]): string[] {
  const finite = samples.filter((sample) => Number.isFinite(sample[name]));
  const top = GAP + place * (PANEL_HEIGHT + GAP), bottom = top + PANEL_HEIGHT, colour = COLOURS[place % COLOURS.length];
  const marks = marksFor(finite.map((sample) => sample[name]), 0);
  const x = scale(ticMarks, LEFT, WIDTH - RIGHT), y = scale(marks, bottom, top);
  const points = finite.map((sample) => `${x(sample.tic)},${y(sample[name])}`).join(" ");
  return [
    `<text x="${LEFT}" y="${top - 8}" fill="${colour}" font-weight="bold">${escapeXml(name)}</text>`,
    ...marks.flatMap((mark) => [
      `<path d="M${LEFT} ${y(mark)}H${WIDTH - RIGHT}" stroke="#ddd"/>`,
      `<text x="${LEFT - 8}" y="${y(mark)}" dy="4" text-anchor="end">${mark}</text>`,
    ]),
    ...ticMarks.map((mark) => `<text x="${x(mark)}" y="${bottom + 16}" text-anchor="middle">${mark}</text>`),
    `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="2"/>`,
  ];
}

export class Track<Name extends string = string> extends Recording<Sample<Name>> {
  /** One panel for each value, against the tic. */
  svg(): string {
    const names = Object.keys(this[0] ?? {}).filter((name) => name !== "tic");
    const ticMarks = marksFor(this.map(({ tic }) => tic), 1), height = names.length * (PANEL_HEIGHT + GAP) + GAP;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="12">`,
      `<rect width="100%" height="100%" fill="#fff"/>`,
      ...names.flatMap((name, place) => plotPanel(this, name, place, ticMarks)),
      `<text x="${(LEFT + WIDTH - RIGHT) / 2}" y="${height - 8}" text-anchor="middle">tic</text>`,
      "</svg>\n",
    ].join("\n");
  }
}
