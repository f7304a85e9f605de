/** One peer in a room. The page is one, and so is a script or a bot. See docs/multiplayer.md. */
import { type Input, NO_INPUT } from "../../../components/input.ts";
import type { Player } from "../../../components/player.ts";
import { hashState } from "../../../components/snapshot.ts";
import { InputError } from "../../../engine/formats/input_error.ts";
import { type Clock, type Dial, type Packet, REAL_CLOCK } from "../../../engine/net/link.ts";
import { dialRelay } from "../../../engine/net/socket.ts";
import type { GameData } from "../../game_data.ts";
import type { World } from "../../world.ts";
import { TEXT_LIMIT } from "../protocol/fields.ts";
import { FrameLog } from "../protocol/frame_log.ts";
import { type Attendee, type ChatLine, type Notice, parseNotice, type Roster } from "../protocol/notices.ts";
import * as packets from "../protocol/packets.ts";
import { checkRoomName, HASH_INTERVAL, type Join, PROTOCOL_VERSION } from "../protocol/requests.ts";
import type { Rules, Setup } from "../protocol/setup.ts";
import type { AuditCounts } from "./audit.ts";
import { Connection } from "./connection.ts";
import { Follower } from "./follower.ts";
import type { Match } from "./match.ts";
import { MatchLoader } from "./match_loader.ts";
import { runTextOf } from "./match_run.ts";
import { packWorld } from "./peer_save.ts";

export interface ClientOptions {
  readonly room: string;
  readonly name?: string;
  readonly isSpectator?: boolean;
  /** If the room is new, a match starts at once with these. Otherwise they are ignored. */
  readonly rules?: Partial<Rules>;
  /** An earlier client's `key`, to take its place. */
  readonly key?: string;
  readonly clock?: Clock;
  /** For data whose maps cannot be read until they are fetched. */
  fetchMaps?(names: readonly string[]): Promise<void>;
  /** The attendees, the match, the connection, `progress`, `mismatch` or `error` has changed. */
  onChange?(): void;
  onChat?(line: ChatLine): void;
  /** A frame has been played in `match`, as it came or from the backlog. */
  onFrame?(frame: packets.Frame<Input>, match: Match): void;
}

export class RoomClient {
  attendees: readonly Attendee[] = [];
  /** This client among them. */
  self: Attendee | undefined;
  key: string;
  isInLobby = false;
  /** Why the client sits this match out. It stays in the room for the next. */
  mismatch: Error | undefined;
  /** Why the client has stopped for good. */
  error: Error | undefined;

  private readonly clock: Clock;
  private readonly connection: Connection;
  private readonly loader: MatchLoader;
  private opening: Setup | undefined;
  /** The room's match. Its log grows even while its maps are being fetched. */
  private heard: { readonly id: string; readonly log: FrameLog; frames: number } | undefined;
  private follower: Follower | undefined;
  private lastFollower: Follower | undefined;
  /** Whether the client has been in this room's lobby, or in one of its matches. */
  private hasEntered = false;
  private serial = 0;

  /** `relay` is the address that `deno task play` prints, or a way to make links. */
  constructor(data: GameData, relay: string | URL | Dial, private readonly options: ClientOptions) {
    checkRoomName(options.room);
    this.key = options.key ?? "";
    this.clock = options.clock ?? REAL_CLOCK;
    this.loader = new MatchLoader(data, options.fetchMaps);
    this.connection = new Connection(typeof relay === "function" ? relay : dialRelay(relay), this.clock, {
      greeting: () => this.greeting(),
      receive: (packet) => this.receive(packet),
      broke: () => {
        this.follower?.fallBehind();
        options.onChange?.();
      },
      failed: (error) => this.fail(error),
    });
    if (!options.rules) this.connection.open();
    else {
      this.loader.prepare(options.rules, (setup) => {
        this.opening = setup;
        this.connection.open();
      }, (error) => this.fail(error));
    }
  }

  get isConnected(): boolean {
    return this.connection.isUp;
  }

  /** What the relay has settled. It is absent in the lobby, and until the client has first caught up. */
  get match(): Match | undefined {
    return this.follower?.hasArrived ? this.follower.match : undefined;
  }

  /** While the client is catching up, the share of the match that it has played. */
  get progress(): number | undefined {
    const { follower, heard } = this;
    if (!follower || !heard || follower.isCurrent) return undefined;
    return follower.match.frames / Math.max(1, heard.frames, heard.log.frames);
  }

  /** The best guess at the present. After `play`, its events are those to be heard. */
  get world(): World | undefined {
    return this.match && this.follower!.rollback.world;
  }

  get player(): Player | undefined {
    const seat = this.self?.seat;
    return seat === undefined ? undefined : this.world?.players[seat];
  }

  /** What has come of doubts about this client's state, in this match. */
  get audits(): Readonly<AuditCounts> | undefined {
    return this.follower?.audit;
  }

  /** Whether there was a match before this one, for `runText`. */
  get hasLastMatch(): boolean {
    return this.lastFollower !== undefined;
  }

  /** Call it 30 times a second. Gives whether the input was taken, which a spectator's never is. */
  play(input: Input = NO_INPUT): boolean {
    const { follower, connection } = this, seat = this.self?.seat;
    if (!follower?.hasArrived) return false;
    const isTaken = seat !== undefined && follower.isCurrent && follower.rollback.hasRoom;
    const packet = isTaken ? packets.writeMove({ ...input, serial: this.serial++ }) : undefined;
    if (packet) connection.send(packet);
    // Read back, it is just what the relay will see.
    follower.rollback.advance(seat, packet && packets.readMove(packet));
    connection.expectFrame();
    return isTaken;
  }

