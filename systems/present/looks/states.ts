/** The parts of sprites' state that decide how they look. */
import { defineState } from "../../../components/views.ts";

export const screenState = defineState(({ sprite, scratch }) => ({
  /** 1 once a player has looked through a monitor. */
  isOn: sprite.parameter,
  camera: sprite.owner,
  /** Of a camera: 1 once it is shot out. */
  isBroken: scratch.a,
}));

export const debrisState = defineState(({ sprite, scratch }) => ({
  frame: scratch.a,
  /** The tile of a prize that falls from a blimp. */
  prize: sprite.parameter,
}));

export const frameState = defineState(({ scratch }) => ({
  splash: scratch.b,
  reactor: scratch.c,
  /** How far a patrol craft leans into its turn. */
  bank: scratch.d,
  /** Tics into a swimmer's stroke. */
  stroke: scratch.a,
}));
