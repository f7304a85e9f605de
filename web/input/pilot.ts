/** Makes one packet a tic out of keys, sticks and mouse motion. It knows no DOM. */
import { TICS_PER_SECOND } from "../../components/game.ts";
import { Button, type Input } from "../../components/input.ts";
import type { Player } from "../../components/player.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { controllerControls, stickAxes } from "../../systems/player/controller.ts";
import { makeInput, RUN, WALK } from "../../systems/player/controls.ts";
import { Keymap } from "./keymap.ts";
import { Keys } from "./keys.ts";
import { ANGLE_PER_TURN, Look, PITCH_PER_ROW } from "./look.ts";

/** Angle units for a count of the mouse at sensitivity 1: about 4,000 counts to a full turn. */
const ANGLE_PER_COUNT = 0.5;
/** Near the middle of the view, this many rows of pitch are as far as one angle unit of turn. */
const ROWS_PER_ANGLE = 0.39;
/** Angle units a second for a turning key. It starts slowly, so that a tap can aim. */
const KEY_TURN_START = 240;
const KEY_TURN_FULL = 1080;
const KEY_TURN_RAMP_SECONDS = 0.25;

interface PilotSettings {
  readonly sensitivity: number;
  readonly invertMouse: boolean;
  readonly stickSensitivity: number;
  readonly invertStick: boolean;
  readonly deadZone: number;
  /** The run key then walks. */
  readonly alwaysRun: boolean;
}

/** Each from −1 to 1. Positive is forward, right and up. */
export const AT_REST = { forward: 0, strafe: 0, turn: 0, pitch: 0 };
export type Sticks = typeof AT_REST;

export class Pilot {
  readonly keys: Keys;
  readonly look: Look = new Look();
  readonly sticks: Sticks = { ...AT_REST };
  private turningSeconds = 0;
  private isFireOwed = false;

  constructor(private readonly settings: PilotSettings, keymap: Keymap = new Keymap()) {
    this.keys = new Keys(keymap);
  }

  moveMouse(player: Player, right: number, down: number): void {
    const { sensitivity, invertMouse } = this.settings, rate = ANGLE_PER_COUNT * sensitivity;
    this.look.add(player, right * rate, (invertMouse ? down : -down) * rate * ROWS_PER_ANGLE);
  }

  /** Lets the turning keys and the looking stick act for the length of a frame. */
  pass(player: Player, seconds: number): void {
    const direction = this.keys.direction("turn");
    const ramp = Math.min(1, (this.turningSeconds + seconds / 2) / KEY_TURN_RAMP_SECONDS);
    this.turningSeconds = direction === 0 ? 0 : this.turningSeconds + seconds;
    this.look.add(player, direction * seconds * (KEY_TURN_START + (KEY_TURN_FULL - KEY_TURN_START) * ramp), 0);
    if (this.sticks.turn !== 0 || this.sticks.pitch !== 0) this.lookByStick(player, seconds);
  }

  /** The packet for the next tic. Call `look.settle` once that tic has run. */
  takeInput(player: Player): Input {
    const { keys, look, settings } = this, held = keys.heldButtons();
    const stick = controllerControls(stickAxes(this.sticks, settings.deadZone));
    const isKeyRunning = (held & Button.Run) !== 0 !== settings.alwaysRun, speed = isKeyRunning ? RUN : WALK;
    const isRunning = isKeyRunning || Math.hypot(stick.forward, stick.strafe) > WALK;
    // After a flick of the mouse, a shot waits until the player has caught up with the crosshair.
    const wantsToFire = this.isFireOwed || (held & Button.Fire) !== 0;
    this.isFireOwed = wantsToFire && look.isAheadOfPacket && player.weaponFrame === 0;
    const input = makeInput(player, {
      forward: clamp(keys.direction("forward") * speed + stick.forward, -RUN, RUN),
      strafe: clamp(keys.direction("strafe") * speed + stick.strafe, -RUN, RUN),
      turn: look.turnInput,
      pitch: look.pitchInput,
      buttons: held & ~(Button.Run | Button.Fire) | keys.takeTap() | Button.MouseAim |
        (isRunning ? Button.Run : 0) | (wantsToFire && !this.isFireOwed ? Button.Fire : 0),
    });
    keys.forgetReleased();
    return input;
  }

  /** The controller gives a tic's worth, and the frame takes its share. A slight lean is slighter still, for aiming. */
  private lookByStick(player: Player, seconds: number): void {
    const { stickSensitivity, invertStick, deadZone } = this.settings, { sticks } = this;
    const axes = stickAxes({ turn: sticks.turn, forward: invertStick ? sticks.pitch : -sticks.pitch }, deadZone);
    const { turn, pitch } = controllerControls({ ...axes, aiming: true });
    const tics = seconds * TICS_PER_SECOND * stickSensitivity * Math.min(1, Math.hypot(sticks.turn, sticks.pitch));
    this.look.add(player, turn * ANGLE_PER_TURN * tics, pitch / PITCH_PER_ROW * tics);
  }
}
