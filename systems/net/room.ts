/** One room at the relay: who is in it, and the one order of everyone's moves. It runs no simulation. */
import { TICS_PER_SECOND } from "../../components/game.ts";
import { MAX_PLAYERS } from "../../components/player.ts";
import { joinBytes } from "../../engine/formats/byte_reader.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { Allowance } from "../../engine/net/allowance.ts";
import { type Clock, type Link, unguessableName } from "../../engine/net/link.ts";
import { type Member, refuse, tell } from "./member.ts";
import type { Join, Request, Setup } from "./messages.ts";
import { MoveQueue } from "./move_queue.ts";
import { type Move, PacketKind, readMove, readSnapshot, writeFrame } from "./packets.ts";
import { Referee } from "./referee.ts";

const TIC_MS = 1000 / TICS_PER_SECOND;
/** Players and spectators. */
const MEMBER_LIMIT = 16;
/** How long a place is kept for someone whose link has broken. */
export const GRACE_MS = 30_000;
/** Whoever has missed no more frames than these is sent them, and needs no snapshot. */
const KEPT_FRAMES = 120 * TICS_PER_SECOND;
/** If the relay itself is held up for longer, the time is written off. */
const LONGEST_HOLD_UP_MS = 1000;
const CHAT_BURST = 5;

interface Game {
  readonly id: string;
  readonly setup: Setup;
  readonly referee: Referee;
  /** A ring of the latest frames' packets. */
  readonly kept: Uint8Array[];
  frames: number;
  dueAt: number;
}

export class Room {
  /** Oldest first. */
  private readonly members: Member[] = [];
  /** Absent in the lobby. */
  private game: Game | undefined;
  private readonly starts: Allowance;

  constructor(private readonly clock: Clock) {
    this.starts = new Allowance(clock, 1, 3);
  }

  get isEmpty(): boolean {
    return this.members.length === 0;
  }

  private get host(): Member | undefined {
    return this.members.find(({ link }) => link);
  }

  admit(link: Link, join: Join): Member {
    const member = this.members.find(({ key }) => key === join.key) ?? this.enrol(join);
    refuse(member.link, "this place was taken over from another window");
    member.link = link;
    const { game } = this;
    if (game) {
      const isResuming = join.match === game.id;
      this.announce();
      if (!isResuming) tell(link, { type: "start", match: game.id, setup: game.setup });
      if (!this.sendBacklog(game, member, isResuming ? join.frames : 0)) game.referee.want(member);
    } else if (join.setup && member === this.host) this.start(join.setup);
    else this.announce();
    return member;
  }

  /** The link has broken, but the member may come back. */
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

  obey(member: Member, request: Request): void {
    if (request.type === "join") throw new InputError("join", "this link is in a room already");
    if (request.type === "hash") this.game?.referee.report(member, request.frames, request.hash);
    else if (request.type === "badSnapshot") this.game?.referee.reject(member);
    else if (request.type === "start") {
      if (member === this.host && this.starts.spend()) this.start(request.setup);
    } else if (request.type === "leave") {
      member.link?.close();
      this.remove(member);
    } else if (request.type === "rename") {
      if (request.name === "" || !member.chat.spend()) return;
      member.name = request.name;
      this.announce();
    } else if (request.text !== "" && member.chat.spend()) {
      for (const { link } of this.members) tell(link, { type: "chat", name: member.name, text: request.text });
    }
  }

  takePacket(member: Member, packet: Uint8Array): void {
    if (packet[0] !== PacketKind.Snapshot) return member.queue.add(readMove(packet));
    const { game } = this, { frames } = readSnapshot(packet);
    if (!game || member.snapshotsOwed-- <= 0) throw new InputError("snapshot", "none was asked for");
    for (const taker of game.referee.accept(member)) {
      if (this.keepsFrom(game, frames)) taker.link?.send(packet);
      if (!this.keepsFrom(game, frames) || !this.sendBacklog(game, taker, frames)) game.referee.reject(taker);
    }
  }

  /** Settles the frames that have fallen due. */
  advance(): void {
    const now = this.clock.now();
    const overdue = this.members.find(({ link, awaySince }) => !link && now - awaySince > GRACE_MS);
    if (overdue) this.remove(overdue);
    if (this.game && now - this.game.dueAt > LONGEST_HOLD_UP_MS) this.game.dueAt = now;
    while (this.game && this.game.dueAt <= now) this.settleFrame(this.game);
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
      isFollowing: false,
    };
    this.members.push(member);
    return member;
  }

  private freeSeat(): number | undefined {
    const seats = Array(this.game?.setup.rules.seats ?? MAX_PLAYERS).keys();
    return seats.find((free) => !this.members.some(({ seat }) => seat === free));
  }

  private announce(): void {
    const { members, host } = this, isLobby = this.game === undefined;
    const attendees = members.map((member) => ({
      name: member.name,
      seat: member.seat,
      isHost: member === host,
      isConnected: member.link !== undefined,
    }));
    members.forEach(({ link, key }, you) => tell(link, { type: "roster", key, you, isLobby, attendees }));
  }

  private start(setup: Setup): void {
    const referee = new Referee(this.members, (member) => this.game?.referee === referee && this.strand(member));
    const game = this.game = { id: unguessableName(), setup, referee, kept: [], frames: 0, dueAt: this.clock.now() };
    for (const member of this.members) member.seat = undefined;
    for (const member of this.members) {
      if (member.wantsSeat) member.seat = this.freeSeat();
      member.queue = new MoveQueue();
      member.isFollowing = true;
    }
    this.announce();
    for (const { link } of this.members) tell(link, { type: "start", match: game.id, setup });
    // Every seat is empty in the first frame, so all players enter alike.
    this.settleFrame(game);
  }

  /** No snapshot is to be had. If nobody at all has the match's state, it begins again. */
  private strand(member: Member): void {
    if (member.isFollowing) return;
    if (!this.members.some(({ link, isFollowing }) => link && isFollowing)) return this.start(this.game!.setup);
    refuse(member.link, "no player could send the state of the game");
    this.remove(member);
  }

  private keepsFrom(game: Game, first: number): boolean {
    return first <= game.frames && game.frames - first <= KEPT_FRAMES;
  }

  /** Gives whether the frames from `first` on were still there. */
  private sendBacklog(game: Game, member: Member, first: number): boolean {
    member.isFollowing = this.keepsFrom(game, first);
    if (member.isFollowing && first < game.frames) {
      const missed = Array.from({ length: game.frames - first }, (_, at) => game.kept[(first + at) % KEPT_FRAMES]);
      member.link?.send(joinBytes(missed));
    }
    return member.isFollowing;
  }

  private settleFrame(game: Game): void {
    const moves: (Move | undefined)[] = [];
    for (const { seat, queue } of this.members) if (seat !== undefined) moves[seat] = queue.take();
    const packet = game.kept[game.frames % KEPT_FRAMES] = writeFrame({ number: game.frames++, moves });
    game.dueAt += TIC_MS;
    for (const { link, isFollowing } of this.members) if (isFollowing) link?.send(packet);
    game.referee.review(game.frames);
  }
}
