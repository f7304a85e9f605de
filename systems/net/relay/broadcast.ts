/** A match at the relay: the one order of everyone's moves, sent out as frames and kept for those who come later. */
import { TICS_PER_SECOND } from "../../../components/game.ts";
import { FrameLog } from "../protocol/frame_log.ts";
import { type Move, writeBlock, writeFrame } from "../protocol/packets.ts";
import type { Setup } from "../protocol/setup.ts";
import { type Member, tell } from "./member.ts";
import { Referee } from "./referee.ts";

const TIC_MS = 1000 / TICS_PER_SECOND;
/** If the relay itself is held up for longer, the time is written off. */
const LONGEST_HOLD_UP_MS = 1000;
/** The log is sent in batches, each when it is asked for, so that a slow link holds little of the relay's memory. */
const BATCH_BYTES = 512 << 10;

export class Broadcast {
  readonly log: FrameLog = new FrameLog();
  readonly referee: Referee = new Referee();

  constructor(
    readonly id: string,
    readonly setup: Setup,
    private readonly members: readonly Member[],
    private dueAt: number,
  ) {}

  /** Settles the frames that have fallen due, up to a log of `frameLimit`. */
  advance(now: number, frameLimit: number): void {
    if (now - this.dueAt > LONGEST_HOLD_UP_MS) this.dueAt = now;
    for (; this.dueAt <= now && this.log.frames < frameLimit; this.dueAt += TIC_MS) this.settleFrame();
  }

  /** Sends the next batch of what the member lacks. After the last, it gets each frame as that is settled. */
  sendBacklog(member: Member): void {
    const { log } = this;
    if (member.framesSent >= log.frames) return;
    tell(member.link, { type: "backlog", frames: log.frames });
    for (let bytes = 0; bytes < BATCH_BYTES && member.framesSent < log.frames;) {
      const block = log.blockAt(member.framesSent);
      member.link?.send(writeBlock(block));
      member.framesSent = block.firstFrame + block.frames;
      bytes += block.packed.length;
    }
  }

  private settleFrame(): void {
    const { log, members } = this, moves: (Move | undefined)[] = [];
    for (const { seat, queue } of members) if (seat !== undefined) moves[seat] = queue.take();
    const frame = { number: log.frames, moves }, packet = writeFrame(frame);
    log.append(frame);
    for (const member of members) {
      if (member.framesSent !== frame.number) continue;
      member.link?.send(packet);
      member.framesSent++;
    }
    this.referee.review(log.frames);
  }
}
