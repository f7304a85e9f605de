/** Makes one packet a tic out of keys and mouse motion. It knows no DOM. */
import { Button, type Input } from "../../components/input.ts";
import type { Player } from "../../components/player.ts";
import { makeInput, RUN, WALK } from "../../systems/player/controls.ts";
import { Keys } from "./keys.ts";
import { Look } from "./look.ts";

/** Angle units for a count of the mouse at sensitivity 1: about 4,000 counts to a full turn. */
const ANGLE_PER_COUNT = 0.5;
/** Near the middle of the view, this many rows of pitch are as far as one angle unit of turn. */
const ROWS_PER_ANGLE = 0.39;
/** Angle units a second for a turning key. It starts slowly, so that a tap can aim. */
const KEY_TURN_START = 240;
const KEY_TURN_FULL = 1080;
const KEY_TURN_RAMP_SECONDS = 0.25;

export interface PilotSettings {
  readonly sensitivity: number;
  readonly invertMouse: boolean;
  /** The run key then walks. */
  readonly alwaysRun: boolean;
}

export class Pilot {
  readonly keys: Keys = new Keys();
  readonly look: Look = new Look();
  private turningSeconds = 0;
  private isFireOwed = false;

  constructor(private readonly settings: PilotSettings) {}

  moveMouse(player: Player, right: number, down: number): void {
    const { sensitivity, invertMouse } = this.settings, rate = ANGLE_PER_COUNT * sensitivity;
    this.look.add(player, right * rate, (invertMouse ? down : -down) * rate * ROWS_PER_ANGLE);
  }

  /** Lets the turning keys act for the length of a frame. */
  pass(player: Player, seconds: number): void {
    const direction = this.keys.direction("turn");
    const ramp = Math.min(1, (this.turningSeconds + seconds / 2) / KEY_TURN_RAMP_SECONDS);
    this.turningSeconds = direction === 0 ? 0 : this.turningSeconds + seconds;
    this.look.add(player, direction * seconds * (KEY_TURN_START + (KEY_TURN_FULL - KEY_TURN_START) * ramp), 0);
  }

  /** The packet for the next tic. Call `look.settle` once that tic has run. */
  takeInput(player: Player): Input {
    const { keys, look } = this, held = keys.heldButtons();
    const isRunning = (held & Button.Run) !== 0 !== this.settings.alwaysRun, speed = isRunning ? RUN : WALK;
    // After a flick of the mouse, a shot waits until the player has caught up with the crosshair.
    const wantsToFire = this.isFireOwed || (held & Button.Fire) !== 0;
    this.isFireOwed = wantsToFire && look.isAheadOfPacket && player.weaponFrame === 0;
    const input = makeInput(player, {
      forward: keys.direction("forward") * speed,
      strafe: keys.direction("strafe") * speed,
      turn: look.turnInput,
      pitch: look.pitchInput,
      buttons: held & ~(Button.Run | Button.Fire) | keys.takeTap() | Button.MouseAim |
        (isRunning ? Button.Run : 0) | (wantsToFire && !this.isFireOwed ? Button.Fire : 0),
    });
    keys.forgetReleased();
    return input;
  }
}
