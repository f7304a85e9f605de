/** The player's settings. Each is stored under its name, which is also a URL parameter. */
import type { Report } from "../engine/formats/files.ts";
import { FIELD_OF_VIEW_RANGE } from "../systems/present/mod.ts";

export const STATUS_BARS = ["none", "mini", "full"] as const;

export const DEFAULT_PREFERENCES = {
  fov: 90,
  /** Pixels drawn for each pixel of the display, along one side. 0 leaves the choice to the page. */
  scale: 0,
  classic: false,
  bar: "mini" as typeof STATUS_BARS[number],
  crosshair: true,
  messages: true,
  flashes: true,
  bob: true,
  tilt: true,
  soundVolume: 0.8,
  musicVolume: 0.7,
  speech: true,
  ambience: true,
  sensitivity: 1,
  invertMouse: false,
  stickSensitivity: 1,
  invertStick: false,
  deadZone: 0.15,
  alwaysRun: true,
};
export type Preferences = typeof DEFAULT_PREFERENCES;
export type PreferenceName = keyof Preferences;

interface Format<Value> {
  readonly expected: string;
  /** Gives undefined for text that is no such value. */
  parse(text: string): Value | undefined;
}

function range(least: number, most: number): Format<number> {
  return {
    expected: `a number from ${least} to ${most}`,
    parse: (text) => text !== "" && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
  };
}

const SWITCH_WORDS = new Map([["", true], ["1", true], ["true", true], ["0", false], ["false", false]]);
const SWITCH: Format<boolean> = { expected: "1 or 0", parse: (text) => SWITCH_WORDS.get(text) };
const SCALE = range(0.1, 2);

const FORMATS: { readonly [Name in PreferenceName]: Format<Preferences[Name]> } = {
  fov: range(FIELD_OF_VIEW_RANGE.narrowest, FIELD_OF_VIEW_RANGE.widest),
  scale: { expected: `auto or ${SCALE.expected}`, parse: (text) => /^(auto|0)$/.test(text) ? 0 : SCALE.parse(text) },
  classic: SWITCH,
  bar: { expected: STATUS_BARS.join(", "), parse: (text) => STATUS_BARS.find((bar) => bar === text) },
  crosshair: SWITCH,
  messages: SWITCH,
  flashes: SWITCH,
  bob: SWITCH,
  tilt: SWITCH,
  soundVolume: range(0, 1),
  musicVolume: range(0, 1),
  speech: SWITCH,
  ambience: SWITCH,
  sensitivity: range(0.1, 5),
  invertMouse: SWITCH,
  stickSensitivity: range(0.1, 5),
  invertStick: SWITCH,
  deadZone: range(0, 0.5),
  alwaysRun: SWITCH,
};

/** Takes the settings among `parameters`. One that makes no sense is reported, and stays as it was. */
export function readPreferences(into: Preferences, parameters: URLSearchParams, report: Report): void {
  for (const [name, format] of Object.entries(FORMATS)) {
    const text = parameters.get(name);
    if (text === null) continue;
    const value = format.parse(text);
    if (value === undefined) report(`?${name}=${text} is ignored: expected ${format.expected}`);
    else Object.assign(into, { [name]: value });
  }
}
