/** The original's external controller: three analog axes in "control units", and buttons. See docs/controller.md. */
import { Button } from "../../components/input.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { type Controls, MAX_MOVE, MAX_TURN, RUN, WALK } from "./controls.ts";

/** Angle units a tic that a turning key gives at a walk. A packet holds half the angle. */
const KEY_TURN = 30;
const ANGLE_PER_TURN = 2;
/** While aiming, the control units of the forward axis to one of a packet's pitch. */
const UNITS_PER_PITCH = 186;

interface Axis {
  /** Control units to one angle unit of turn, or to one unit of thrust. */
  readonly scale: number;
  /** In control units, either way from 0: the most that counts, and what a key gives at a walk and at a run. */
  readonly limit: number;
  readonly walk: number;
  readonly run: number;
}

function axis(scale: number, limit: number, walk: number, run: number): Axis {
  return { scale, limit: scale * limit, walk: scale * walk, run: scale * run };
}

/** Positive values turn right, go forward and go right. */
export const AXES: Readonly<Record<"turn" | "forward" | "strafe", Axis>> = {
  turn: axis(32, MAX_TURN * ANGLE_PER_TURN, KEY_TURN, 2 * KEY_TURN),
  forward: axis(64, MAX_MOVE, WALK, RUN),
  strafe: axis(1, MAX_MOVE, WALK, RUN),
};

/** An axis that is left out is at rest. */
type Axes = { readonly [Name in keyof typeof AXES]?: number };

interface ControllerState extends Axes {
  /** `Button` bits. */
  readonly buttons?: number;
  /** Mouse aiming: the forward axis pitches the view instead, and forward looks down. */
  readonly aiming?: boolean;
}

/** One tic of a controller, for `makeInput`. */
export function controllerControls(state: ControllerState): Required<Controls> {
  const { aiming = false, buttons = 0 } = state;
  const units = (name: keyof Axes): number =>
    (clamp(state[name] || 0, -AXES[name].limit, AXES[name].limit) | 0) / AXES[name].scale;
  return {
    turn: (units("turn") / ANGLE_PER_TURN) | 0,
    // The original shifts this axis and divides the others, so it alone rounds down.
    forward: aiming ? 0 : Math.floor(units("forward")),
    strafe: units("strafe"),
    pitch: aiming ? clamp(-(state.forward || 0) / UNITS_PER_PITCH, -MAX_TURN, MAX_TURN) | 0 : 0,
    buttons: aiming ? buttons | Button.MouseAim : buttons,
  };
}

/**
 * From a gamepad's axes, which run from −1 to 1, to control units. A full stick equals a keyboard run. Within
 * `deadZone` of the middle an axis is at rest, and it grows evenly from there.
 */
export function stickAxes(stick: Axes, deadZone: number = 0): Required<Axes> {
  function units(name: keyof Axes): number {
    const lean = stick[name] || 0, share = clamp((Math.abs(lean) - deadZone) / (1 - deadZone), 0, 1);
    return (Math.sign(lean) * Math.round(share * AXES[name].run)) | 0;
  }
  return { turn: units("turn"), forward: units("forward"), strafe: units("strafe") };
}
