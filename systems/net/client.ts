/** One peer in a room. The page is one, and so is a script or a bot. See docs/multiplayer.md. */
import { type Input, NO_INPUT } from "../../components/input.ts";
import type { Player } from "../../components/player.ts";
import { hashState } from "../../components/snapshot.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { type Clock, type Dial, type Link, type Packet, REAL_CLOCK } from "../../engine/net/link.ts";
import { dialRelay } from "../../engine/net/socket.ts";
import type { GameData } from "../game_data.ts";
import type { World } from "../world.ts";
import { compareManifests, manifestOf, mapsOfMatch } from "./manifest.ts";
import { Match } from "./match.ts";
import {
  type Attendee,
  type ChatLine,
  checkRoomName,
  checkRules,
  DEFAULT_RULES,
  HASH_INTERVAL,
  type Notice,
  PROTOCOL_VERSION,
  type Request,
  type Rules,
  type Setup,
  TEXT_LIMIT,
} from "./messages.ts";
import { type Frame, PacketKind, readFrames, readMove, readSnapshot, writeMove, writeSnapshot } from "./packets.ts";
import { Rollback } from "./rollback.ts";

const REDIAL_MS = 1000;
const REDIALS = 30;
/** A link that has brought no frame for this many of the player's tics is taken for dead. */
const SILENT_TICS = 300;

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
  /** The attendees, the match, the connection or `error` has changed. */
  onChange?(): void;
  onChat?(line: ChatLine): void;
  onFrame?(frame: Frame): void;
}

export class RoomClient {
  attendees: readonly Attendee[] = [];
  /** This client among them. */
  self: Attendee | undefined;
  key: string;
  /** Why the client has stopped for good. */
  error: Error | undefined;
  isConnected = false;
  isInLobby = false;
  snapshotsTaken = 0;

  private readonly dial: Dial;
  private link: Link | undefined;
  private opening: Setup | undefined;
  private rollback: Rollback | undefined;
  private matchId = "";
  /** What has come while maps are being fetched. */
  private held: Packet[] | undefined;
  private serial = 0;
  private silentTics = 0;
  private redials = 0;
  private isOver = false;

  /** `relay` is the address that `deno task play` prints, or a way to make links. */
  constructor(private readonly data: GameData, relay: string | URL | Dial, private readonly options: ClientOptions) {
    checkRoomName(options.room);
    this.dial = typeof relay === "function" ? relay : dialRelay(relay);
    this.key = options.key ?? "";
    if (!options.rules) this.connect();
    else {
      this.prepare(options.rules, (setup) => {
        this.opening = setup;
        this.connect();
      });
    }
  }

  /** What the relay has settled. It is absent in the lobby, and until the match's state has come. */
  get match(): Match | undefined {
    return this.rollback?.match.frames ? this.rollback.match : undefined;
  }

  /** The best guess at the present. After `play`, its events are those to be heard. */
  get world(): World | undefined {
    return this.match?.twin;
  }

  get player(): Player | undefined {
    const seat = this.self?.seat;
    return seat === undefined ? undefined : this.world?.players[seat];
  }

  /** Call it 30 times a second. Gives whether the input was taken, which a spectator's never is. */
  play(input: Input = NO_INPUT): boolean {
    const { rollback, link } = this, seat = this.self?.seat;
    if (!rollback || !this.match) return false;
    const isTaken = seat !== undefined && this.isConnected && rollback.hasRoom;
    const packet = isTaken ? writeMove({ ...input, serial: this.serial++ }) : undefined;
    if (packet) link?.send(packet);
    // Read back, it is just what the relay will see.
    rollback.advance(seat, packet && readMove(packet));
    if (this.isConnected && ++this.silentTics > SILENT_TICS) this.redial();
    return isTaken;
  }

  /** Starts a match, in place of any other. Only the host is heeded. */
  start(rules: Partial<Rules> = {}): void {
    this.prepare(rules, (setup) => this.send({ type: "start", setup }));
  }

  say(text: string): void {
    this.send({ type: "chat", text: text.slice(0, TEXT_LIMIT.chat) });
  }

  rename(name: string): void {
    this.send({ type: "rename", name: name.slice(0, TEXT_LIMIT.name) });
  }

  leave(): void {
    this.send({ type: "leave" });
    this.isOver = true;
    this.hangUp();
  }

  private send(request: Request): void {
    this.link?.send(JSON.stringify(request));
  }

