/**
 * What a peer does when others say that it has drifted. It takes nobody's word: it plays the log again in a match of
 * its own, the witness, and believes only what that gives. Hashes can be forged, so states are compared byte by byte.
 */
import type { World } from "../../world.ts";
import type { FrameLog } from "../protocol/frame_log.ts";
import type { Snapshot } from "../protocol/packets.ts";
import { type Checkpoint, Match } from "./match.ts";
import { unpackState } from "./peer_save.ts";

export interface AuditCounts {
  /** Times that the peer was found to have drifted, and was restored. */
  restorations: number;
  /** Those of them that were from another peer's snapshot. */
  snapshotsTaken: number;
  /** Damaged, or false. */
  snapshotsRefused: number;
}

function holds({ buffer }: World, state: Uint8Array): boolean {
  const own = new Uint8Array(buffer);
  if (own.length !== state.length) return false;
  for (let at = 0; at < own.length; at++) if (own[at] !== state[at]) return false;
  return true;
}

/** Whatever is wrong with a snapshot, it must cost its receiver nothing. */
function soundState(like: World, packed: Uint8Array): Uint8Array | undefined {
  try {
    return unpackState(like, packed);
  } catch {
    return undefined;
  }
}

export class Audit implements AuditCounts {
  restorations = 0;
  snapshotsTaken = 0;
  snapshotsRefused = 0;
  isOpen = false;

  /** It stays where the last audit left it, so false alarms cost no more than playing each frame twice. */
  private witness: Match | undefined;
  private offered: Snapshot | undefined;
  private proven: Checkpoint | undefined;

  constructor(private readonly match: Match, private readonly log: FrameLog) {}

  open(offered?: Snapshot): void {
    this.offered = offered;
    this.isOpen = true;
  }

  /** Does one frame's work. After the last, if the match has drifted, it gives a true state to go on from. */
  step(): Checkpoint | undefined {
    const { match } = this, witness = this.witness ??= new Match(match.data, match.rules);
    if (this.offered?.frames === witness.frames) this.examine(this.offered, witness);
    if (witness.frames < match.frames) return void witness.play(this.log.movesAt(witness.frames));
    const { proven } = this, own = witness.checkpoint();
    this.offered = this.proven = undefined;
    this.isOpen = false;
    if (holds(match.world, own.state) && JSON.stringify(match.levels) === JSON.stringify(witness.levels)) return;
    this.restorations++;
    if (proven) this.snapshotsTaken++;
    return proven ?? own;
  }

  private examine({ packed }: Snapshot, witness: Match): void {
    this.offered = undefined;
    const state = soundState(witness.world, packed);
    if (state && holds(witness.world, state)) this.proven = { ...witness.checkpoint(), state };
    else this.snapshotsRefused++;
  }
}
