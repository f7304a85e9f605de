/** A demo being watched. */
import { mapOfDemo, readDemo } from "../../systems/demos/demo.ts";
import { DemoPlayback } from "../../systems/demos/playback.ts";
import type { World } from "../../systems/world.ts";
import type { Library } from "../data/library.ts";
import type { Game } from "../game.ts";
import type { Act } from "./act.ts";

/** In a frame, a seek plays on for about this long, so that a far one does not freeze the page. */
const SEEK_MS = 30;
const SEEK_STEP_TICS = 30;

export async function loadPlayback(library: Library, bytes: Uint8Array, name: string): Promise<DemoPlayback> {
  const demo = readDemo(bytes, name);
  const map = await library.fetchMap(mapOfDemo(library.data.program, demo, name), console.warn);
  return new DemoPlayback(library.data, map, demo);
}

export class Watching implements Act {
  /** Called in every frame, for controls that show the position. */
  onFrame: (() => void) | undefined;
  private goal: number | undefined;

  constructor(private readonly game: Game, readonly library: Library, readonly playback: DemoPlayback) {}

  get world(): World {
    return this.playback.world;
  }

  get fraction(): number {
    return this.playback.isPaused ? 1 : this.playback.fraction;
  }

  /** The tic that is shown, or that soon will be. */
  get position(): number {
    return this.goal ?? this.playback.tic;
  }

  seek(tic: number): void {
    this.goal = Math.min(tic, this.playback.length);
    this.game.audio.silence();
  }

  /** At the end, it starts again. */
  togglePause(): void {
    const { playback } = this;
    playback.isPaused = !playback.isPaused && !playback.isFinished;
    if (playback.isFinished) this.seek(0);
    this.game.audio.silence();
  }

  advance(seconds: number): void {
    const { playback, game } = this;
    if (this.goal !== undefined) this.approach(this.goal);
    else if (!playback.isPaused && !playback.isFinished) {
      playback.advance(seconds, (world) => game.audio.hear(world, 0));
      if (playback.isFinished) game.audio.silence();
      game.redraw();
    }
    this.onFrame?.();
  }

  private approach(goal: number): void {
    const { playback, game } = this, deadline = performance.now() + SEEK_MS;
    do {
      playback.seek(Math.min(goal, playback.tic + SEEK_STEP_TICS));
    } while (playback.tic !== goal && performance.now() < deadline);
    if (playback.tic === goal) this.goal = undefined;
    game.redraw();
  }
}
