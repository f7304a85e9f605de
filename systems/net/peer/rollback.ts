/** The world that a player sees: the settled one, played on with their own moves that the relay has yet to settle. */
import { restore } from "../../../components/snapshot.ts";
import { playTic } from "../../runs/replay.ts";
import type { World } from "../../world.ts";
import type { Frame, Move, Moves } from "../protocol/packets.ts";
import { HeardEvents } from "./heard_events.ts";
import type { Match } from "./match.ts";
import { ticOf } from "./seating.ts";

/** A player who is this many tics ahead of the relay waits for it. */
const LONGEST_GUESS = 45;

/** A second world of the settled one's level, to guess the future in. */
interface Twin {
  readonly settled: World;
  readonly world: World;
  readonly heard: HeardEvents;
}

export class Rollback {
  private readonly unsettled: Move[] = [];
  /** The other players are guessed to go on as in the last frame. */
  private lastMoves: Moves = [];
  private twin: Twin | undefined;
  private isStale = true;

  constructor(private readonly match: Match) {}

  /** It is replaced at each level, and when the match is restored. */
  get world(): World {
    return this.currentTwin().world;
  }

  get hasRoom(): boolean {
    return this.unsettled.length < LONGEST_GUESS;
  }

  settle({ moves }: Frame, seat: number | undefined): void {
    const { match, unsettled } = this, serial = seat === undefined ? undefined : moves[seat]?.serial;
    unsettled.splice(0, unsettled.findIndex((move) => move.serial === serial) + 1);
    if (match.play(moves)) this.currentTwin().heard.settle(match.world);
    this.lastMoves = moves;
    this.isStale = true;
  }

  /** Moves that were sent on a link that broke may never be settled. */
  forgetMoves(): void {
    this.unsettled.length = 0;
    this.isStale = true;
  }

  /** Rolls back if a frame has come, and then plays the player's next move, if there is one. */
  advance(seat: number | undefined, move?: Move): void {
    const { world, heard } = this.currentTwin();
    if (this.isStale) this.rollBack(seat);
    if (move) this.unsettled.push(move);
    heard.publish(world, move !== undefined && this.guess(seat, move));
  }

  rollBack(seat: number | undefined): void {
    restore(this.world, new Uint8Array(this.match.world.buffer));
    for (const move of this.unsettled) this.guess(seat, move);
    this.isStale = false;
  }

  private currentTwin(): Twin {
    const { match, twin } = this, settled = match.world;
    if (twin?.settled === settled) return twin;
    this.isStale = true;
    return this.twin = { settled, world: match.worldIn(new Uint8Array(settled.buffer)), heard: new HeardEvents() };
  }

  private guess(seat: number | undefined, own: Move): boolean {
    const { world } = this;
    if (seat === undefined || this.match.isOver(world)) return false;
    const moves = [...this.lastMoves];
    moves[seat] = own;
    playTic(world, ticOf(world.players, moves));
    return true;
  }
}
