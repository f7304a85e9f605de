/** The choices that are fixed for the length of a level. */
import { MAX_PLAYERS, Weapon } from "../components/player.ts";
import { InputError } from "../engine/formats/input_error.ts";

/** The sprite limits of version 7 maps and of later ones. A contact has no room for a higher index. */
export const CLASSIC_CAPACITY = 4096;
export const LARGEST_CAPACITY = 16384;

/** In the last, as in co-op, weapons stay where they lie and each player may take each kind once. */
export const GAME_MODES = ["single", "coop", "dukematch", "dukematch-no-spawn"] as const;
export type GameMode = typeof GAME_MODES[number];

/** The skills at which a rule changes. */
export const Skill = { Normal: 2, Hard: 3, Hardest: 4 } as const;

export interface GameOptions {
  readonly mode: GameMode;
  /** 1 to 8. */
  readonly players: number;
  /** 0 to 4. A map's creatures and pickups appear if their lotag is no higher. */
  readonly skill: number;
  /** Both from 0. A map that is no part of the campaign plays as episode 0, level 7. */
  readonly episode: number;
  readonly level: number;
  /** False drops the map's sprites before the level starts. */
  readonly sprites: boolean;
  readonly monsters: boolean;
  /** False starts the players with no weapon at all, as the original does when it is launched straight into co-op. */
  readonly armed: boolean;
  readonly friendlyFire: boolean;
  /** Show where a pickup will come back. */
  readonly markers: boolean;
  readonly respawnMonsters: boolean;
  readonly respawnItems: boolean;
  readonly respawnInventory: boolean;
  /** Let the map's demo cameras take over the view, as when a recording is watched. It changes nothing in play. */
  readonly demoCameras: boolean;
  /** By player: the order in which weapons take over from an empty one. A player with no list has the original's. */
  readonly weaponPreferences: readonly (readonly number[])[];
  /** How many sprites can exist at once. Defaults to the limit of the map's format. */
  readonly capacity?: number;
}

export const DEFAULT_OPTIONS: GameOptions = {
  mode: "single",
  players: 1,
  skill: Skill.Normal,
  episode: 0,
  level: 7,
  sprites: true,
  monsters: true,
  armed: true,
  friendlyFire: false,
  markers: false,
  respawnMonsters: false,
  respawnItems: false,
  respawnInventory: false,
  demoCameras: false,
  weaponPreferences: [],
};

/** A run or a demo starts as the original does from its command line, which forgets to arm co-op players. */
export function isArmedAtLaunch({ mode, players }: Pick<GameOptions, "mode" | "players">): boolean {
  return mode !== "coop" || players === 1;
}

/** To be spread over defaults, which an option that is set to undefined must not hide. */
export function withoutUndefined<Options extends object>(given: Options): Options {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) as Options;
}

const isWeaponList = (list: unknown): boolean =>
  Array.isArray(list) && list.every((weapon) => Object.values(Weapon).includes(weapon));

/** Throws an InputError that names `source`, unless a level of `spriteCount` sprites can be played so. */
export function checkOptions(options: Required<GameOptions>, spriteCount: number, source: string): void {
  function checkRange(name: string, value: number, lowest: number, highest: number): void {
    if (Number.isInteger(value) && value >= lowest && value <= highest) return;
    throw new InputError(source, `${name} must be a whole number from ${lowest} to ${highest}, not ${value}`);
  }
  const { mode, players, weaponPreferences } = options;
  if (!GAME_MODES.includes(mode)) {
    throw new InputError(source, `mode must be one of ${GAME_MODES.join(", ")}, not ${mode}`);
  }
  checkRange(`players in ${mode} mode`, players, 1, mode === "single" ? 1 : MAX_PLAYERS);
  checkRange("skill", options.skill, 0, Skill.Hardest);
  checkRange("capacity", options.capacity, spriteCount + players, LARGEST_CAPACITY);
  if (!Array.isArray(weaponPreferences) || !weaponPreferences.every(isWeaponList)) {
    throw new InputError(source, "weaponPreferences must hold a list of weapons for each player");
  }
}
