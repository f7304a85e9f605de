/**
 * Compares the peers' hashes, and has a snapshot sent to each who may have drifted. It has no world, so it cannot know
 * who is right, and it need not: the peer finds that out for itself (see peer/audit.ts).
 */
import { TICS_PER_SECOND } from "../../../components/game.ts";
import { HASH_INTERVAL } from "../protocol/requests.ts";
import { type Member, tell } from "./member.ts";

/** Reports of one frame are compared this many frames later. It is a multiple of the interval. */
const BALLOT_FRAMES = 2 * HASH_INTERVAL;
/** How long snapshots are waited for. No others are asked for meanwhile. */
const HEARING_FRAMES = 5 * TICS_PER_SECOND;
/** One who goes on differing waits twice as long each time, up to this, so that a liar costs the others little. */
const LONGEST_WAIT = 60 * TICS_PER_SECOND;

interface Hearing {
  /** The frame whose hashes differed. */
  readonly about: number;
  readonly endsAt: number;
  /** For each who is still waiting, the peer who was asked. */
  readonly donors: Map<Member, Member>;
}

export class Referee {
  private readonly ballots = new Map<number, Map<Member, number>>();
  private readonly waits = new WeakMap<Member, { readonly length: number; readonly endsAt: number }>();
  private hearing: Hearing | undefined;

  report(member: Member, frames: number, hash: number): void {
    this.ballots.get(frames)?.set(member, hash);
  }

  passOn(donor: Member, frames: number, packet: Uint8Array): void {
    const { hearing } = this;
    if (!hearing || frames < hearing.about) return;
    for (const [suspect, asked] of hearing.donors) {
      if (asked === donor && hearing.donors.delete(suspect)) suspect.link?.send(packet);
    }
  }

  /** Call it after each frame, with the count so far. */
  review(frames: number): void {
    if (frames % HASH_INTERVAL !== 0) return;
    if (this.hearing && frames >= this.hearing.endsAt) {
      for (const { link } of this.hearing.donors.keys()) tell(link, { type: "doubt" });
      this.hearing = undefined;
    }
    const about = frames - BALLOT_FRAMES, ballot = this.ballots.get(about);
    this.ballots.delete(about);
    this.ballots.set(frames, new Map());
    if (ballot && !this.hearing) this.compare(ballot, about, frames);
  }

  /** Whoever is not with more than half is suspect, and gets a snapshot from the largest party that differs. */
  private compare(ballot: Map<Member, number>, about: number, now: number): void {
    const parties = [...Map.groupBy(ballot.keys(), (member) => ballot.get(member)).values()];
    parties.sort((one, other) => other.length - one.length);
    const donors = new Map<Member, Member>();
    for (const party of parties.filter(({ length }) => 2 * length <= ballot.size)) {
      const [donor] = parties.find((other) => other !== party)!;
      for (const suspect of party) if (this.takeTurn(suspect, now)) donors.set(suspect, donor);
    }
    if (donors.size > 0) this.hearing = { about, endsAt: now + HEARING_FRAMES, donors };
    for (const donor of new Set(donors.values())) {
      donor.snapshotsOwed++;
      tell(donor.link, { type: "sendSnapshot" });
    }
  }

  private takeTurn(suspect: Member, now: number): boolean {
    const last = this.waits.get(suspect);
    if (last && now < last.endsAt) return false;
    const length = last ? Math.min(2 * last.length, LONGEST_WAIT) : HEARING_FRAMES;
    this.waits.set(suspect, { length, endsAt: now + length });
    return true;
  }
}
