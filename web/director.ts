/** The way through the game: from the title to a level, its ending and tally, and the next. */
import { type Cutscene, OPENING, scenesAfter, scenesBefore } from "../systems/cutscenes.ts";
import { Cinema } from "./acts/cinema.ts";
import { Playing } from "./acts/playing.ts";
import { Title } from "./acts/title.ts";
import { loadPlayback, Watching } from "./acts/watching.ts";
import { dropFromAddress } from "./address.ts";
import type { Library } from "./data/library.ts";
import type { Game } from "./game.ts";
import type { Stop } from "./itinerary.ts";
import { playerPage } from "./menus/demo_player.ts";
import { demosPage } from "./menus/demos.ts";
import { deathPage } from "./menus/pause.ts";
import { showTally } from "./menus/tally.ts";
import { titlePage } from "./menus/title.ts";
import { Session } from "./session.ts";
import { SlotKey } from "./storage/save_slots.ts";

export class Director {
  constructor(private readonly game: Game) {}

  /** The page's first act: the level that the address names, or else the opening film and the title. */
  async open(session: Session | undefined): Promise<void> {
    if (session) this.playAfresh(session, { takesPointer: false });
    else await this.showScenes(this.game.library, OPENING, () => this.showTitle());
  }

  showTitle(): void {
    dropFromAddress("level", "map", "skill", "edit", "draft");
    this.setTitleScene();
    this.game.menus.open(titlePage(this.game));
  }

  /** What lies behind the title's menus. */
  setTitleScene(): void {
    const title = new Title(this.game);
    this.game.enter(title);
    title.showPicture();
    this.game.playSong(title.library.data.program.themeMusic[0]);
  }

  /** A new game. */
  begin(stop: Stop, skill: number, { isRecorded } = { isRecorded: false }): Promise<void> {
    return this.game.task(`Loading ${stop.title}`, async () => {
      const { library } = this.game,
        session = await (isRecorded ? Session.record : Session.start)(library, stop, skill);
      await this.showScenes(library, scenesBefore(session.world), () => this.playAfresh(session));
    });
  }

  /** The level in play again, with the pistol alone. */
  restart(skill?: number): Promise<void> {
    const { session, library } = this.game.playing!;
    return this.game.task("Loading", async () => this.play(await session.restart(library, skill), { library }));
  }

  play(session: Session, { library = this.game.library, takesPointer = true } = {}): void {
    const { game } = this;
    game.enter(new Playing(game, library, session), session.stop.title);
    game.playSong(library.songOf(session.world));
    if (takesPointer) game.resume();
  }

  watch(name: string, read: (library: Library) => Uint8Array | Promise<Uint8Array>): Promise<void> {
    const { game } = this;
    return game.task(`Loading ${name}`, async () => {
      const { library } = game,
        watching = new Watching(game, library, await loadPlayback(library, await read(library), name));
      game.enter(watching, name);
      game.playSong(library.songOf(watching.world));
      game.menus.open(playerPage(watching, name, () => {
        this.showTitle();
        game.menus.push(demosPage(game));
      }));
    });
  }

  /** Call it once, when the level in play is over. */
  conclude({ session, library }: Playing): void {
    const { game } = this;
    if (!session.isFinished) return game.menus.open(deathPage(game));
    // A reload would otherwise go back to the level that the address names.
    dropFromAddress("level", "map", "skill");
    const tally = (): void => showTally(game, library, session, () => this.goOn(library, session));
    game.task("Loading", () => this.showScenes(library, scenesAfter(session.world), tally, "Episode complete"));
  }

  private goOn(library: Library, finished: Session): Promise<void> {
    return this.game.task("Loading", async () => {
      const next = await finished.next(library);
      if (!next) return this.showTitle();
      this.play(next, { library });
      this.game.saving.autosave(SlotKey.arrivalAt(next.stop.file));
    });
  }

  private playAfresh(session: Session, { takesPointer } = { takesPointer: true }): void {
    this.play(session, { takesPointer });
    this.game.saving.autosave(SlotKey.FreshStart);
  }

  /** Gives way as soon as the first scene is on. `then` follows the last. */
  private async showScenes(
    library: Library,
    scenes: readonly Cutscene[],
    then: () => void,
    caption?: string,
  ): Promise<void> {
    await library.fetch(scenes.flatMap(({ film }) => film ?? []));
    new Cinema(this.game, library, scenes, then, caption).begin();
  }
}
