/** The kinds of entry in the schedule. */
import type { Player } from "../components/player.ts";
import type { World } from "./world.ts";

/** When a system runs. For a player's step, each of the first four asks all that the one before it asks. */
export const When = {
  Always: 0,
  Unpaused: 1,
  /** No earlier step has ended the player's turn. */
  InTurn: 2,
  /** And no crane is carrying the player. */
  OnFoot: 3,
  /** Every second tic, even in a pause. */
  EvenTic: 4,
} as const;

/** Returned by a step after which the player's body does nothing more in this tic. */
export const END_TURN = "end turn";

export type StepResult = typeof END_TURN | void;
type PlayerStep = (world: World, player: Player) => StepResult;

export interface Phase {
  readonly kind: "phase";
  readonly name: string;
  readonly when: number;
  readonly run: (world: World) => void;
}

export interface Step {
  readonly kind: "step";
  readonly name: string;
  readonly when: number;
  readonly run: PlayerStep;
}

interface Pipeline {
  readonly kind: "pipeline";
  readonly name: string;
  readonly steps: readonly Step[];
}

interface Triggered {
  readonly kind: "triggered";
  readonly name: string;
  readonly run: (world: World, ...parameters: never[]) => unknown;
}

export type System = Phase | Pipeline | Triggered;

export function phase(name: string, run: Phase["run"], when: number = When.Unpaused): Phase {
  return { kind: "phase", name, when, run };
}

export function playerStep(name: string, run: PlayerStep, when: number = When.InTurn): Step {
  return { kind: "step", name, when, run };
}

export function pipeline(name: string, steps: readonly Step[]): Pipeline {
  return { kind: "pipeline", name, steps };
}

export function triggered(name: string, run: Triggered["run"]): Triggered {
  return { kind: "triggered", name, run };
}
