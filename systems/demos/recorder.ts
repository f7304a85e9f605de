/** Recording a demo. */
import { Outcome } from "../../components/game.ts";
import { Button, type Input, NO_INPUT } from "../../components/input.ts";
import { PACKET_LIMIT } from "../../engine/formats/dmo.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { createWorld, type WorldContext } from "../create_world.ts";
import type { GameData } from "../game_data.ts";
import { checkOptions, CLASSIC_CAPACITY, DEFAULT_OPTIONS, isArmedAtLaunch, withoutUndefined } from "../options.ts";
import { step } from "../step.ts";
import type { World } from "../world.ts";
import { type Demo, type DemoOptions, readDemo, writeDemo } from "./demo.ts";

interface RecorderContext extends Pick<WorldContext, "report"> {
  /** The players' names. */
  readonly names?: readonly string[];
}

/** A demo holds nothing but inputs, so the recorder starts the level itself, from just what the file can say. */
export class DemoRecorder {
  /** Change it only through `step`. */
  readonly world: World;
  readonly #header: Demo;
  readonly #tics: Input[][] = [];
  #isRecording = true;

  /** Throws an InputError at once for a wrong option, or if a demo cannot name this map. */
  constructor(
    data: GameData,
    map: BuildMap,
    mapName: string,
    given: Partial<DemoOptions> = {},
    { report, names = [] }: RecorderContext = {},
  ) {
    const wanted = {
      ...DEFAULT_OPTIONS,
      mode: "coop" as const,
      ...withoutUndefined(given),
      capacity: CLASSIC_CAPACITY,
    };
    checkOptions(wanted, 0, "options");
    this.#header = readDemo(writeDemo({ map: mapName, options: wanted, names, tics: [] }), "options");
    const { options } = this.#header;
    this.world = createWorld(data, map, { ...options, armed: isArmedAtLaunch(options) }, { report, mapName });
  }

  /** False once the level is over, a player has quit, the demo is full, or `stop` was called. */
  get isRecording(): boolean {
    return this.#isRecording;
  }

  /** The demo so far. */
  get demo(): Demo {
    return { ...this.#header, tics: [...this.#tics] };
  }

  /** Plays a tic, and records it unless the recording has ended. */
  step(inputs: readonly Input[]): void {
    const { players, game } = this.world;
    // Like the original's, a recording ends just before a player quits.
    if (inputs.some(({ buttons }) => buttons & Button.Quit)) this.stop();
    if (this.#isRecording) this.#tics.push(players.map(({ number }) => ({ ...inputs[number] ?? NO_INPUT })));
    step(this.world, inputs);
    if (game.outcome !== Outcome.Playing || (this.#tics.length + 1) * players.length > PACKET_LIMIT) this.stop();
  }

  stop(): void {
    this.#isRecording = false;
  }
}
