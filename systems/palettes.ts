/** The palette swaps that the game's rules give a meaning. */
export const Palette = {
  Normal: 0,
  /** Blue. A creature in this palette is frozen. */
  Frozen: 1,
  Red: 2,
  /** A creature in this palette bleeds green. */
  GreenBlood: 6,
  Brown: 7,
  Green: 8,
  /** The first of the eight colours that players wear. */
  FirstPlayer: 9,
  /** What a trooper wears unless the map says otherwise. */
  Trooper: 22,
} as const;
