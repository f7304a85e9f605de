/** Plays a laboratory's tics by its own timetable, and tells observers what happens in them. */
import type { Input } from "../components/input.ts";
import type { RayHit } from "../engine/geometry/ray.ts";
import type { Probe, Witness } from "../systems/probe.ts";
import { runSchedule, walkSchedule } from "../systems/step.ts";
import type { Shot } from "../systems/weapons/shot.ts";
import type { World } from "../systems/world.ts";
import { Timetable } from "./timetable.ts";

/** Any of these. The log, tracks, timings and the history are all observers. */
export interface Observer extends Partial<Witness> {
  ticStarts?(): void;
  systemStarts?(name: string): void;
  systemEnds?(name: string): void;
  ticEnds?(inputs: readonly Input[]): void;
}

/** A tic that has been begun. */
interface Walk {
  readonly inputs: readonly Input[];
  readonly systems: Generator<string, void>;
  next: string | void;
}

export class Runner implements Probe {
  timetable: Timetable;
  #observers: readonly Observer[] = [];
  /** Whether a tic must stop at each system. */
  #isWatchedClosely = false;
  #walk: Walk | undefined;

  constructor(private readonly world: World) {
    this.timetable = new Timetable(world.profile.schedule);
  }

  /** Gives the function that removes it. */
  observe(observer: Observer): () => void {
    this.#setObservers([...this.#observers, observer]);
    return () => this.#setObservers(this.#observers.filter((other) => other !== observer));
  }

  #setObservers(observers: readonly Observer[]): void {
    this.#observers = observers;
    this.#isWatchedClosely = observers.some(({ systemStarts, systemEnds }) => systemStarts || systemEnds);
  }

  step(inputs: readonly Input[]): void {
    this.finishTic();
    if (this.#isWatchedClosely) {
      this.stepSystem(inputs);
      return this.finishTic();
    }
    for (const observer of this.#observers) observer.ticStarts?.();
    try {
      runSchedule(this.world, this.timetable.schedule, inputs);
    } finally {
      this.#endTic(inputs);
    }
  }

  /** Runs the next system and gives its name. `inputs` count only if that begins a tic. */
  stepSystem(inputs: readonly Input[] = []): string {
    const walk = this.#walk ??= this.#beginTic(inputs), name = walk.next!;
    for (const observer of this.#observers) observer.systemStarts?.(name);
    // A system that throws ends its tic.
    let next: string | void = undefined;
    try {
      next = walk.systems.next().value;
    } finally {
      walk.next = next;
      for (const observer of this.#observers) observer.systemEnds?.(name);
      if (next === undefined) this.#endTic(walk.inputs);
    }
    return name;
  }

  finishTic(): void {
    while (this.#walk) this.stepSystem();
  }

  #beginTic(inputs: readonly Input[]): Walk {
    for (const observer of this.#observers) observer.ticStarts?.();
    this.world.workspace.mapIndex.refresh(this.world);
    const systems = walkSchedule(this.world, this.timetable.schedule, inputs);
    return { inputs, systems, next: systems.next().value };
  }

  #endTic(inputs: readonly Input[]): void {
    this.#walk = undefined;
    for (const observer of this.#observers) observer.ticEnds?.(inputs);
  }

  skips(system: string): boolean {
    return this.timetable.off.has(system);
  }

  fired(shot: Shot): void {
    for (const observer of this.#observers) observer.fired?.(shot);
  }

  aimed(shot: Shot, hit?: RayHit): void {
    for (const observer of this.#observers) observer.aimed?.(shot, hit);
  }

  blasted(source: number, radius: number, weakest: number, strongest: number): void {
    for (const observer of this.#observers) observer.blasted?.(source, radius, weakest, strongest);
  }

  deposited(id: number, by: number, amount: number): void {
    for (const observer of this.#observers) observer.deposited?.(id, by, amount);
  }

  wounded(id: number, before: number): void {
    for (const observer of this.#observers) observer.wounded?.(id, before);
  }

  drew(value: number): void {
    for (const observer of this.#observers) observer.drew?.(value);
  }
}
