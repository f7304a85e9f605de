/** The tiles of the 2D layer. Those of one weapon or one font are named in its file. */
export const HudTile = {
  Arrow: 20,
  HealthBox: 30,
  AmmoBox: 31,
  ItemBox: 33,
  Static: 351,
  Backdrop: 1141,
  Spit: 1637,
  Fist: 1640,
  Knuckles: 2324,
  FragsLabel: 2458,
  FullBar: 2462,
  FragBar: 2465,
  KeyCard: 2471,
  /** The top left corner of a camera's frame. The next tile serves for the other three. */
  CameraCorner: 2482,
  RecordingLight: 2484,
  /** Bent. The next tile is outstretched. */
  Leg: 2521,
  Crosshair: 2523,
  PressingHand: 2563,
  HandWithCard: 2568,
  /** With the money. The next tile is empty-handed. */
  Tip: 2576,
  ScubaMask: 2581,
} as const;
