/** The running page: its parts, the frame loop, and pausing. */
import type { Player } from "../components/player.ts";
import { hashState } from "../components/snapshot.ts";
import { InputError } from "../engine/formats/input_error.ts";
import type { GameData } from "../systems/game_data.ts";
import { Presenter } from "../systems/present/mod.ts";
import type { World } from "../systems/world.ts";
import type { Act } from "./acts/act.ts";
import { Playing } from "./acts/playing.ts";
import { dropFromAddress } from "./address.ts";
import { GameAudio } from "./audio/mod.ts";
import type { Collection } from "./data/collection.ts";
import { listenForFiles } from "./data/intake.ts";
import type { Library } from "./data/library.ts";
import { receiveFiles } from "./data/receive.ts";
import { Director } from "./director.ts";
import { element } from "./dom.ts";
import type { Editor } from "./editor/editor.ts";
import { Inputs } from "./input/inputs.ts";
import { hasPointer, lacksPointer, releasePointer, takePointer } from "./input/pointer_lock.ts";
import type { LabPanel } from "./lab/panel.ts";
import { Menus } from "./menus/menus.ts";
import { pausePage } from "./menus/pause.ts";
import { complain, hideProgress, hint, showProgress } from "./notices.ts";
import { Picture } from "./picture.ts";
import type { PreferenceName, Preferences } from "./preferences.ts";
import { Readout } from "./readout.ts";
import { Saving } from "./saving.ts";
import type { RendererKind, Screen } from "./screen.ts";
import { DemoShelf } from "./storage/demo_shelf.ts";
import type { Settings } from "./storage/settings.ts";
import { LONGEST_FRAME_SECONDS } from "./tic_clock.ts";
import { Viewport } from "./viewport.ts";

/** The page's `globalThis.nextsector`. */
export class Game {
  /** How many frames of a level have been shown. */
  frames = 0;
  act: Act;
  readonly audio: GameAudio = new GameAudio(complain);
  readonly viewport: Viewport = new Viewport();
  readonly picture: Picture = new Picture(element("picture"));
  readonly readout: Readout = new Readout();
  readonly demos: DemoShelf = new DemoShelf();
  readonly director: Director = new Director(this);
  readonly saving: Saving = new Saving(this);
  readonly menus: Menus = new Menus(this);
  readonly inputs: Inputs;
  /** The laboratory's panel, once it has been asked for. */
  panel: LabPanel | undefined;
  /** The map editor, likewise. */
  editor: Editor | undefined;

  private readonly stage = element("stage");
  private readonly presenters = new WeakMap<GameData["tiles"], Presenter>();
  private song: string | undefined;
  private tasks = Promise.resolve();
  private taskCount = 0;
  private lastTime: number | undefined;
  /** A world that stands still is drawn again only when something has changed. */
  private isStale = true;

  constructor(readonly collection: Collection, private readonly screen: Screen, readonly settings: Settings) {
    this.act = { library: collection.library };
    this.inputs = new Inputs(this);
    this.applyPreferences();
    listenForFiles((offered) => receiveFiles(this, offered));
    this.stage.addEventListener("click", () => this.seekPointer());
    document.addEventListener("pointerlockchange", () => this.followPointer());
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    addEventListener("blur", () => this.panel?.isHolding || this.pause());
    addEventListener("resize", () => this.redraw());
    addEventListener("beforeunload", (event) => this.act.isWorthAsking && event.preventDefault());
    requestAnimationFrame(this.frame);
  }

  /** The level that is being played or watched. */
  get world(): World {
    if (this.act.world) return this.act.world;
    throw new InputError("nextsector.world", "no level is being played; start one, or open the page with ?level=1");
  }

  get player(): Player {
    return this.world.players[this.act.shared?.seat ?? 0];
  }

  get stateHash(): number {
    return hashState(this.world);
  }

  /** The game that the next level will be of. The act on the stage may still be of an earlier one. */
  get library(): Library {
    return this.collection.library;
  }

  get presenter(): Presenter {
    const { data } = this.act.library;
    return this.presenters.get(data.tiles) ?? this.presenters.set(data.tiles, new Presenter(data)).get(data.tiles)!;
  }

  get preferences(): Preferences {
    return this.settings.preferences;
  }

  get renderer(): RendererKind {
    return this.screen.kind;
  }

