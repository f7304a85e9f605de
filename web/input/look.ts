/**
 * Turning and pitching that no tic has taken yet. A tic takes whole steps and leaves the rest here, so slow motion adds
 * up; the view shows the player's angle plus this, so it follows the mouse in every frame.
 */
import { LEVEL_HORIZON, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { MAX_TURN } from "../../systems/player/controls.ts";
import type { PendingLook } from "../../systems/present/mod.ts";

/** How far the horizon can move from level, in rows. */
const PITCH_RANGE = 199;
/** A packet's turn counts two angle units, and its pitch half a row, of which only whole rows are heeded. */
export const ANGLE_PER_TURN = 2;
export const PITCH_PER_ROW = 2;
const MAX_ROWS = Math.trunc(MAX_TURN / PITCH_PER_ROW);

const within = (value: number, most: number): number => Math.max(-most, Math.min(most, value));

function canLook(player: Player): boolean {
  return player.deathTilt === 0 && player.camera === NONE;
}

export class Look implements PendingLook {
  turn = 0;
  pitch = 0;

  /** `turn` is in angle units, clockwise; `pitch` is in rows, upwards. What the player could not do is dropped. */
  add(player: Player, turn: number, pitch: number): void {
    if (!canLook(player)) return;
    if (!player.rooted) this.turn += turn;
    const raised = player.horizon - LEVEL_HORIZON;
    this.pitch = within(raised + this.pitch + pitch, PITCH_RANGE) - raised;
  }

  clear(): void {
    this.turn = this.pitch = 0;
  }

  /** For the next packet. */
  get turnInput(): number {
    return within(Math.round(this.turn / ANGLE_PER_TURN), MAX_TURN);
  }

  get pitchInput(): number {
    return within(Math.round(this.pitch), MAX_ROWS) * PITCH_PER_ROW;
  }

  /** Whether one packet is too little to bring the player round to where the view points. */
  get isAheadOfPacket(): boolean {
    return Math.abs(this.turn) > (MAX_TURN + 1) * ANGLE_PER_TURN || Math.abs(this.pitch) > MAX_ROWS + 1;
  }

  /** Takes off what a tic has just used. Water slows a turn, so the player tells how much that was. */
  settle(player: Player): void {
    if (!canLook(player)) return this.clear();
    if (player.rooted) this.turn = 0;
    else if (player.turnInput !== 0) this.turn -= player.turnSpeed;
    this.pitch -= player.pitchInput / PITCH_PER_ROW;
  }
}
