/** One world's own schedule: the game's, with systems added and switched off. It is never changed, only replaced. */
import type { Player } from "../components/player.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { phase, playerStep, type Step, type System } from "../systems/system.ts";
import type { World } from "../systems/world.ts";
import { matchName } from "./checks.ts";

/** Beside a player's step it runs for each player, in their turn. Anywhere else it runs once, and gets the first. */
export type SystemFunction = (world: World, player: Player) => unknown;

/** The name of a system. With neither, it runs last. */
export interface Position {
  readonly before?: string;
  readonly after?: string;
}

interface AddedSystem extends Position {
  readonly name: string;
  readonly run: SystemFunction;
}

export interface SystemRow {
  readonly name: string;
  readonly kind: (System | Step)["kind"];
  readonly on: boolean;
}

const withSteps = (schedule: readonly System[]): (System | Step)[] =>
  schedule.flatMap<System | Step>((system) => system.kind === "pipeline" ? [system, ...system.steps] : [system]);

function insert(schedule: readonly System[], { name, run, before, after }: AddedSystem): System[] {
  const names = withSteps(schedule).filter(({ kind }) => kind !== "triggered").map((system) => system.name);
  if (withSteps(schedule).some((system) => system.name === name)) {
    throw new InputError(name, "the game has a system of this name");
  }
  const neighbour = matchName(before ?? after ?? names.at(-1)!, names, "phase or step");
  const beside = <Entry extends System | Step>(entries: readonly Entry[], added: Entry): Entry[] =>
    entries.flatMap((entry) =>
      entry.name !== neighbour ? [entry] : before === undefined ? [entry, added] : [added, entry]
    );
  function runFor(world: World, player: Player = world.players[0]): void {
    run(world, player);
    world.workspace.mapIndex.refresh(world);
  }
  const step = playerStep(name, runFor);
  return beside(schedule, phase(name, runFor))
    .map((system) => system.kind === "pipeline" ? { ...system, steps: beside(system.steps, step) } : system);
}

export class Timetable {
  /** Only what is on. */
  readonly schedule: readonly System[];
  readonly #all: readonly System[];

  constructor(
    readonly base: readonly System[],
    readonly added: readonly AddedSystem[] = [],
    readonly off: ReadonlySet<string> = new Set(),
  ) {
    const isOn = ({ name }: System | Step): boolean => !off.has(name);
    this.#all = added.reduce(insert, base);
    this.schedule = this.#all.filter(isOn)
      .map((system) => system.kind === "pipeline" ? { ...system, steps: system.steps.filter(isOn) } : system);
  }

  rows(): SystemRow[] {
    return withSteps(this.#all).map(({ name, kind }) => ({ name, kind, on: !this.off.has(name) }));
  }

  /** One of the same name is replaced. */
  adding(system: AddedSystem): Timetable {
    const place = this.added.findIndex(({ name }) => name === system.name);
    return new Timetable(this.base, place < 0 ? [...this.added, system] : this.added.with(place, system), this.off);
  }

  switching(names: readonly string[], on: boolean): Timetable {
    const known = this.rows().map(({ name }) => name);
    const chosen = new Set(names.map((name) => matchName(name, known, "system")));
    if (!on && chosen.has("clock")) throw new InputError("clock", "it cannot be switched off, as it counts the tics");
    return new Timetable(this.base, this.added, on ? this.off.difference(chosen) : this.off.union(chosen));
  }
}
