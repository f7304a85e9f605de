/** Figures in the corner: what the cheats ask to see, and that a demo is being recorded. */
import { speedOf } from "../components/player.ts";
import { element, setText } from "./dom.ts";
import type { Game } from "./game.ts";

type Gauge = "coords" | "rate" | "debug";

export class Readout {
  private readonly box = element("readout");
  private readonly shown = new Set<Gauge>();
  private rate = 0;
  private seconds = 0;
  private framesBefore = 0;

  toggle(gauge: Gauge): void {
    if (!this.shown.delete(gauge)) this.shown.add(gauge);
  }

  show(game: Game, seconds: number): void {
    if ((this.seconds += seconds) >= 1) {
      this.rate = (game.frames - this.framesBefore) / this.seconds;
      [this.seconds, this.framesBefore] = [0, game.frames];
    }
    let text = game.playing?.isRecording ? "● Recording\n" : "";
    if (game.playing) { for (const gauge of this.shown) text += `${this.lineOf(gauge, game)}\n`; }
    setText(this.box, text);
  }

  private lineOf(gauge: Gauge, { player, world, renderer }: Game): string {
    if (gauge === "rate") return `${Math.round(this.rate)} frames a second (${renderer})`;
    if (gauge === "debug") {
      return `tic ${world.game.tic} · seed ${world.game.seed} · speed ${Math.round(speedOf(player))}`;
    }
    return `x ${player.x} · y ${player.y} · z ${player.z} · angle ${player.angle} · sector ${player.sector}`;
  }
}
