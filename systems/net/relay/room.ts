/** One room at the relay: it heeds its members, and goes from the lobby to one match after another. It has no world. */
import { InputError } from "../../../engine/formats/input_error.ts";
import { Allowance } from "../../../engine/net/allowance.ts";
import { type Clock, type Link, unguessableName } from "../../../engine/net/link.ts";
import { PacketKind, readMove, readSnapshot } from "../protocol/packets.ts";
import type { Answer, Join, Request } from "../protocol/requests.ts";
import type { Setup } from "../protocol/setup.ts";
import { Attendance } from "./attendance.ts";
import { Broadcast } from "./broadcast.ts";
import { type Member, tell } from "./member.ts";
import { Proposal } from "./proposal.ts";

/** A host who could start again without a break would leave the others no time to play. */
const SECONDS_BETWEEN_STARTS = 20;
const START_BURST = 4;

export class Room {
  readonly attendance: Attendance;
  /** Absent in the lobby. */
  private broadcast: Broadcast | undefined;
  private proposal: Proposal | undefined;
  private readonly starts: Allowance;

  constructor(private readonly clock: Clock, private readonly frameLimit: number) {
    this.attendance = new Attendance(clock);
    this.starts = new Allowance(clock, 1 / SECONDS_BETWEEN_STARTS, START_BURST);
  }

  get isEmpty(): boolean {
    return this.attendance.members.length === 0;
  }

  /** Whether everyone in it is away. */
  get isDeserted(): boolean {
    return this.attendance.host === undefined;
  }

  get logBytes(): number {
    return this.broadcast?.log.bytes ?? 0;
  }

  admit(link: Link, join: Join): Member {
    const { attendance, broadcast } = this, isResuming = join.match === broadcast?.id;
    if (isResuming && join.frames > broadcast.log.frames) throw new InputError("frames", "the match has not so many");
    const member = attendance.admit(link, join);
    member.framesSent = isResuming ? join.frames : 0;
    if (broadcast) {
      if (!isResuming) tell(link, { type: "start", match: broadcast.id, setup: broadcast.setup });
      broadcast.sendBacklog(member);
    } else if (join.setup) this.propose(member, join.setup);
    return member;
  }

  obey(member: Member, request: Request): void {
    if (request.type === "join") throw new InputError("join", "this link is in a room already");
    if (request.type === "hash") this.broadcast?.referee.report(member, request.frames, request.hash);
    else if (request.type === "more") this.broadcast?.sendBacklog(member);
    else if (request.type === "start") this.propose(member, request.setup);
    else if (request.type === "answer") this.takeAnswer(member, request);
    else if (request.type === "leave") {
      member.link?.close();
      this.attendance.remove(member);
    } else if (request.type === "rename") {
      if (request.name !== "" && member.chat.spend()) this.attendance.rename(member, request.name);
    } else if (request.text !== "" && member.chat.spend()) this.say(request.text, member.name);
  }

  takePacket(member: Member, packet: Uint8Array): void {
    if (packet[0] !== PacketKind.Snapshot) return member.queue.add(readMove(packet));
    const { frames } = readSnapshot(packet);
    if (member.snapshotsOwed-- <= 0) throw new InputError("snapshot", "none was asked for");
    this.broadcast?.referee.passOn(member, frames, packet);
  }

  advance(): void {
    const now = this.clock.now();
    this.attendance.removeOverdue(now);
    this.decide();
    this.broadcast?.advance(now, this.frameLimit);
    if (this.broadcast?.log.frames === this.frameLimit) this.startAgain("This match is as long as a match may be.");
  }

  /** With the same setup and an empty log. */
  startAgain(reason: string): void {
    if (!this.broadcast) return;
    this.start(unguessableName(), this.broadcast.setup);
    this.say(`${reason} It begins again.`);
  }

  private say(text: string, name: string = ""): void {
    for (const { link } of this.attendance.members) tell(link, { type: "chat", name, text });
  }

  private propose(member: Member, setup: Setup): void {
    if (member !== this.attendance.host) return;
    if (!this.starts.spend()) {
      const text = `Wait ${SECONDS_BETWEEN_STARTS} seconds to start again.`;
      return tell(member.link, { type: "chat", name: "", text });
    }
    this.proposal = new Proposal(member, setup, this.attendance.members, this.clock.now());
    this.decide();
  }

  private takeAnswer(member: Member, { match, objection }: Answer): void {
    if (match === this.proposal?.id) this.proposal.answer(member, objection);
    else if (match === this.broadcast?.id && objection !== "" && !member.isSittingOut) {
      this.attendance.sitOut(member);
      this.say(`${member.name} cannot play this match (${objection}).`);
    }
  }

  private decide(): void {
    const { proposal, attendance } = this, isLobby = this.broadcast === undefined;
    if (!proposal?.isDecided(this.clock.now())) return;
    this.proposal = undefined;
    const { id, setup, host } = proposal, { seats } = setup.rules, { length: players } = attendance.players;
    const obstacle = seats < players ? `it has ${seats} seats for ${players} players` : proposal.obstacle(isLobby);
    if (obstacle === undefined) return this.start(id, setup);
    this.say(`${host.name}'s match is not started: ${obstacle}.`);
    // Otherwise a host could hold a lobby for good with matches that the others cannot play.
    if (isLobby) attendance.demote(host);
  }

  private start(id: string, setup: Setup): void {
    const { attendance } = this, { members } = attendance;
    this.broadcast = new Broadcast(id, setup, members, this.clock.now());
    attendance.reseat(setup.rules.seats);
    for (const member of members) {
      member.framesSent = 0;
      tell(member.link, { type: "start", match: id, setup });
    }
  }
}
