/** What runs in each Worker of a search or a pool. */
import { compileScripts } from "../con/compile.ts";
import { createFiles } from "../engine/formats/files.ts";
import { componentsIn } from "./components.ts";
import { type Action, Env, type EnvOptions, type EnvSnapshot, type Observation, type StepResult } from "./env.ts";
import { type Attempt, Explorer, type SearchPlan } from "./explorer.ts";
import { Lab } from "./lab.ts";
import type { PackedLab } from "./packed_lab.ts";
import type { Reply } from "./remote.ts";
import { Timetable } from "./timetable.ts";
import { createTwin } from "./twin.ts";
import * as vocabulary from "./vocabulary.ts";

/** Functions as their text. */
type Sources = Readonly<Record<string, string | undefined>>;

/** A method's text, such as `score(lab) {...}`, is no expression by itself. */
const METHOD = /^(?!function\b)[\w$]+\s*\(/;

function revive<Revived>(source: string, { parts, share }: PackedLab): Revived {
  const scope = { ...vocabulary, ...componentsIn(parts), ...share };
  const names = Object.keys(scope).filter((name) => /^[A-Za-z_$][\w$]*$/.test(name));
  const expression = METHOD.test(source) ? `function ${source}` : source;
  return new Function(...names, `return (${expression});`)(...names.map((name) => Reflect.get(scope, name)));
}

function reviveAll(sources: Sources, packed: PackedLab): object {
  return Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, source && revive(source, packed)]));
}

function unpackLab(packed: PackedLab): Lab {
  const { tiles, palette, shape, parts, scripts, added, off } = packed, files = createFiles(packed.files);
  const lab = new Lab(
    createTwin({ files, tiles, palette, program: compileScripts(files, files.names()[0]) }, shape, console.warn),
    0,
  );
  const systems = added.map((system) => ({ ...system, run: revive<() => void>(system.run, packed) }));
  lab.rules = { scripts, timetable: new Timetable(lab.world.profile.schedule, systems, off) };
  return lab.restore({ tic: 0, parts });
}

export class Services {
  #explorer!: Explorer;
  #envs: Env[] = [];

  openSearch(packed: PackedLab, plan: SearchPlan, functions: Sources): void {
    this.#explorer = new Explorer(unpackLab(packed), { ...plan, ...reviveAll(functions, packed) });
  }

  explore(batch: number, mostTics: number): Attempt | undefined {
    return this.#explorer.explore(batch, mostTics);
  }

  openEnvs(packed: PackedLab, count: number, options: EnvOptions, functions: Sources): void {
    const start = unpackLab(packed);
    this.#envs = Array.from({ length: count }, () => new Env({ ...options, ...reviveAll(functions, packed), start }));
  }

  reset(seeds: readonly (number | undefined)[]): Observation[] {
    return this.#envs.map((env, index) => env.reset(seeds[index]));
  }

  step(actions: readonly Action[]): StepResult[] {
    return this.#envs.map((env, index) =>
      env.isOver ? { observation: env.reset(), reward: 0, done: false, truncated: false } : env.step(actions[index])
    );
  }

  /** A moment holds compiled scripts, which cannot be sent. */
  snapshot(): EnvSnapshot[] {
    return this.#envs.map((env) => env.snapshot()).map((saved) => ({ ...saved, moment: undefined }));
  }

  restore(snapshots: readonly EnvSnapshot[]): Observation[] {
    return this.#envs.map((env, index) => env.restore(snapshots[index]).observe());
  }
}

const services = new Services();

function answer(name: keyof Services, values: unknown[]): Reply {
  try {
    return { result: Reflect.apply(services[name], services, values) };
  } catch (error) {
    return {
      error: error instanceof Error ? { name: error.name, message: error.message } : { name: "", message: `${error}` },
    };
  }
}

self.onmessage = ({ data: [name, values] }) => self.postMessage(answer(name, values));
