/** The options. Each takes effect at once, and is kept. */
import { make } from "../dom.ts";
import type { Game } from "../game.ts";
import type { PreferenceName, Preferences } from "../preferences.ts";
import { bindingsPage } from "./bindings.ts";
import type { Page } from "./menus.ts";
import { chooser, entry, note, type Range, row, slider, subheading } from "./widgets.ts";

type Control = (game: Game) => HTMLElement;
type NameOf<Value> = { [Name in PreferenceName]: Preferences[Name] extends Value ? Name : never }[PreferenceName];

const RENDERER_NAMES = { gpu: "Drawn by WebGPU", cpu: "Drawn on the CPU" } as const;
const OFF_OR_ON = new Map([[false, "Off"], [true, "On"]]);
const percent = (share: number): string => `${Math.round(100 * share)}%`;

function choice<Name extends PreferenceName>(
  name: Name,
  label: string,
  choices: Map<Preferences[Name], string>,
): Control {
  return (game) =>
    row(chooser(label, choices, () => game.preferences[name], (value) => game.prefer(name, String(value))));
}

const toggle = (name: NameOf<boolean>, label: string): Control => choice(name, label, OFF_OR_ON);
const heading = (text: string): Control => () => subheading(text);

function amount(
  name: NameOf<number>,
  label: string,
  range: Range,
  words: (value: number) => string = percent,
): Control {
  return (game) => {
    const output = make("output", {}, words(game.preferences[name]));
    const bar = slider(label, range, game.preferences[name], (value) => {
      game.prefer(name, String(value));
      output.value = words(value);
    });
    return row(make("div", { className: "setting" }, make("span", {}, label), bar, output));
  };
}

function fullScreen(): HTMLElement {
  if (!document.fullscreenEnabled) return make("span");
  let isFull = document.fullscreenElement !== null;
  return row(chooser("Full screen", OFF_OR_ON, () => isFull, (wanted) => {
    isFull = wanted;
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
  }));
}

const VOLUME = { least: 0, most: 1, step: 0.05 };
const SENSITIVITY = { least: 0.1, most: 5, step: 0.1 };

const SHEETS: Readonly<Record<string, readonly Control[]>> = {
  Picture: [
    amount("fov", "Field of view", { least: 60, most: 130, step: 5 }, (degrees) => `${degrees}°`),
    choice(
      "scale",
      "Render scale",
      new Map([0, 0.25, 0.5, 0.75, 1, 2].map((scale) => [scale, scale ? percent(scale) : "Auto"])),
    ),
    toggle("classic", "Classic 320×200"),
    fullScreen,
    choice("bar", "Status bar", new Map([["none", "None"], ["mini", "Small"], ["full", "Full"]])),
    toggle("crosshair", "Crosshair"),
    toggle("messages", "Messages"),
    heading("Comfort"),
    toggle("flashes", "Flashes"),
    toggle("bob", "View and weapon bob"),
    toggle("tilt", "Tilt and shake"),
    (game) => note(RENDERER_NAMES[game.renderer]),
  ],
  Sound: [
    amount("soundVolume", "Sound volume", VOLUME),
    amount("musicVolume", "Music volume", VOLUME),
    toggle("speech", "Speech"),
    toggle("ambience", "Ambience"),
  ],
  Controls: [
    toggle("alwaysRun", "Always run"),
    heading("Mouse and touch"),
    amount("sensitivity", "Sensitivity", SENSITIVITY),
    toggle("invertMouse", "Invert up and down"),
    heading("Gamepad"),
    amount("stickSensitivity", "Stick sensitivity", SENSITIVITY),
    amount("deadZone", "Dead zone", { least: 0, most: 0.5, step: 0.05 }),
    toggle("invertStick", "Invert the stick"),
  ],
};

export function optionsPage(game: Game): Page {
  const { menus } = game;
  const sheetEntry = ([title, controls]: [string, readonly Control[]]): HTMLElement =>
    entry(title, () => menus.push({ title, layout: "sheet", build: () => controls.map((control) => control(game)) }));
  return {
    title: "Options",
    layout: "list",
    build: () => [
      ...Object.entries(SHEETS).map(sheetEntry),
      entry("Keys and buttons", () => menus.push(bindingsPage(game))),
    ],
  };
}
