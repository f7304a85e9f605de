/** What one player does in one tic. It is the original's network packet, so demos and runs hold exactly this. */
export interface Input {
  /** Half the angle to turn by, −127 to 127. */
  readonly turn: number;
  /** Twice the change of horizon, −127 to 127. Used only while `Button.MouseAim` is held. */
  readonly pitch: number;
  /** Thrust along the map's axes; a run is 2,560. */
  readonly pushX: number;
  readonly pushY: number;
  readonly buttons: number;
}

export const NO_INPUT: Input = Object.freeze({ turn: 0, pitch: 0, pushX: 0, pushY: 0, buttons: 0 });

export const Button = {
  Jump: 1 << 0,
  Crouch: 1 << 1,
  Fire: 1 << 2,
  AimUp: 1 << 3,
  AimDown: 1 << 4,
  Run: 1 << 5,
  LookLeft: 1 << 6,
  LookRight: 1 << 7,
  /** A four-bit number: see `weaponButton`. */
  WeaponChoice: 15 << 8,
  Steroids: 1 << 12,
  LookUp: 1 << 13,
  LookDown: 1 << 14,
  NightVision: 1 << 15,
  Medkit: 1 << 16,
  /** Marks a packet that asks a network game to save or load; its other one-shot buttons mean nothing. */
  SaveRequest: 1 << 17,
  CenterView: 1 << 18,
  Holster: 1 << 19,
  PreviousItem: 1 << 20,
  Pause: 1 << 21,
  QuickKick: 1 << 22,
  MouseAim: 1 << 23,
  Hologram: 1 << 24,
  Jetpack: 1 << 25,
  /** The player leaves the game for good. */
  Quit: 1 << 26,
  NextItem: 1 << 27,
  TurnAround: 1 << 28,
  Use: 1 << 29,
  UseItem: 1 << 30,
  Escape: 1 << 31,
} as const;

/** Choices beyond the ten weapon keys, which are 0 to 9. */
export const WeaponChoice = { Previous: 10, Next: 11 } as const;

export function weaponButton(choice: number): number {
  return (choice + 1) << 8;
}

/** −1 when no weapon is asked for. */
export function weaponChoice(buttons: number): number {
  return ((buttons & Button.WeaponChoice) >> 8) - 1;
}
