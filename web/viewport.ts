/** The view's settings, from the window, the player's preferences and the keys that change what is shown. */
import { clamp } from "../engine/math/fixed.ts";
import { AUTOMAP_MODES, DEFAULT_VIEW, type ViewSettings } from "../systems/present/mod.ts";
import type { Preferences } from "./preferences.ts";

/** Left to itself, the page has the CPU draw no more pixels than this. */
const SOFTWARE_PIXEL_LIMIT = 1280 * 800;
const ZOOM_STEP = Math.SQRT2;
const ZOOM_RANGE = 8;

type Writable<Type> = { -readonly [Name in keyof Type]: Type[Name] };

export class Viewport {
  readonly settings: Writable<ViewSettings> = { ...DEFAULT_VIEW };

  /** `width` and `height` are in device pixels. */
  fit(width: number, height: number, preferences: Preferences, isSoftware: boolean): void {
    const { settings } = this;
    // Dividing by a whole number keeps every pixel the same size.
    const automaticScale = isSoftware ? 1 / Math.ceil(Math.sqrt(width * height / SOFTWARE_PIXEL_LIMIT)) : 1;
    settings.width = width;
    settings.height = height;
    settings.renderScale = preferences.scale || automaticScale;
    settings.classic = preferences.classic;
    settings.fieldOfView = preferences.fov;
    settings.hud = preferences.bar === "none" ? "weapon" : preferences.bar;
    settings.crosshair = preferences.crosshair;
    settings.messages = preferences.messages;
    settings.flashes = preferences.flashes;
    settings.bob = preferences.bob;
    settings.tilt = preferences.tilt;
  }

  cycleAutomap(): void {
    this.settings.automap = AUTOMAP_MODES[(AUTOMAP_MODES.indexOf(this.settings.automap) + 1) % AUTOMAP_MODES.length];
  }

  zoomAutomap(steps: number): void {
    const zoom = this.settings.automapZoom * ZOOM_STEP ** steps;
    this.settings.automapZoom = clamp(zoom, 1 / ZOOM_RANGE, ZOOM_RANGE);
  }
}
