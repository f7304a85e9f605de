/** A learning environment, in the manner of Gymnasium and ViZDoom. It needs no display and no GPU. */
import { Outcome } from "../components/game.ts";
import { speedOf } from "../components/player.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { type Controls, RUN } from "../systems/player/controls.ts";
import { isAlive } from "../systems/player/harm.ts";
import { step } from "../systems/step.ts";
import type { World } from "../systems/world.ts";
import { checkKeys, checkWhole } from "./checks.ts";
import { Eye, type ScreenOptions, type Sight } from "./eye.ts";
import type { Snapshot } from "./history.ts";
import { Lab } from "./lab.ts";
import { inputsFor, type Moves, readMoves } from "./moves.ts";

/** The first player's. */
export type Variables = Readonly<
  Record<
    | "tic"
    | "health"
    | "armour"
    | "weapon"
    | "ammo"
    | "kills"
    | "frags"
    | "secrets"
    | "keys"
    | "x"
    | "y"
    | "z"
    | "sector"
    | "angle"
    | "horizon"
    | "speed",
    number
  >
>;

export interface Observation extends Sight {
  readonly variables: Variables;
}

export interface StepResult {
  readonly observation: Observation;
  readonly reward: number;
  /** The episode came to its end. */
  readonly done: boolean;
  /** It ran out of `maxTics` instead. */
  readonly truncated: boolean;
}

/** An index into `actions`, or any moves. */
export type Action = number | Moves;

export interface EnvOptions {
  /** Each episode starts from a fork of this: the first level by default. */
  readonly start?: Lab;
  /** By default: nothing, forward, back, turn left, turn right, fire, use. */
  readonly actions?: readonly Moves[];
  /** Tics for which each action is held: 1 by default. */
  readonly frameSkip?: number;
  readonly maxTics?: number;
  /** 160×120 with the weapon, by default. False draws nothing. */
  readonly screen?: ScreenOptions | false;
  /** Sets up an episode. `random` gives 0 up to 1, and follows from the seed. */
  readonly onReset?: (lab: Lab, random: () => number) => unknown;
  /** For a step, from the variables after and before it. By default, the kills made. */
  readonly reward?: (now: Variables, before: Variables, lab: Lab) => number;
  /** Asked after each tic. By default an episode ends with the level, or with the player's life. */
  readonly done?: (lab: Lab) => unknown;
}

export interface EnvSnapshot extends Snapshot {
  readonly nextSeed: number;
  readonly isOver: boolean;
}

const KEYS = ["start", "actions", "frameSkip", "maxTics", "screen", "onReset", "reward", "done"];
const RUNNING_TURN = 30;

const DEFAULT_ACTIONS: readonly Moves[] = [
  {},
  { forward: RUN },
  { forward: -RUN },
  { turn: -RUNNING_TURN },
  { turn: RUNNING_TURN },
  { fire: true },
  { use: true },
];

const killsMade = (now: Variables, before: Variables): number => now.kills - before.kills;
const hasEnded = ({ world, player }: Lab): boolean => world.game.outcome !== Outcome.Playing || !isAlive(world, player);

/** MurmurHash3's last step. Seeds that lie close together would otherwise start with like draws. */
function scramble(seed: number): number {
  seed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  seed = Math.imul(seed ^ (seed >>> 13), 0xc2b2ae35);
  return (seed ^ (seed >>> 16)) >>> 0;
}

/** SplitMix32. */
function generator(seed: number): () => number {
  return () => scramble(seed = (seed + 0x9e3779b9) | 0);
}

function readVariables({ game, sprite, players: [player] }: World): Variables {
  const { armour, weapon, kills, frags, secrets, keys, x, y, z, sector, angle, horizon } = player;
  const health = sprite.strength[player.id], ammo = player.ammo[weapon], speed = speedOf(player), { tic } = game;
  return { tic, health, armour, weapon, ammo, kills, frags, secrets, keys, x, y, z, sector, angle, horizon, speed };
}

export class Env {
  /** The episode being played. */
  readonly lab: Lab;
  readonly actions: readonly Moves[];
  readonly #options: EnvOptions;
  readonly #controls: Controls[][];
  readonly #start: Snapshot;
  readonly #eye: Eye | undefined;
  #nextSeed = 0;
  #isOver = true;

  constructor(options: EnvOptions = {}) {
    checkKeys(options, KEYS, "option of an environment");
    const { start = Lab.level(), actions = DEFAULT_ACTIONS, screen = {}, frameSkip = 1, maxTics } = options;
    checkWhole("frameSkip", frameSkip, 1);
    if (maxTics !== undefined) checkWhole("maxTics", maxTics, 1);
    this.lab = start.fork(0);
    this.actions = actions;
    this.#options = options;
    this.#controls = actions.map((moves) => readMoves(this.lab.world, moves));
    this.#start = this.lab.snapshot();
    this.#eye = screen ? new Eye(this.lab.world, screen) : undefined;
  }

  /** True until the first reset, and once an episode is done or truncated. */
  get isOver(): boolean {
    return this.#isOver;
  }

  /** One seed always gives one episode. With none, the seed follows from the last episode's. */
  reset(seed: number = this.#nextSeed): Observation {
    const draw = generator(checkWhole("seed", seed, 0, 2 ** 32 - 1));
    this.restore({ ...this.#start, nextSeed: draw(), isOver: false });
    this.lab.world.game.seed = draw();
    this.#options.onReset?.(this.lab, () => draw() / 2 ** 32);
    return this.observe();
  }

  step(action: Action): StepResult {
    if (this.#isOver) throw new InputError("step", "no episode is being played; call reset first");
    const { lab } = this, { world } = lab;
    const { frameSkip = 1, maxTics = Infinity, reward = killsMade, done: isDone = hasEnded } = this.#options;
    const controls = typeof action === "number"
      ? this.#controls[checkWhole("action", action, 0, this.actions.length - 1)]
      : readMoves(world, action);
    const before = readVariables(world);
    let done = false, truncated = false;
    for (let tic = 0; tic < frameSkip && !done && !truncated; tic++) {
      step(world, inputsFor(world.players, controls));
      done = Boolean(isDone(lab));
      truncated = !done && lab.tic - this.#start.tic >= maxTics;
    }
    this.#isOver = done || truncated;
    const observation = this.observe();
    return { observation, reward: reward(observation.variables, before, lab), done, truncated };
  }

  observe(): Observation {
    return { variables: readVariables(this.lab.world), ...this.#eye?.look() };
  }

  /** `reuse` is an old snapshot whose memory it may take. */
  snapshot(reuse?: EnvSnapshot): EnvSnapshot {
    return { ...this.lab.snapshot(reuse), nextSeed: this.#nextSeed, isOver: this.#isOver };
  }

  restore(snapshot: EnvSnapshot): this {
    this.lab.restore(snapshot);
    this.#eye?.forget();
    this.#nextSeed = snapshot.nextSeed;
    this.#isOver = snapshot.isOver;
    return this;
  }
}

export function createEnv(options: EnvOptions = {}): Env {
  return new Env(options);
}
