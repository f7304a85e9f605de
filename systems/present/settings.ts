/** A viewer's own choices. None of them touches the simulation. */

/** `world` has no hands and no status bar, `weapon` adds the hands, and the others name their bar. */
export const HUD_KINDS = ["world", "weapon", "mini", "full"] as const;
export type HudKind = typeof HUD_KINDS[number];

/** `lines` lies over the view; `textured` replaces it. */
export const AUTOMAP_MODES = ["off", "lines", "textured"] as const;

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
  readonly automap: typeof AUTOMAP_MODES[number];
  /** 1 is the size that the automap starts at. */
  readonly automapZoom: number;
  /** The automap also shows what has not been seen. */
  readonly wholeMap: boolean;
  readonly shadows: boolean;
  /** The roll of the view, and the shake of a firing weapon. */
  readonly tilt: boolean;
  /** The rise and fall of the eye and the swing of the hands while walking. */
  readonly bob: boolean;
  /** Tints from harm and pickups, and the light of shots and explosions. */
  readonly flashes: boolean;
  /** Shows each other player's weapon over their head. */
  readonly showWeapons: boolean;
  /** By player number, for the frag bar. A player with none is called by number. */
  readonly playerNames?: readonly string[];
  /** Written under the textured automap. */
  readonly mapTitle?: string;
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
  automap: "off",
  automapZoom: 1,
  wholeMap: false,
  shadows: true,
  tilt: true,
  bob: true,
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
