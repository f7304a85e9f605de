/** Saving the level in play, and going back to a save. */
import { InputError } from "../engine/formats/input_error.ts";
import { CpuRasterizer } from "../engine/render/mod.ts";
import { encodeIndexedPng } from "../lab/picture.ts";
import { STILL_VIEW } from "../systems/present/mod.ts";
import { saveWorld } from "../systems/saves/mod.ts";
import type { Game } from "./game.ts";
import { complain, notify } from "./notices.ts";
import { Session } from "./session.ts";
import { SaveSlots, SlotKey, THUMBNAIL } from "./storage/save_slots.ts";
import { askToKeepStorage } from "./storage/store.ts";

export class Saving {
  readonly slots: SaveSlots = new SaveSlots();
  /** What this game was last saved as or loaded from, to go back to after a death. */
  latest: Uint8Array | undefined;
  private hasAutosaveFailed = false;

  constructor(private readonly game: Game) {}

  /** The level in play, as a file. */
  capture(): Uint8Array {
    const { session: { world, stop }, isDead } = this.game.playing!;
    if (isDead) throw new InputError("The game was not saved", "you are dead");
    return saveWorld(world, { title: stop.title, date: Date.now(), thumbnail: this.thumbnail() });
  }

  /** Says that the game is saved only once it is, and gives whether it is. */
  async save(key: string): Promise<boolean> {
    try {
      await this.slots.put(key, this.latest = this.capture(), "The game was not saved");
    } catch (error) {
      complain(error);
      return false;
    }
    notify(key === SlotKey.Quick ? "Quicksaved" : "Saved");
    askToKeepStorage();
    return true;
  }

  /** It lets the level's first frame be shown first. A failure is said once, and not at every level. */
  async autosave(key: string): Promise<void> {
    const { act } = this.game;
    this.latest = undefined;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (this.game.act !== act) return;
    try {
      await this.slots.put(key, this.latest = this.capture(), "There is no autosave");
    } catch (error) {
      if (!this.hasAutosaveFailed) complain(error);
      this.hasAutosaveFailed = true;
    }
  }

  /** A save that is refused leaves the game in play as it was. */
  load(bytes: Uint8Array, name: string): Promise<void> {
    return this.game.task("Loading", () => this.enter(bytes, name));
  }

  loadQuicksave(): Promise<void> {
    return this.game.task("Loading", async () => {
      const bytes = await this.slots.quicksave();
      if (bytes) this.enter(bytes, "Quicksave");
      else notify("There is no quicksave yet");
    });
  }

  private enter(bytes: Uint8Array, name: string): void {
    this.game.director.play(Session.load(this.game.library, bytes, name, complain));
    this.latest = bytes;
  }

  /** A PNG. It is drawn for the purpose, since a WebGPU canvas cannot be read once it has been shown. */
  private thumbnail(): Uint8Array {
    const { presenter, world, player } = this.game;
    // A level starts with the head turned aside.
    const ahead = { turn: -player.glance, pitch: 0 };
    const scene = presenter.present(world, 0, { ...STILL_VIEW, ...THUMBNAIL }, 1, ahead);
    this.game.redraw();
    return encodeIndexedPng(new CpuRasterizer().draw(scene), scene.colors);
  }
}
