/** Films and the pictures of an ending, one after another. What the data lacks is passed over. */
import { CLOCK_PER_TIC, TICS_PER_SECOND } from "../../components/game.ts";
import { readFilm } from "../../engine/formats/anm.ts";
import { reportingErrors } from "../../engine/formats/files.ts";
import type { Cutscene } from "../../systems/cutscenes.ts";
import type { Library } from "../data/library.ts";
import { make } from "../dom.ts";
import type { Game } from "../game.ts";
import { lettering } from "../menus/lettering.ts";
import { button, row } from "../menus/widgets.ts";
import { complain } from "../notices.ts";
import type { Act } from "./act.ts";
import { FILM_SCORES, PLAIN_SCORE } from "./film_scores.ts";
import { SHOWDOWN_CUES, SHOWDOWN_TILE, showdownAt } from "./showdown.ts";

const CLOCK_PER_SECOND = CLOCK_PER_TIC * TICS_PER_SECOND;

/** It yields at the end of each frame, and is given the length of the next. */
type Performance = Generator<void, void, number>;

function scenesThereAre({ data: { files, tiles }, hasBuiltInArt }: Library, scenes: readonly Cutscene[]): Cutscene[] {
  const shown = scenes.filter(({ film, tile }) => film ? files.has(film) : tile === undefined || tiles.width[tile] > 0);
  // The built-in game has one picture for all of them, so once is enough.
  const lastPicture = shown.findLast(({ tile }) => tile !== undefined);
  const kept = shown.filter((scene) => !hasBuiltInArt || scene.tile === undefined || scene === lastPicture);
  // Sounds alone play over the scene before them.
  const first = kept.findIndex(({ film, tile }) => film !== undefined || tile !== undefined);
  return first < 0 ? [] : kept.slice(first);
}

export class Cinema implements Act {
  private readonly scenes: Cutscene[];
  private performance: Performance | undefined;

  /** The `caption` goes over the built-in game's pictures, which have no words of their own. */
  constructor(
    private readonly game: Game,
    readonly library: Library,
    scenes: readonly Cutscene[],
    private readonly then: () => void,
    private readonly caption?: string,
  ) {
    this.scenes = scenesThereAre(library, scenes);
  }

  begin(): void {
    if (this.scenes.length === 0) return this.then();
    this.game.enter(this);
    this.game.playSong();
    this.showNext();
  }

  advance(seconds: number): void {
    // A damaged film ends where the damage is.
    if (this.performance && reportingErrors(complain, () => this.performance!.next(seconds).done) !== false) {
      this.showNext();
    }
  }

  private showNext(): void {
    const scene = this.scenes.shift(), { caption, library } = this;
    this.performance = scene && this.perform(scene);
    if (!scene) return this.then();
    const skip = (): void => {
      this.game.audio.silence();
      this.showNext();
    };
    this.game.menus.open({
      layout: "cinema",
      build: () => [
        caption !== undefined && library.hasBuiltInArt && !scene.film && make("h1", {}, lettering(caption)),
        row(button(scene.waits ? "Continue" : "Skip", skip)),
      ],
      back: skip,
    });
    this.advance(0);
  }

  private *perform({ film, tile, inEndingPalette, sounds = [], waits }: Cutscene): Performance {
    const { picture, audio } = this.game, { data } = this.library, { colors, extraColors } = data.palette;
    if (tile === SHOWDOWN_TILE) yield* this.stageShowdown();
    if (film !== undefined) yield* this.project(film);
    if (tile !== undefined) picture.showTiles(data, [[tile]], inEndingPalette ? extraColors.ending : colors, "scene");
    for (const sound of sounds) {
      audio.playSound(sound);
      while (audio.isPlaying(sound)) yield;
    }
    while (waits) yield;
  }

  /** It goes on until it is skipped. */
  private *stageShowdown(): Performance {
    const { picture, audio } = this.game, { data } = this.library, cues = [...SHOWDOWN_CUES];
    for (let clock = 0;; clock += (yield) * CLOCK_PER_SECOND) {
      picture.showTiles(data, showdownAt(data.tiles, clock), data.palette.extraColors.ending, "scene");
      while (cues.length > 0 && cues[0][0] <= clock) audio.playSound(cues.shift()![1]);
    }
  }

  private *project(name: string): Performance {
    const { picture, audio } = this.game, film = readFilm(this.library.data.files.read(name), name);
    const { frameClock, cues } = FILM_SCORES[name] ?? PLAIN_SCORE;
    const frameSeconds = frameClock / CLOCK_PER_SECOND;
    for (let frame = 0, seconds = 0; frame < film.frameCount; frame++) {
      picture.showIndices(film.frame(frame), film.colors, "scene");
      // The cues count frames from 1.
      for (const sound of cues[frame + 1] ?? []) audio.playSound(sound);
      while (seconds < (frame + 1) * frameSeconds) seconds += yield;
    }
  }
}