  /** Starts a match, in place of any other. Only the host is heeded, and the chat says why if it cannot be. */
  start(rules: Partial<Rules> = {}): void {
    const complain = ({ message }: Error): void => this.options.onChat?.({ name: "", text: message });
    this.loader.prepare(rules, (setup) => this.connection.send({ type: "start", setup }), complain);
  }

  say(text: string): void {
    this.connection.send({ type: "chat", text: text.slice(0, TEXT_LIMIT.chat) });
  }

  rename(name: string): void {
    this.connection.send({ type: "rename", name: name.slice(0, TEXT_LIMIT.name) });
  }

  /** The whole match so far, or the one before it, as JSON Lines for `replay`. */
  runText(which: "this" | "last" = "this"): string {
    const follower = which === "last" ? this.lastFollower : this.follower;
    if (!follower) throw new InputError("run", "there is no such match to save");
    return runTextOf(follower.match, follower.log);
  }

  leave(): void {
    this.connection.send({ type: "leave" });
    this.connection.close();
    this.follower?.stop();
    this.heard = undefined;
  }

  private greeting(): Join {
    const { room, name = "", isSpectator = false } = this.options, { key, heard } = this;
    return {
      type: "join",
      version: PROTOCOL_VERSION,
      room,
      name: this.self?.name ?? name.slice(0, TEXT_LIMIT.name),
      isSpectator,
      key,
      match: heard?.id ?? "",
      frames: heard?.log.frames ?? 0,
      setup: this.opening,
    };
  }

  private fail(error: Error): void {
    this.error ??= error;
    this.leave();
    this.options.onChange?.();
  }

  private answer(match: string, objection?: Error): void {
    this.connection.send({ type: "answer", match, objection: objection?.message.slice(0, TEXT_LIMIT.chat) ?? "" });
  }

  private receive(packet: Packet): void {
    if (typeof packet === "string") this.heed(parseNotice(packet));
    else if (packet[0] === packets.PacketKind.Snapshot) this.follower?.doubt(packets.readSnapshot(packet));
    else if (packet[0] === packets.PacketKind.Block) {
      this.heard?.log.appendBlock(packets.readBlock(packet));
      this.follower?.fallBehind();
    } else this.takeFrame(packets.readFrame(packet));
  }

  private heed(notice: Notice): void {
    if (notice.type === "refused") throw new InputError(`room ${this.options.room}`, notice.reason);
    if (notice.type === "roster") this.takeRoster(notice);
    else if (notice.type === "chat") this.options.onChat?.({ name: notice.name, text: notice.text });
    else if (notice.type === "propose") {
      this.loader.load(notice.setup, () => this.answer(notice.match), (error) => this.answer(notice.match, error));
    } else if (notice.type === "start") this.follow(notice.match, notice.setup);
    else if (notice.type === "doubt") this.follower?.doubt();
    else if (notice.type === "sendSnapshot") this.sendSnapshot();
    else if (this.heard) {
      this.heard.frames = notice.frames;
      this.connection.send({ type: "more" });
    }
  }

  private takeRoster({ attendees, you, key, isLobby }: Roster): void {
    this.attendees = attendees;
    this.self = attendees[you];
    this.key = key;
    this.isInLobby = isLobby;
    this.hasEntered ||= isLobby;
    if (isLobby) this.dropMatch();
    this.options.onChange?.();
  }

  private dropMatch(): void {
    this.follower?.stop();
    if (this.follower?.hasArrived) this.lastFollower = this.follower;
    this.follower = this.heard = this.mismatch = undefined;
  }

  private follow(id: string, setup: Setup): void {
    this.dropMatch();
    const { onFrame, onChange } = this.options, heard = this.heard = { id, log: new FrameLog(), frames: 0 };
    this.loader.load(setup, (match) => {
      if (this.heard !== heard) return;
      this.hasEntered = true;
      this.follower = new Follower(match, heard.log, this.clock, {
        played: (frame) => onFrame?.(frame, match),
        progressed: () => onChange?.(),
        failed: (error) => this.fail(error),
      });
    }, (error) => {
      if (this.heard !== heard) return;
      if (!this.hasEntered) return this.fail(error);
      this.mismatch = error;
      this.answer(id, error);
      onChange?.();
    });
  }

  private takeFrame(frame: packets.Frame): void {
    const { follower } = this, wasCurrent = follower?.isCurrent;
    this.heard?.log.append(frame);
    follower?.takeFrame(frame, this.self?.seat);
    if (!follower?.isCurrent) return;
    const { frames, world } = follower.match;
    if (frames % HASH_INTERVAL === 0) this.connection.send({ type: "hash", frames, hash: hashState(world) });
    if (!wasCurrent) this.options.onChange?.();
  }

  /** One that is too large would cost this client its seat. The peer in doubt can do without. */
  private sendSnapshot(): void {
    const { match } = this;
    const packet = match && packets.writeSnapshot({ frames: match.frames, packed: packWorld(match.world) });
    if (packet && packet.length <= packets.SNAPSHOT_LIMIT) this.connection.send(packet);
  }
}