  get playing(): Playing | undefined {
    return this.act instanceof Playing ? this.act : undefined;
  }

  get isPaused(): boolean {
    return this.menus.isOpen;
  }

  get isBusy(): boolean {
    return this.taskCount > 0;
  }

  pause(): void {
    if (this.act.shared && !this.isPaused) this.menus.open(this.act.shared.menu());
    if (this.playing && !this.isPaused) this.menus.open(pausePage(this, this.playing));
  }

  resume(): void {
    if (!this.playing && !(this.act.shared && this.act.world)) return;
    this.menus.close();
    this.seekPointer();
  }

  async toggleLab(): Promise<void> {
    const { LabPanel } = await import("./lab/panel.ts");
    (this.panel ??= new LabPanel(this)).toggle();
  }

  async edit(mapName: string = "", draftKey: string | null = null): Promise<void> {
    const { Editor } = await import("./editor/editor.ts");
    if (!this.editor || this.editor.retire()) this.editor = new Editor(this);
    await this.editor.open(mapName, draftKey);
  }

  redraw(): void {
    this.isStale = true;
  }

  prefer(name: PreferenceName, value: string): void {
    this.settings.prefer(name, value);
    dropFromAddress(name);
    this.applyPreferences();
  }

  /** Puts an act on the stage, in place of the last. */
  enter(act: Act, title?: string): void {
    this.act.leave?.();
    this.act = act;
    this.audio.silence();
    this.picture.hide();
    this.viewport.settings.mapTitle = title;
    this.viewport.settings.automap = "off";
    document.title = title ? `${title} · Nextsector` : "Nextsector";
    this.redraw();
  }

  /** Plays a song of the act's data, or with no name stops it. That data's sounds are heard from then on too. */
  async playSong(name?: string): Promise<void> {
    const { library } = this.act;
    this.song = name;
    // The first frame does not wait for the sounds.
    await new Promise(requestAnimationFrame);
    await library.fetchSounds();
    if (library !== this.act.library) return;
    this.audio.setData(library.data);
    this.audio.playSong(this.song);
  }

  /** Holds the game and the menus until the work is done. If it fails, that is said and the game goes on as it was. */
  task(label: string, work: () => void | Promise<void>): Promise<void> {
    this.taskCount++;
    return this.tasks = this.tasks.then(() => showProgress(label)).then(work).catch(complain).finally(() => {
      if (--this.taskCount === 0) hideProgress();
    });
  }

  private applyPreferences(): void {
    const { soundVolume, musicVolume, speech, ambience } = this.preferences;
    this.audio.setVolumes({ sound: soundVolume, music: musicVolume });
    this.audio.setSwitches({ speech, ambience });
    this.redraw();
  }

  private seekPointer(): void {
    if (lacksPointer()) takePointer(this.stage, () => this.inputs.isPlaying);
  }

  /** The browser may grant the pointer only after a menu has opened. */
  private followPointer(): void {
    if (!hasPointer() && !this.panel?.isOpen) this.pause();
    else if (this.isPaused) releasePointer();
  }

  /** An error ends the loop, and `main.ts` shows it. */
  private readonly frame = (time: number): void => {
    const seconds = Math.max(0, Math.min(LONGEST_FRAME_SECONDS, (time - (this.lastTime ?? time)) / 1000));
    this.lastTime = time;
    this.inputs.poll(seconds);
    if (this.panel?.isHolding) this.panel.followEdits();
    else if (!this.isBusy) this.act.advance?.(seconds);
    if (this.isStale && !this.screen.isBusy) this.draw();
    hint(this.isPaused ? "" : (this.playing ?? this.act.shared)?.advice ?? "");
    this.readout.show(this, seconds);
    this.panel?.show();
    requestAnimationFrame(this.frame);
  };

  private draw(): void {
    const { viewport, preferences, screen, act: { world, fraction, look, view } } = this;
    if (!world) return;
    const pixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
    viewport.fit(pixels(innerWidth), pixels(innerHeight), preferences, screen.isSoftware);
    this.stage.classList.toggle("classic", preferences.classic);
    this.isStale = false;
    screen.show(
      this.presenter.present(
        world,
        this.act.shared?.seat ?? 0,
        view ? { ...viewport.settings, ...view } : viewport.settings,
        fraction,
        look,
      ),
    );
    this.frames++;
  }
}
