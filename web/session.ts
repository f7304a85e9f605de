/** One level being played, and the ways to get to one. It knows no DOM. */
import { Outcome } from "../components/game.ts";
import type { Input } from "../components/input.ts";
import { createWorld } from "../systems/create_world.ts";
import { DemoRecorder } from "../systems/demos/recorder.ts";
import type { GameOptions } from "../systems/options.ts";
import { loadWorld } from "../systems/saves/mod.ts";
import { step } from "../systems/step.ts";
import type { World } from "../systems/world.ts";
import type { Report } from "../engine/formats/files.ts";
import type { Library } from "./data/library.ts";
import { type Stop, stopOf } from "./itinerary.ts";

type Source = Pick<Library, "data" | "itinerary" | "fetchMap">;

function optionsAt({ level }: Stop, skill: number): Partial<GameOptions> {
  return { skill, ...level && { episode: level.volume, level: level.level } };
}

export class Session {
  private constructor(readonly stop: Stop, readonly world: World, public recorder?: DemoRecorder) {}

  /** The player has what they had in `previous`, or else the pistol alone. */
  static async start(source: Source, stop: Stop, skill: number, previous?: World): Promise<Session> {
    const map = await source.fetchMap(stop.file, console.warn);
    return new Session(stop, createWorld(source.data, map, optionsAt(stop, skill), { previous, mapName: stop.file }));
  }

  static async record(source: Source, stop: Stop, skill: number): Promise<Session> {
    const map = await source.fetchMap(stop.file, console.warn);
    const recorder = new DemoRecorder(source.data, map, stop.file, optionsAt(stop, skill));
    return new Session(stop, recorder.world, recorder);
  }

  static load({ data }: Source, bytes: Uint8Array, name: string, report: Report): Session {
    // What is reported later is about play, and is not for the player.
    let listener = report;
    const world = loadWorld(data, bytes, { name, report: (message) => listener(message) });
    listener = console.warn;
    return new Session(stopOf(world), world);
  }

  get isOver(): boolean {
    return this.world.game.outcome !== Outcome.Playing;
  }

  get isFinished(): boolean {
    return this.world.game.outcome === Outcome.LevelFinished;
  }

  step(input: Input): void {
    if (this.recorder) this.recorder.step([input]);
    else step(this.world, [input]);
  }

  /** The level that follows this finished one, if any does. */
  async next(source: Source): Promise<Session | undefined> {
    const { world } = this, stop = source.itinerary.after(this.stop, world.game);
    return stop && await Session.start(source, stop, world.options.skill, world);
  }

  /** This level again, with nothing but the pistol. A secret level still knows its way back. */
  async restart(source: Source, skill: number = this.world.options.skill): Promise<Session> {
    const again = await Session.start(source, this.stop, skill);
    again.world.game.returnLevel = this.world.game.returnLevel;
    return again;
  }
}
