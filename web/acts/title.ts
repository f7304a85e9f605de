/** Behind the title's menus: its picture, and by turns the data's own demos. */
import type { DemoPlayback } from "../../systems/demos/playback.ts";
import type { ViewSettings } from "../../systems/present/mod.ts";
import type { World } from "../../systems/world.ts";
import type { Library } from "../data/library.ts";
import type { Game } from "../game.ts";
import type { Placing } from "../picture.ts";
import type { Act } from "./act.ts";
import { loadPlayback } from "./watching.ts";

const PICTURE_SECONDS = 8;
const BACKGROUND: Placing = [2493];
/** The two halves of the name. The built-in game has its own in the background. */
const LOGOS: readonly Placing[] = [[2497, 160, 104], [2498, 160, 129]];

export class Title implements Act {
  readonly library: Library;
  readonly view: Partial<ViewSettings> = { hud: "weapon", crosshair: false, messages: false };
  private playback: DemoPlayback | undefined;
  private secondsToDemo = PICTURE_SECONDS;
  /** In the order that they come. One that cannot be played is dropped. */
  private readonly demoNames: string[];

  constructor(private readonly game: Game) {
    this.library = game.library;
    this.demoNames = this.library.demoNames;
  }

  get world(): World | undefined {
    return this.playback?.world;
  }

  get fraction(): number | undefined {
    return this.playback?.fraction;
  }

  showPicture(): void {
    const { data, hasBuiltInArt } = this.library, placings = hasBuiltInArt ? [BACKGROUND] : [BACKGROUND, ...LOGOS];
    this.game.picture.showTiles(data, placings, data.palette.extraColors.title, "backdrop");
  }

  advance(seconds: number): void {
    const { playback, game } = this;
    if (playback === undefined) {
      if ((this.secondsToDemo -= seconds) <= 0) this.startDemo();
    } else if (playback.isFinished) {
      this.playback = undefined;
      this.secondsToDemo = PICTURE_SECONDS;
      game.audio.silence();
      this.showPicture();
    } else {
      playback.advance(seconds, (world) => game.audio.hear(world, 0));
      game.redraw();
    }
  }

  private async startDemo(): Promise<void> {
    const { library, demoNames, game } = this, name = demoNames.shift();
    this.secondsToDemo = Infinity;
    if (name === undefined) return;
    try {
      this.playback = await loadPlayback(library, await library.read(name), name);
      demoNames.push(name);
      if (game.act === this) game.picture.hide();
    } catch (error) {
      console.warn(error);
      this.secondsToDemo = 0;
    }
  }
}
