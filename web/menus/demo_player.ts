/** The controls over a demo that is being watched. */
import { TICS_PER_SECOND } from "../../components/game.ts";
import type { Watching } from "../acts/watching.ts";
import { make, setText } from "../dom.ts";
import type { Page } from "./menus.ts";
import { button, chooser, row, slider } from "./widgets.ts";
import { clockTime } from "./words.ts";

const SPEEDS = new Map([0.25, 0.5, 1, 2, 4, 8].map((speed) => [speed, `${speed}×`]));
const SEEK_STRIDE_TICS = 5 * TICS_PER_SECOND;

export function playerPage(watching: Watching, name: string, close: () => void): Page {
  const { playback } = watching, timeAt = (tic: number): string => clockTime(tic / TICS_PER_SECOND);
  return {
    layout: "player",
    build(): HTMLElement[] {
      const range = { least: 0, most: playback.length, step: 1 }, time = make("output");
      const position = slider("Position", range, watching.position, (tic) => watching.seek(tic), SEEK_STRIDE_TICS);
      const toggle = button("Pause", () => watching.togglePause());
      const speed = chooser("Speed", SPEEDS, () => playback.speed, (chosen) => playback.speed = chosen, false);
      toggle.className = "usual";
      watching.onFrame = () => {
        position.valueAsNumber = watching.position;
        setText(time, `${timeAt(watching.position)} / ${timeAt(playback.length)}`);
        setText(toggle, playback.isFinished ? "Again" : playback.isPaused ? "Play" : "Pause");
      };
      return [row(position, time), row(toggle, speed, make("b", {}, name), button("Close", close))];
    },
    back: close,
  };
}
