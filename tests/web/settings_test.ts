import assert from "node:assert/strict";
import { ACTIONS } from "../../web/input/actions.ts";
import { DEFAULT_PREFERENCES, readPreferences } from "../../web/preferences.ts";
import { Settings } from "../../web/storage/settings.ts";
import { TicClock } from "../../web/tic_clock.ts";
import { Viewport } from "../../web/viewport.ts";
import { warningsOf } from "../support/made_up_files.ts";

function read(query: string) {
  const preferences = { ...DEFAULT_PREFERENCES };
  const warnings = warningsOf((report) => readPreferences(preferences, new URLSearchParams(query), report));
  return { preferences, warnings };
}

Deno.test("URL parameters set the preferences", () => {
  assert.deepEqual(read("fov=105&scale=0.5&classic&bar=full&alwaysRun=0&level=2"), {
    preferences: { ...DEFAULT_PREFERENCES, fov: 105, scale: 0.5, classic: true, bar: "full", alwaysRun: false },
    warnings: [],
  });
});

Deno.test("a setting that makes no sense is reported and left alone", () => {
  const { preferences, warnings } = read("fov=wide&scale=100&classic=maybe&bar=constructor&sensitivity=");
  assert.deepEqual(preferences, DEFAULT_PREFERENCES);
  assert.equal(warnings.length, 5);
  assert.equal(warnings[0], "?fov=wide is ignored: expected a number from 30 to 140");
});

Deno.test("the automatic scale spares a CPU, and never overrides a chosen one", () => {
  const scale = (width: number, height: number, isSoftware: boolean, chosen = 0) => {
    const viewport = new Viewport();
    viewport.fit(width, height, { ...DEFAULT_PREFERENCES, scale: chosen }, isSoftware);
    return viewport.settings.renderScale;
  };
  assert.equal(scale(3840, 2160, false), 1);
  assert.equal(scale(3840, 2160, true), 1 / 3);
  assert.equal(scale(1280, 720, true), 1);
  assert.equal(scale(3840, 2160, true, 1), 1);
});

Deno.test("there are 30 tics a second at any refresh rate", () => {
  for (const rate of [11, 30, 59.94, 60, 144, 240]) {
    const clock = new TicClock(), frames = Math.round(rate * 100);
    let tics = 0;
    for (let frame = 0; frame < frames; frame++) {
      tics += clock.advance(1 / rate);
      assert.ok(clock.fraction >= 0 && clock.fraction < 1);
    }
    assert.ok(Math.abs(tics + clock.fraction - 3000) < 1e-6, `${tics} tics at ${rate} Hz`);
  }
});

/** As the first release stores them. Every later one must read this text alike. */
const VERSION_1 = `{"version":1,"preferences":{"fov":"105","bob":"false","bar":"full","musicVolume":"0"},
  "bindings":{"forward":["KeyI","ArrowUp",""],"crosshair":["","",""],"fire":["MouseLeft","KeyF","PadRB"]}}`;

function openSettings(stored: { text: string }, query = "") {
  const storage = { getItem: () => stored.text, setItem: (_: string, text: string) => void (stored.text = text) };
  return new Settings(() => storage, new URLSearchParams(query), assert.fail);
}

Deno.test("settings of format version 1 open whole", () => {
  const { preferences, keymap } = openSettings({ text: VERSION_1 });
  assert.deepEqual(preferences, { ...DEFAULT_PREFERENCES, fov: 105, bob: false, bar: "full", musicVolume: 0 });
  const meanings = ["KeyI", "KeyW", "PadRB", "PadRT", "Escape"].map((code) => keymap.actionOf(code)?.name);
  assert.deepEqual(meanings, ["forward", undefined, "fire", undefined, "pause"]);
});

Deno.test("a change is kept, with what a later release has stored, and without the address's overrides", () => {
  const stored = { text: `{"version":2,"more":1,"preferences":{"fog":"1"},"bindings":{"fly":["KeyY"]}}` };
  const settings = openSettings(stored, "fov=120");
  settings.prefer("tilt", "0");
  assert.equal(settings.keymap.bind(ACTIONS.get("jump")!, 1, "KeyE")?.name, "use");
  settings.keepBindings();
  assert.deepEqual(JSON.parse(stored.text), {
    version: 2,
    more: 1,
    preferences: { fog: "1", tilt: "false" },
    bindings: { fly: ["KeyY"], jump: ["Space", "KeyE", "PadA"], use: ["", "", "PadX"] },
  });
});

Deno.test("damaged settings give the defaults", () => {
  for (
    const text of ["", "{", "null", "7", `{"preferences":{"fov":[]},"bindings":{"fire":7,"use":[1],"jump":["Escape"]}}`]
  ) {
    const { preferences, keymap } = openSettings({ text });
    assert.deepEqual([preferences, keymap.changes()], [DEFAULT_PREFERENCES, {}]);
  }
});
