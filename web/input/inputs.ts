/** Joins the devices, and sends what they say to the pilot, the menus or the page's commands. */
import { CheatMatcher } from "../../systems/cheats/matcher.ts";
import { cheat } from "../cheats.ts";
import { obey } from "../commands.ts";
import type { Game } from "../game.ts";
import { ACTIONS, isPadCode, PAD_SLOT } from "./actions.ts";
import { type DeviceListener, listenToDevices } from "./devices.ts";
import { Gamepads } from "./gamepad.ts";
import { capOf, type Keymap } from "./keymap.ts";
import type { Keys } from "./keys.ts";
import { lastDevice, noteDevice, watchDevices } from "./last_device.ts";
import { Pilot } from "./pilot.ts";
import { TouchControls } from "./touch.ts";

export class Inputs implements DeviceListener {
  readonly keymap: Keymap;
  readonly pilot: Pilot;
  readonly keys: Keys;
  private readonly cheats = new CheatMatcher();
  private readonly touch = new TouchControls(this);
  private readonly gamepads = new Gamepads({
    press: (code) => this.pressOnPad(code),
    release: (code) => this.keys.release(code),
  });

  constructor(private readonly game: Game) {
    this.keymap = game.settings.keymap;
    this.pilot = new Pilot(game.preferences, this.keymap);
    this.keys = this.pilot.keys;
    watchDevices();
    listenToDevices(this);
  }

  get isPlaying(): boolean {
    const { playing, act, isPaused } = this.game;
    return (playing ?? (act.shared && act.world)) !== undefined && !isPaused;
  }

  /** What an action's button is called on the device in use. */
  capFor(name: string): string {
    const action = ACTIONS.get(name)!, codes = this.keymap.codesOf(action), device = lastDevice();
    const code = device === "gamepad" ? codes[PAD_SLOT] : codes.find((code) => code && !isPadCode(code));
    return code && device !== "touch" ? capOf(code) : action.label.split(",")[0];
  }

  poll(seconds: number): void {
    const { gamepads, touch: { stick }, pilot: { sticks } } = this;
    gamepads.poll(seconds, this.game.isPaused);
    Object.assign(sticks, gamepads.sticks);
    sticks.forward += stick.forward;
    sticks.strafe += stick.strafe;
  }

  press(code: string): boolean {
    const action = this.keymap.actionOf(code);
    if (action === undefined || !this.isPlaying) return false;
    if (action.kind === "command") obey(this.game, action.command);
    else this.keys.press(code);
    return true;
  }

  type(key: string): boolean {
    if (this.game.act.shared) return false;
    const code = this.cheats.press(key);
    if (code !== undefined) cheat(this.game, code);
    return code !== undefined || this.cheats.isTyping;
  }

  moveMouse(right: number, down: number): void {
    if (this.isPlaying) this.pilot.moveMouse(this.game.player, right, down);
  }

  private pressOnPad(code: string): void {
    noteDevice("gamepad");
    this.game.audio.start();
    if (this.game.isPaused) this.game.menus.press(code);
    else this.press(code);
  }
}
