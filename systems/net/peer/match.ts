/** A match as the relay's frames have settled it: one level after another. Every peer works out the same. */
import { Outcome, TICS_PER_SECOND } from "../../../components/game.ts";
import { hashState, restore, snapshot } from "../../../components/snapshot.ts";
import { InputError } from "../../../engine/formats/input_error.ts";
import type { GameData } from "../../game_data.ts";
import type { GameOptions } from "../../options.ts";
import { playTic } from "../../runs/replay.ts";
import { startLevel } from "../../start_level.ts";
import type { World } from "../../world.ts";
import type { Moves } from "../protocol/packets.ts";
import type { Rules } from "../protocol/setup.ts";
import { ticOf } from "./seating.ts";

/** How long the scores stand between two levels. */
export const REST_TICS = 6 * TICS_PER_SECOND;
const TICS_PER_MINUTE = 60 * TICS_PER_SECOND;

/** Maps are made for one player or a few, so most lack some starts. That is not worth a warning to each peer. */
const QUIET = { report(): void {} };

function optionsOf({ mode, seats, skill }: Rules): Partial<GameOptions> {
  const common = { players: seats, skill };
  if (mode === "coop") return { ...common, mode };
  return { ...common, mode: "dukematch", monsters: false, markers: true, respawnItems: true, respawnInventory: true };
}

/** How one level of a match began. */
interface Opening {
  readonly level: Rules["level"];
  readonly firstFrame: number;
  /** Whether belongings came along from the level before. */
  readonly carry: boolean;
}

export interface PlayedLevel extends Opening {
  readonly map: string;
  readonly options: GameOptions;
  readonly tics: number;
  /** Of the state after the last tic. */
  readonly hash: number;
}

/** All that is needed to go on with a match. */
export interface Checkpoint {
  readonly frames: number;
  readonly restTics: number;
  readonly opening: Opening;
  readonly earlier: readonly PlayedLevel[];
  readonly state: Uint8Array;
}

export class Match {
  frames = 0;
  world: World;
  private restTics = 0;
  private opening: Opening;
  private earlier: readonly PlayedLevel[] = [];

  constructor(readonly data: GameData, readonly rules: Rules) {
    this.world = this.start(rules.level);
    this.opening = { level: rules.level, firstFrame: 0, carry: false };
  }

  /** The last is the one being played. */
  get levels(): readonly PlayedLevel[] {
    const { opening, world } = this, tics = this.frames - opening.firstFrame - this.restTics;
    return [...this.earlier, { ...opening, map: world.map.name, options: world.options, tics, hash: hashState(world) }];
  }

  /** Whether the level has ended, in the settled world or a copy of it. */
  isOver({ game, players, deathmatch }: World = this.world): boolean {
    const { fragLimit, minutes } = this.rules;
    if (game.outcome !== Outcome.Playing) return true;
    return deathmatch && ((minutes > 0 && game.tic >= minutes * TICS_PER_MINUTE) ||
      (fragLimit > 0 && players.some(({ frags, suicides }) => frags - suicides >= fragLimit)));
  }

  /** Plays a frame, and gives whether the world took a tic. */
  play(moves: Moves): boolean {
    this.frames++;
    if (this.isOver()) {
      if (++this.restTics >= REST_TICS) this.goOn();
      return false;
    }
    playTic(this.world, ticOf(this.world.players, moves));
    return true;
  }

  /** A new world of this level. */
  worldIn(state: Uint8Array): World {
    const world = this.start(this.opening.level);
    restore(world, state);
    return world;
  }

  checkpoint(): Checkpoint {
    const { frames, restTics, opening, earlier } = this;
    return { frames, restTics, opening, earlier, state: snapshot(this.world) };
  }

  restore({ frames, restTics, opening, earlier, state }: Checkpoint): void {
    Object.assign(this, { frames, restTics, opening, earlier });
    this.world = this.worldIn(state);
  }

  /** Co-op goes on through the episode. After its end, and after a round of deathmatch, the match begins again. */
  private goOn(): void {
    const { rules } = this, next = this.startNext();
    this.earlier = this.levels;
    this.world = next?.world ?? this.start(rules.level);
    this.opening = { level: next?.level ?? rules.level, firstFrame: this.frames, carry: next !== undefined };
    this.restTics = 0;
  }

  /** An episode ends early at a map that is missing or cannot be played. */
  private startNext(): { level: number; world: World } | undefined {
    const { data, rules, world } = this, { game, options } = world;
    if (!world.coop || typeof rules.level !== "number" || game.episodeFinished || game.nextLevel === 0) return;
    const level = 1 +
      data.program.levels.findIndex(({ volume, level }) => volume === options.episode && level === game.nextLevel);
    try {
      return { level, world: this.start(level, world) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  private start(level: Rules["level"], previous?: World): World {
    const world = startLevel(this.data, level, optionsOf(this.rules), { ...QUIET, previous }), { profile, map } = world;
    if (profile.ticsPerSecond === TICS_PER_SECOND) return world;
    throw new InputError(map.name, `it takes ${profile.ticsPerSecond} steps a second; rooms take ${TICS_PER_SECOND}`);
  }
}
