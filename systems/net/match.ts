/** A match as the relay's frames have settled it: one level after another. Every peer works out the same. */
import { Outcome, TICS_PER_SECOND } from "../../components/game.ts";
import type { Input } from "../../components/input.ts";
import { hashState, restore, snapshot } from "../../components/snapshot.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { findMap, type GameData } from "../game_data.ts";
import type { GameOptions } from "../options.ts";
import { isArmedAtLaunch, playTic } from "../runs/replay.ts";
import { PLACE_NAMES, RUN_OPTION_NAMES, RUN_VERSION, type RunTic } from "../runs/run.ts";
import { startLevel } from "../start_level.ts";
import type { World } from "../world.ts";
import type { Rules } from "./messages.ts";
import type { Snapshot } from "./packets.ts";
import { packWorld, unpackWorld } from "./peer_save.ts";
import { ticOf } from "./seating.ts";

/** How long the scores stand between two levels. */
export const REST_TICS = 6 * TICS_PER_SECOND;
const TICS_PER_MINUTE = 60 * TICS_PER_SECOND;
const LONGEST_LOG = 60 * TICS_PER_MINUTE;
/** A snapshot may be false. For this long the other peers can overrule it, and after that it counts as proof. */
const PROBATION_FRAMES = 15 * TICS_PER_SECOND;

/** Maps are made for one player or a few, so most lack some starts. That is not worth a warning to each peer. */
const QUIET = { report(): void {} };

function optionsOf({ mode, seats, skill }: Rules): Partial<GameOptions> {
  const common = { players: seats, skill };
  if (mode === "coop") return { ...common, mode };
  return { ...common, mode: "dukematch", monsters: false, markers: true, respawnItems: true, respawnInventory: true };
}

/** What has happened in this level. Each tic up to `checkedTics` is known to lead to the state `checked`. */
interface Log {
  readonly tics: RunTic[];
  readonly isRun: boolean;
  checked: Uint8Array;
  checkedTics: number;
}

export class Match {
  frames = 0;
  world!: World;
  /** A second world of the same level, to guess the future in. */
  twin!: World;
  private restTics = 0;
  private log!: Log;
  private probationEnd = 0;

  constructor(private readonly data: GameData, readonly rules: Rules) {
    // As a run starts. Players are armed as they enter.
    this.begin(rules.level, { armed: isArmedAtLaunch({ mode: optionsOf(rules).mode!, players: rules.seats }) });
  }

  /** Whether the level has ended, in the settled world or its twin. */
  isOver({ game, players, deathmatch }: World = this.world): boolean {
    const { fragLimit, minutes } = this.rules;
    if (game.outcome !== Outcome.Playing) return true;
    return deathmatch && ((minutes > 0 && game.tic >= minutes * TICS_PER_MINUTE) ||
      (fragLimit > 0 && players.some(({ frags, suicides }) => frags - suicides >= fragLimit)));
  }

  /** Plays a frame, and gives whether the world took a tic. */
  play(moves: readonly (Input | undefined)[]): boolean {
    this.frames++;
    if (this.isOver()) {
      if (++this.restTics >= REST_TICS) this.goOn();
      return false;
    }
    const tic = ticOf(this.world, moves);
    playTic(this.world, tic);
    if (this.log.tics.push(tic) > LONGEST_LOG) this.startLog(false);
    return true;
  }

  snapshot(): Snapshot {
    return { frames: this.frames, restTics: this.restTics, packed: packWorld(this.world) };
  }

  /** Throws an InputError, and changes nothing, unless it is a sound save of this match. */
  adopt({ frames, restTics, packed }: Snapshot): void {
    [this.world, this.twin] = unpackWorld(this.world, packed);
    this.frames = frames;
    this.restTics = restTics;
    this.startLog(false);
    this.probationEnd = frames + PROBATION_FRAMES;
  }

  /** Whether the moves, played again in the twin, give this very state. If so, peers who say otherwise are wrong. */
  canProveState(): boolean {
    const { log, twin } = this;
    if (this.frames < this.probationEnd) return false;
    restore(twin, log.checked);
    for (const tic of log.tics.slice(log.checkedTics)) playTic(twin, tic);
    if (hashState(twin) !== hashState(this.world)) return false;
    snapshot(twin, log.checked);
    log.checkedTics = log.tics.length;
    return true;
  }

  get canBeRun(): boolean {
    return this.log.isRun;
  }

  /** The level so far, as JSON Lines for `replay`. */
  runText(): string {
    const { log, world: { map, options } } = this;
    if (!log.isRun) throw new InputError("run", "it needs a level that was begun afresh and followed from its start");
    const chosen = [...RUN_OPTION_NAMES, ...PLACE_NAMES].map((name) => [name, options[name]]);
    const header = { version: RUN_VERSION, map: map.name, tics: log.tics.length, ...Object.fromEntries(chosen) };
    const lines = log.tics.map(({ before, inputs }) => ({
      ...before.length > 0 && { before },
      input: inputs.map(({ turn, pitch, pushX, pushY, buttons }) => [turn, pitch, pushX, pushY, buttons]),
    }));
    return [header, {}, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
  }

  /** Co-op goes on through the episode. After its end, and after a round of deathmatch, the match begins again. */
  private goOn(): void {
    const { data: { program, files }, rules, world } = this, { game, options } = world;
    const hasNext = world.coop && typeof rules.level === "number" && !game.episodeFinished && game.nextLevel !== 0;
    const next = program.levels.findIndex(({ volume, level, file }) =>
      hasNext && volume === options.episode && level === game.nextLevel && findMap(files, file) !== undefined
    );
    if (next < 0) this.begin(rules.level, {});
    else this.begin(next + 1, {}, world);
  }

  private begin(level: number | string, extra: Partial<GameOptions>, previous?: World): void {
    const start = (): World =>
      startLevel(this.data, level, { ...optionsOf(this.rules), ...extra }, { ...QUIET, previous });
    const world = start(), { options, profile, map } = world;
    if (profile.ticsPerSecond !== TICS_PER_SECOND) {
      throw new InputError(map.name, `it takes ${profile.ticsPerSecond} steps a second; rooms take ${TICS_PER_SECOND}`);
    }
    this.world = world;
    this.twin = start();
    this.restTics = 0;
    this.startLog(options.armed === isArmedAtLaunch(options));
  }

  private startLog(isRun: boolean): void {
    this.log = { tics: [], isRun, checked: snapshot(this.world), checkedTics: 0 };
  }
}
