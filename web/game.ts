/** The running game: the frame loop, pausing, and the keys that the page handles itself. */
import type { Player } from "../components/player.ts";
import { Presenter } from "../systems/present/mod.ts";
import { step } from "../systems/step.ts";
import type { World } from "../systems/world.ts";
import type { Command } from "./input/bindings.ts";
import { listenToDevices } from "./input/devices.ts";
import type { Keys } from "./input/keys.ts";
import { Pilot } from "./input/pilot.ts";
import { hasPointer, takePointer } from "./input/pointer_lock.ts";
import { element, hint, notify, showError } from "./notices.ts";
import { PausePanel, tally } from "./pause_panel.ts";
import { changePreference, editAddress } from "./preference_store.ts";
import { type PreferenceName, type Preferences, STATUS_BARS } from "./preferences.ts";
import type { RendererKind, Screen } from "./screen.ts";
import type { Session } from "./session.ts";
import { LONGEST_FRAME_SECONDS, TicClock } from "./tic_clock.ts";
import { Viewport } from "./viewport.ts";

const RENDERER_NAMES = { gpu: "Drawn by WebGPU", cpu: "Drawn on the CPU" } as const;

/** The page's `globalThis.nextsector`. */
export class Game {
  isPaused = false;
  /** How many frames have been shown. */
  frames = 0;
  readonly presenter: Presenter;
  readonly viewport: Viewport = new Viewport();

  private readonly stage = element("stage");
  private readonly clock = new TicClock();
  private readonly pilot: Pilot;
  private readonly panel: PausePanel;
  private lastTime: number | undefined;
  private isChangingLevel = false;
  /** A paused game is drawn again only when something has changed. */
  private isStale = true;

  constructor(private session: Session, private readonly screen: Screen, readonly preferences: Preferences) {
    this.presenter = new Presenter(session.world.data);
    this.pilot = new Pilot(preferences);
    this.panel = new PausePanel(this);
    this.enter(session);
    listenToDevices(this);
    this.stage.addEventListener("click", () => hasPointer() || takePointer(this.stage));
    document.addEventListener("pointerlockchange", () => hasPointer() || this.pause());
    addEventListener("blur", () => this.pause());
    addEventListener("resize", () => this.redraw());
    requestAnimationFrame(this.frame);
  }

  get world(): World {
    return this.session.world;
  }

  get player(): Player {
    return this.world.players[0];
  }

  get renderer(): RendererKind {
    return this.screen.kind;
  }

  get keys(): Keys {
    return this.pilot.keys;
  }

  pause(): void {
    if (this.isPaused) return;
    this.isPaused = true;
    this.keys.clear();
    this.panel.open(this.session.stop.title, this.world, RENDERER_NAMES[this.renderer]);
    document.exitPointerLock();
  }

  async resume(): Promise<void> {
    await takePointer(this.stage);
    this.panel.close();
    this.isPaused = false;
  }

  redraw(): void {
    this.isStale = true;
  }

  prefer(name: PreferenceName, value: string): void {
    changePreference(this.preferences, name, value);
    this.redraw();
  }

  moveMouse(right: number, down: number): void {
    if (!this.isPaused) this.pilot.moveMouse(this.player, right, down);
  }

  obey(command: Command): void {
    const { viewport } = this;
    if (command === "pause") this.pause();
    else if (command === "automap") viewport.cycleAutomap();
    else if (command === "chase") viewport.settings.chase = !viewport.settings.chase;
    else if (command === "crosshair") this.prefer("crosshair", String(!this.preferences.crosshair));
    else this.enlarge(command === "larger" ? 1 : -1);
  }

  /** Zooms the automap if it is open, and otherwise changes the status bar. */
  private enlarge(steps: number): void {
    if (this.viewport.settings.automap !== "off") return this.viewport.zoomAutomap(steps);
    this.prefer("bar", STATUS_BARS[STATUS_BARS.indexOf(this.preferences.bar) + steps] ?? this.preferences.bar);
  }

  /** An error ends the loop, and `main.ts` shows it. */
  private readonly frame = (time: number): void => {
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (time - (this.lastTime ?? time)) / 1000);
    this.lastTime = time;
    if (!this.isPaused && !this.isChangingLevel) this.play(seconds);
    if (this.isStale && !this.screen.isBusy) this.draw();
    hint(this.isPaused ? "" : this.advice());
    requestAnimationFrame(this.frame);
  };

  private play(seconds: number): void {
    const { pilot, player, session } = this;
    pilot.pass(player, seconds);
    for (let tics = this.clock.advance(seconds); tics > 0 && !session.isOver; tics--) {
      step(session.world, [pilot.takeInput(player)]);
      pilot.look.settle(player);
    }
    this.redraw();
    if (session.isOver) this.changeLevel().catch(showError);
  }

  private draw(): void {
    const { viewport, preferences, screen } = this;
    const pixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
    viewport.fit(pixels(innerWidth), pixels(innerHeight), preferences, screen.isSoftware);
    this.stage.classList.toggle("classic", preferences.classic);
    this.isStale = false;
    screen.show(this.presenter.present(this.world, 0, viewport.settings, this.clock.fraction, this.pilot.look));
    this.frames++;
  }

  private advice(): string {
    if (this.player.deathTilt !== 0) return "Press E to try again";
    return hasPointer() ? "" : "Click to look with the mouse · Esc for keys and settings";
  }

  private async changeLevel(): Promise<void> {
    const { isFinished, stop: left, world } = this.session;
    this.isChangingLevel = true;
    this.enter(await this.session.next());
    this.isChangingLevel = false;
    if (!isFinished) return;
    notify(`${left.title} finished · ${tally(world)}`);
    editAddress((parameters) => {
      parameters.delete("level");
      parameters.delete("map");
      parameters.set(...this.session.stop.parameter);
    });
  }

  private enter(session: Session): void {
    this.session = session;
    this.pilot.look.clear();
    this.viewport.settings.mapTitle = session.stop.title;
    document.title = `${session.stop.title} · Nextsector`;
    this.redraw();
  }
}
