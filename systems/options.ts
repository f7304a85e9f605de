/** The choices that are fixed for the length of a level. */

/** In the last, as in co-op, weapons stay where they lie and each player may take each kind once. */
export const GAME_MODES = ["single", "coop", "dukematch", "dukematch-no-spawn"] as const;
export type GameMode = typeof GAME_MODES[number];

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
  /** How many sprites can exist at once. Defaults to the limit of the map's format. */
  readonly capacity?: number;
}

export const DEFAULT_OPTIONS: GameOptions = {
  mode: "single",
  players: 1,
  skill: 2,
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
};
