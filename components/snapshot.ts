/** All state is in one buffer, so saving, restoring and comparing a game are each one pass over it. */
import { hashBytes } from "../engine/formats/hash.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { type EntityState, reconcileEntities } from "./entities.ts";
import type { State } from "./state.ts";

/** Copies the state, into `reuse` if that is given. */
export function snapshot(state: State, reuse: Uint8Array = new Uint8Array(state.buffer.byteLength)): Uint8Array {
  reuse.set(new Uint8Array(state.buffer));
  return reuse;
}

/** Puts back a snapshot of this world, or of another made from the same map and options. */
export function restore(state: EntityState, saved: Uint8Array): void {
  if (saved.length !== state.buffer.byteLength) {
    throw new InputError("snapshot", "it was taken of a world with another map or other options");
  }
  new Uint8Array(state.buffer).set(saved);
  state.workspace.mapIndex.refresh(state);
  reconcileEntities(state);
}

/** A 32-bit digest of the whole state. */
export function hashState(state: State): number {
  return hashBytes(new Uint8Array(state.buffer));
}
