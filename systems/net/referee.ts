/** Compares the peers' hashes, and finds a snapshot for each who has drifted or come too late. It has no world. */
import { TICS_PER_SECOND } from "../../components/game.ts";
import { type Member, tell } from "./member.ts";
import { HASH_INTERVAL } from "./messages.ts";

/** Reports of one frame are judged this many frames later. It is a multiple of the interval. */
const BALLOT_FRAMES = 2 * HASH_INTERVAL;
const ANSWER_FRAMES = 5 * TICS_PER_SECOND;
/** However many are wanted, snapshots are asked for no oftener than this. */
const ASKING_FRAMES = TICS_PER_SECOND;

interface Want {
  /** Peers who are wrong too, or whose snapshot was bad or never came. */
  readonly passedOver: Set<Member>;
  /** Who has been asked, or has answered. */
  donor?: Member;
  isOpen: boolean;
}

export class Referee {
  private readonly ballots = new Map<number, Map<Member, number>>();
  private readonly wants = new WeakMap<Member, Want>();
  private readonly overruledAt = new WeakMap<Member, number>();
  private askedAt = -Infinity;

  /** `giveUp` hears of a member for whom no snapshot is to be had. */
  constructor(private readonly members: readonly Member[], private readonly giveUp: (member: Member) => void) {}

  report(member: Member, frames: number, hash: number): void {
    this.ballots.get(frames)?.set(member, hash);
  }

  want(member: Member, passedOver: readonly Member[] = []): void {
    if (!this.wants.get(member)?.isOpen) this.wants.set(member, { passedOver: new Set(passedOver), isOpen: true });
  }

  /** The snapshot that a member was given is no good. */
  reject(member: Member): void {
    const want = this.wants.get(member);
    if (!want?.donor || want.isOpen) return;
    want.passedOver.add(want.donor);
    want.donor = undefined;
    want.isOpen = true;
  }

  /** Gives those who are waiting for this donor's snapshot. */
  accept(donor: Member): Member[] {
    return this.members.filter((member) => {
      const want = this.wants.get(member);
      if (!want?.isOpen || want.donor !== donor) return false;
      want.isOpen = false;
      // What it reported of its old state says nothing of the new.
      for (const ballot of this.ballots.values()) ballot.delete(member);
      return true;
    });
  }

  /** Call it after each frame, with the count so far. */
  review(frames: number): void {
    if (frames % HASH_INTERVAL === 0) {
      this.judge(frames - BALLOT_FRAMES);
      this.ballots.set(frames, new Map());
    }
    if (frames - this.askedAt >= ASKING_FRAMES) this.seekSnapshot(frames);
  }

  /**
   * Most players win, and of equal parties the oldest. But one who was overruled and still differs has checked its own
   * state and stood by it, so the next tie goes its way.
   */
  private judge(frames: number): void {
    const ballot = this.ballots.get(frames);
    this.ballots.delete(frames);
    if (!ballot) return;
    const reporters = this.members.filter((member) => ballot.has(member));
    const voters = reporters.filter(({ seat }) => seat !== undefined);
    const votes = (member: Member): number => voters.filter((other) => ballot.get(other) === ballot.get(member)).length;
    const standing = (member: Member): number => this.overruledAt.get(member) ?? 0;
    const [winner] = voters.toSorted((one, other) => votes(other) - votes(one) || standing(other) - standing(one));
    const losers = winner ? reporters.filter((member) => ballot.get(member) !== ballot.get(winner)) : [];
    for (const loser of losers) {
      this.overruledAt.set(loser, frames);
      this.want(loser, losers);
    }
  }

  private seekSnapshot(frames: number): void {
    const wanting = this.members.filter((member) => member.link && this.wants.get(member)?.isOpen);
    const awaited = wanting.map((member) => this.wants.get(member)!).filter(({ donor }) => donor);
    if (awaited.some(({ donor }) => donor!.link) && frames - this.askedAt < ANSWER_FRAMES) return;
    for (const want of awaited) {
      want.passedOver.add(want.donor!);
      want.donor = undefined;
    }
    const asked = new Set<Member>();
    for (const member of wanting) {
      const want = this.wants.get(member)!;
      want.donor = this.members.find((peer) =>
        peer.link && peer.isFollowing && !wanting.includes(peer) && !want.passedOver.has(peer)
      );
      if (want.donor) asked.add(want.donor);
      else {
        want.isOpen = false;
        this.giveUp(member);
      }
    }
    for (const donor of asked) {
      this.askedAt = frames;
      donor.snapshotsOwed++;
      tell(donor.link, { type: "sendSnapshot" });
    }
  }
}
