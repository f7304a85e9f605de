/** Keeps a peer's match up with its log: frame by frame as they come, or in slices when it is behind or in doubt. */
import type { Input } from "../../../components/input.ts";
import type { Clock } from "../../../engine/net/link.ts";
import type { FrameLog } from "../protocol/frame_log.ts";
import type { Frame, Snapshot } from "../protocol/packets.ts";
import { Audit } from "./audit.ts";
import type { Checkpoint, Match } from "./match.ts";
import { Rollback } from "./rollback.ts";

/** One who is catching up has little else to do. An audit goes on behind play, and must not cost it a picture. */
const CATCHING_UP_MS = 20;
const AUDITING_MS = 4;
/** A slice ends here even by a clock that is coarse, or simulated. */
const SLICE_FRAMES = 2048;

export interface FollowerEvents {
  played(frame: Frame<Input>): void;
  /** A slice of the backlog has been played. */
  progressed(): void;
  failed(error: Error): void;
}

export class Follower {
  readonly rollback: Rollback;
  readonly audit: Audit;
  /** Whether the latest frame was played as it came. */
  isCurrent = false;
  /** Whether that has ever been so. Until then there is nothing to show. */
  hasArrived = false;

  private isScheduled = false;
  private isStopped = false;

  constructor(
    readonly match: Match,
    readonly log: FrameLog,
    private readonly clock: Clock,
    private readonly events: FollowerEvents,
  ) {
    this.rollback = new Rollback(match);
    this.audit = new Audit(match, log);
    this.schedule();
  }

  private get isBehind(): boolean {
    return this.match.frames < this.log.frames;
  }

  /** Call it with each frame that comes alone, once it is in the log. */
  takeFrame(frame: Frame, seat: number | undefined): void {
    if (frame.number !== this.match.frames) return this.fallBehind();
    this.isCurrent = this.hasArrived = true;
    this.rollback.settle(frame, seat);
    this.events.played(frame);
  }

  /** Call it when the link breaks, and when the log has grown by a block. */
  fallBehind(): void {
    this.isCurrent = false;
    this.rollback.forgetMoves();
    this.schedule();
  }

  doubt(offered?: Snapshot): void {
    this.audit.open(offered);
    this.schedule();
  }

  stop(): void {
    this.isStopped = true;
  }

  private schedule(): void {
    if (this.isScheduled || !(this.isBehind || this.audit.isOpen)) return;
    this.isScheduled = true;
    this.clock.after(this.isBehind ? 0 : AUDITING_MS, () => {
      if (this.isStopped) return;
      try {
        if (this.isBehind) this.catchUp();
        else this.slice(AUDITING_MS, () => this.audit.isOpen, () => this.restore(this.audit.step()));
        this.isScheduled = false;
        this.schedule();
      } catch (error) {
        this.events.failed(error as Error);
      }
    });
  }

  private slice(milliseconds: number, hasWork: () => boolean, work: () => void): void {
    const end = this.clock.now() + milliseconds;
    for (let done = 0; done < SLICE_FRAMES && hasWork() && this.clock.now() < end; done++) work();
  }

  private catchUp(): void {
    const { match, log, events } = this;
    this.slice(CATCHING_UP_MS, () => this.isBehind, () => {
      const frame = { number: match.frames, moves: log.movesAt(match.frames) };
      match.play(frame.moves);
      events.played(frame);
    });
    events.progressed();
  }

  /** The checkpoint is a few seconds old at most, so the frames since are played at once. */
  private restore(checkpoint: Checkpoint | undefined): void {
    const { match, log } = this;
    if (!checkpoint) return;
    match.restore(checkpoint);
    while (this.isBehind) match.play(log.movesAt(match.frames));
  }
}
