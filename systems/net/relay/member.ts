/** What the relay knows of someone in a room. */
import type { Allowance } from "../../../engine/net/allowance.ts";
import type { Link } from "../../../engine/net/link.ts";
import type { Notice } from "../protocol/notices.ts";
import type { MoveQueue } from "./move_queue.ts";

export interface Member {
  name: string;
  /** Whoever shows it may take this member's place. */
  readonly key: string;
  readonly wantsSeat: boolean;
  readonly chat: Allowance;
  seat: number | undefined;
  queue: MoveQueue;
  /** Absent while the member is away. */
  link: Link | undefined;
  awaySince: number;
  /** Asked for, and not yet sent. */
  snapshotsOwed: number;
  /** How many of the match's frames the member has been sent. */
  framesSent: number;
  /** The member's data does not suit this match. */
  isSittingOut: boolean;
}

export function tell(link: Link | undefined, notice: Notice): void {
  link?.send(JSON.stringify(notice));
}

/** A client that hears this does not try again. */
export function refuse(link: Link | undefined, reason: string): void {
  tell(link, { type: "refused", reason });
  link?.close();
}
