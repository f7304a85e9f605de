/** A viewer's own choices. None of them touches the simulation. */

/** `world` has no 2D layer at all, `weapon` has no status bar, and the others name their bar. */
export const HUD_KINDS = ["world", "weapon", "mini", "full"] as const;
export type HudKind = typeof HUD_KINDS[number];

export interface ViewSettings {
  /** The display, in device pixels. */
  readonly width: number;
  readonly height: number;
  /** Pixels drawn for each pixel of the display, along one side. */
  readonly renderScale: number;
  /** Draws 320×200 whatever the display. Show it at 4:3. */
  readonly classic: boolean;
  /** Degrees across the middle 4:3 of the picture. A wider picture shows more at the sides. */
  readonly fieldOfView: number;
  readonly hud: HudKind;
  readonly crosshair: boolean;
  readonly messages: boolean;
  /** Sees the player from behind. */
  readonly chase: boolean;
  readonly shadows: boolean;
  readonly tilt: boolean;
  /** Tints from harm and pickups, and the light of shots and explosions. */
  readonly flashes: boolean;
  /** Shows each other player's weapon over their head. */
  readonly showWeapons: boolean;
}

export const FIELD_OF_VIEW_RANGE = { narrowest: 30, widest: 140 } as const;

export const DEFAULT_VIEW: ViewSettings = {
  width: 640,
  height: 480,
  renderScale: 1,
  classic: false,
  fieldOfView: 90,
  hud: "full",
  crosshair: true,
  messages: true,
  chase: false,
  shadows: true,
  tilt: true,
  flashes: true,
  showWeapons: false,
};

/** What a picture of a run shows: nothing that passes in a moment. */
export const STILL_VIEW: ViewSettings = {
  ...DEFAULT_VIEW,
  hud: "world",
  crosshair: false,
  messages: false,
  tilt: false,
  flashes: false,
};

/** Mouse movement that no tic has taken yet, so that the view can follow it every frame. */
export interface PendingLook {
  /** Clockwise, 2,048 to a turn. */
  readonly turn: number;
  /** Classic rows by which the horizon moves down. */
  readonly pitch: number;
}