  private prepare(given: Partial<Rules>, then: (setup: Setup) => void): void {
    const rules = checkRules({ ...DEFAULT_RULES, ...given });
    this.withMaps(rules, () => {
      // A level that cannot be played is the host's error, and never reaches the others.
      new Match(this.data, rules);
      then({ rules, manifest: manifestOf(this.data, rules) });
    });
  }

  private withMaps(rules: Rules, work: () => void): void {
    const fetched = this.options.fetchMaps?.(mapsOfMatch(this.data, rules));
    if (fetched) fetched.then(work).catch((error) => this.fail(error));
    else work();
  }

  private connect(): void {
    if (this.isOver) return;
    const { room, name = "", isSpectator = false } = this.options, { key, match } = this;
    const link: Link = this.link = this.dial({
      receive: (packet) => this.link === link && this.receive(packet),
      closed: () => this.link === link && this.redial(),
    });
    this.send({
      type: "join",
      version: PROTOCOL_VERSION,
      room,
      name: name.slice(0, TEXT_LIMIT.name),
      isSpectator,
      key,
      match: match ? this.matchId : "",
      frames: match?.frames ?? 0,
      setup: this.opening,
    });
  }

  private hangUp(): void {
    const { link } = this;
    this.link = this.held = undefined;
    this.isConnected = false;
    link?.close();
  }

  private redial(): void {
    if (!this.self || ++this.redials > REDIALS) return this.fail(new InputError("relay", "it cannot be reached"));
    this.hangUp();
    this.rollback?.forgetMoves();
    (this.options.clock ?? REAL_CLOCK).after(REDIAL_MS, () => this.connect());
    this.options.onChange?.();
  }

  private fail(error: Error): void {
    this.error ??= error;
    this.leave();
    this.options.onChange?.();
  }

  private receive(packet: Packet): void {
    this.silentTics = 0;
    if (this.held) return void this.held.push(packet);
    try {
      if (typeof packet === "string") this.heed(JSON.parse(packet));
      else if (packet[0] === PacketKind.Snapshot) this.takeSnapshot(packet);
      else this.takeFrames(packet);
    } catch (error) {
      this.fail(error as Error);
    }
  }

  private heed(notice: Notice): void {
    if (notice.type === "refused") throw new InputError(`room ${this.options.room}`, notice.reason);
    if (notice.type === "chat") this.options.onChat?.({ name: notice.name, text: notice.text });
    else if (notice.type === "start") this.load(notice.match, notice.setup);
    else if (notice.type === "sendSnapshot") {
      if (this.match) this.link?.send(writeSnapshot(this.match.snapshot()));
    } else {
      this.attendees = notice.attendees;
      this.self = notice.attendees[notice.you];
      this.key = notice.key;
      this.isConnected = true;
      this.isInLobby = notice.isLobby;
      if (notice.isLobby) this.rollback = undefined;
      this.redials = 0;
      this.options.onChange?.();
    }
  }

  private load(matchId: string, { rules, manifest }: Setup): void {
    const held: Packet[] = this.held = [];
    this.rollback = undefined;
    this.withMaps(rules, () => {
      if (this.held !== held) return;
      compareManifests(manifestOf(this.data, rules), manifest);
      this.rollback = new Rollback(new Match(this.data, rules));
      this.matchId = matchId;
      this.held = undefined;
      for (const packet of held) this.receive(packet);
    });
  }

  private takeFrames(packet: Uint8Array): void {
    const { rollback } = this, hadMatch = this.match !== undefined;
    if (!rollback) return;
    const { match } = rollback;
    let report: Request | undefined;
    for (const frame of readFrames(packet)) {
      if (frame.number !== match.frames) continue;
      rollback.settle(frame, this.self?.seat);
      this.options.onFrame?.(frame);
      if (match.frames % HASH_INTERVAL !== 0) continue;
      report = { type: "hash", frames: match.frames, hash: hashState(match.world) };
    }
    if (report) this.send(report);
    if (hadMatch || !this.match) return;
    rollback.rollBack(this.self?.seat);
    this.options.onChange?.();
  }

  private takeSnapshot(packet: Uint8Array): void {
    const { rollback } = this;
    if (!rollback) return;
    try {
      const { match } = rollback, snapshot = readSnapshot(packet);
      if (match.frames === 0 || snapshot.frames > match.frames || !match.canProveState()) {
        match.adopt(snapshot);
        this.snapshotsTaken++;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.send({ type: "badSnapshot" });
    }
    rollback.rollBack(this.self?.seat);
    this.options.onChange?.();
  }
}
