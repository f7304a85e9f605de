/** Watching a demo. */
import { TICS_PER_SECOND } from "../../components/game.ts";
import { restore, snapshot } from "../../components/snapshot.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { createWorld, type WorldContext } from "../create_world.ts";
import type { GameData } from "../game_data.ts";
import { type GameOptions, isArmedAtLaunch } from "../options.ts";
import { step } from "../step.ts";
import type { World } from "../world.ts";
import { type Demo, lengthOf } from "./demo.ts";

/** A snapshot is kept this often, or more rarely in a demo so long that there would be too many. */
const SNAPSHOT_TICS = 5 * TICS_PER_SECOND;
const SNAPSHOT_LIMIT = 32;

/** What a demo's file does not say. It plays as recorded only with the `weaponPreferences` of its players. */
type PlaybackContext =
  & Pick<WorldContext, "report">
  & Partial<Pick<GameOptions, "demoCameras" | "weaponPreferences">>;

export class DemoPlayback {
  /** The same object throughout: seeking changes it in place. */
  readonly world: World;
  /** In tics. */
  readonly length: number;
  isPaused = false;
  /** Seconds of the demo for each that `advance` is given. */
  speed = 1;

  readonly #snapshots: Uint8Array[];
  readonly #snapshotTics: number;
  #tic = 0;
  #owedTics = 0;

  constructor(data: GameData, map: BuildMap, readonly demo: Demo, context: PlaybackContext = {}) {
    const { report, demoCameras = true, weaponPreferences } = context;
    const options = { ...demo.options, armed: isArmedAtLaunch(demo.options), demoCameras, weaponPreferences };
    this.world = createWorld(data, map, options, { report, mapName: demo.map });
    this.length = lengthOf(demo);
    this.#snapshots = [snapshot(this.world)];
    this.#snapshotTics = Math.max(SNAPSHOT_TICS, Math.ceil(this.length / SNAPSHOT_LIMIT));
  }

  /** How many tics have been played. */
  get tic(): number {
    return this.#tic;
  }

  get isFinished(): boolean {
    return this.#tic === this.length;
  }

  /** How far time has got towards the next tic, from 0 to 1, for drawing between tics. */
  get fraction(): number {
    return this.isFinished ? 1 : this.#owedTics;
  }

  /** Plays the next tic, even in a pause. Gives false at the end. */
  step(): boolean {
    if (this.isFinished) return false;
    step(this.world, this.demo.tics[this.#tic++]);
    if (this.#tic === this.#snapshots.length * this.#snapshotTics) this.#snapshots.push(snapshot(this.world));
    return true;
  }

  /** Lets time pass. `afterTic` is called after each tic, while `world.events` holds its sounds. */
  advance(seconds: number, afterTic?: (world: World) => void): void {
    const tics = seconds * this.speed * this.world.profile.ticsPerSecond;
    if (this.isPaused || !(tics > 0)) return;
    for (this.#owedTics += tics; this.#owedTics >= 1 && this.step(); this.#owedTics--) afterTic?.(this.world);
  }

  /** Goes to a tic, silently, by playing on from the nearest snapshot before it. */
  seek(tic: number): void {
    const goal = clamp(Math.trunc(tic) || 0, 0, this.length);
    const nearest = Math.min(Math.floor(goal / this.#snapshotTics), this.#snapshots.length - 1);
    if (goal < this.#tic || nearest * this.#snapshotTics > this.#tic) {
      restore(this.world, this.#snapshots[nearest]);
      this.#tic = nearest * this.#snapshotTics;
    }
    while (this.#tic < goal) this.step();
    this.#owedTics = 0;
    this.world.events.clear();
  }
}
