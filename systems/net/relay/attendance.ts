/** Who is in a room, who has which seat, and who is the host. Each change is told to all. */
import { MAX_PLAYERS } from "../../../components/player.ts";
import { InputError } from "../../../engine/formats/input_error.ts";
import { Allowance } from "../../../engine/net/allowance.ts";
import { type Clock, type Link, unguessableName } from "../../../engine/net/link.ts";
import type { Join } from "../protocol/requests.ts";
import { type Member, refuse, tell } from "./member.ts";
import { MoveQueue } from "./move_queue.ts";

/** Players and spectators. */
const MEMBER_LIMIT = 16;
/** How long a seat is kept for someone whose link has broken. */
const GRACE_MS = 30_000;
const CHAT_BURST = 5;

export class Attendance {
  /** Oldest first. */
  readonly members: Member[] = [];
  /** Of the match. A lobby has none. */
  private seats: number | undefined;

  constructor(private readonly clock: Clock) {}

  get host(): Member | undefined {
    return this.members.find(({ link }) => link);
  }

  get players(): Member[] {
    return this.members.filter(({ seat }) => seat !== undefined);
  }

  admit(link: Link, join: Join): Member {
    const member = this.members.find(({ key }) => key === join.key) ?? this.enrol(join);
    refuse(member.link, "this place was taken over from another window");
    member.link = link;
    this.announce();
    return member;
  }

  /** The link has broken, but a player may come back. */
  suspend(member: Member): void {
    member.link = undefined;
    member.awaySince = this.clock.now();
    if (member.seat === undefined) this.remove(member);
    else this.announce();
  }

  remove(member: Member): void {
    const index = this.members.indexOf(member);
    member.link = undefined;
    if (index < 0) return;
    this.members.splice(index, 1);
    this.announce();
  }

  removeOverdue(now: number): void {
    const overdue = this.members.find(({ link, awaySince }) => !link && now - awaySince > GRACE_MS);
    if (overdue) this.remove(overdue);
  }

  rename(member: Member, name: string): void {
    member.name = name;
    this.announce();
  }

  sitOut(member: Member): void {
    member.seat = undefined;
    member.isSittingOut = true;
    this.announce();
  }

  /** Makes a member the newest, and so the last to be host. */
  demote(member: Member): void {
    const index = this.members.indexOf(member);
    if (index < 0) return;
    this.members.push(...this.members.splice(index, 1));
    this.announce();
  }

  /** For a new match. Those who had a seat get one first. */
  reseat(seats: number): void {
    this.seats = seats;
    this.players.forEach((player, seat) => this.seat(player, seat));
    for (const member of this.members) member.isSittingOut = false;
    this.announce();
  }

  private enrol({ name, isSpectator }: Join): Member {
    if (this.members.length >= MEMBER_LIMIT) throw new InputError("room", `it holds ${MEMBER_LIMIT} people already`);
    const seat = isSpectator ? undefined : this.freeSeat();
    const member: Member = {
      name: name || (seat === undefined ? "Spectator" : `Player ${seat + 1}`),
      key: unguessableName(),
      wantsSeat: !isSpectator,
      chat: new Allowance(this.clock, 1, CHAT_BURST),
      seat,
      queue: new MoveQueue(),
      link: undefined,
      awaySince: 0,
      snapshotsOwed: 0,
      framesSent: 0,
      isSittingOut: false,
    };
    this.members.push(member);
    return member;
  }

  private freeSeat(): number | undefined {
    return Array(this.seats ?? MAX_PLAYERS).keys().find((free) => !this.members.some(({ seat }) => seat === free));
  }

  private seat(member: Member, seat: number | undefined): void {
    member.seat = seat;
    member.queue = new MoveQueue();
  }

  /** First gives any free seat to whoever has waited longest for one. */
  private announce(): void {
    const { members, host } = this, isLobby = this.seats === undefined;
    for (const member of members) {
      if (member.wantsSeat && member.seat === undefined && !member.isSittingOut) this.seat(member, this.freeSeat());
    }
    const attendees = members.map((member) => ({
      name: member.name,
      seat: member.seat,
      isHost: member === host,
      isConnected: member.link !== undefined,
      isSittingOut: member.isSittingOut,
    }));
    members.forEach(({ link, key }, you) => tell(link, { type: "roster", key, you, isLobby, attendees }));
  }
}
