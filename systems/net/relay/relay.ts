/** The relay's door: it admits links to rooms, and drops those that break the protocol or its limits. */
import { InputError } from "../../../engine/formats/input_error.ts";
import { Allowance } from "../../../engine/net/allowance.ts";
import type { Clock, Link, Listener, Packet } from "../../../engine/net/link.ts";
import { LONGEST_MATCH } from "../protocol/frame_log.ts";
import { parseRequest } from "../protocol/requests.ts";
import { type Member, refuse } from "./member.ts";
import { Room } from "./room.ts";

export const ROOM_LIMIT = 128;
/** A player sends 31 a second, and after a stall some seconds' worth at once. */
const PACKETS_PER_SECOND = 90;
const PACKET_BURST = 300;
const JOIN_PATIENCE_MS = 10_000;

/** A match that passes either limit begins again. */
export interface LogLimits {
  /** Of one match. */
  readonly frames: number;
  /** Of all rooms' logs together. The largest gives way. */
  readonly bytes: number;
}

const LOG_LIMITS: LogLimits = { frames: LONGEST_MATCH, bytes: 512 << 20 };

interface Visit {
  readonly link: Link;
  readonly since: number;
  readonly packets: Allowance;
  place?: { readonly room: Room; readonly member: Member };
  isOver: boolean;
}

export class Relay {
  private readonly rooms = new Map<string, Room>();
  /** Those who have not said which room they want. */
  private readonly atTheDoor = new Set<Visit>();

  constructor(private readonly clock: Clock, private readonly logLimits: LogLimits = LOG_LIMITS) {}

  /** Gives the listener for a new client's link. */
  accept(link: Link): Listener {
    const { clock } = this, packets = new Allowance(clock, PACKETS_PER_SECOND, PACKET_BURST);
    const visit: Visit = { link, since: clock.now(), packets, isOver: false };
    this.atTheDoor.add(visit);
    return { receive: (packet) => this.receive(visit, packet), closed: () => this.end(visit) };
  }

  /** Call it several times a tic. */
  advance(): void {
    let logBytes = 0;
    for (const [name, room] of this.rooms) {
      room.advance();
      if (room.isEmpty) this.rooms.delete(name);
      else logBytes += room.logBytes;
    }
    if (logBytes > this.logLimits.bytes) {
      const largest = this.rooms.values().reduce((one, other) => other.logBytes > one.logBytes ? other : one);
      largest.startAgain("The relay is short of memory, and this match is its largest.");
    }
    for (const visit of this.atTheDoor) {
      if (this.clock.now() - visit.since > JOIN_PATIENCE_MS) this.end(visit, "no room was asked for");
    }
  }

  private receive(visit: Visit, packet: Packet): void {
    if (visit.isOver || (visit.place && visit.place.member.link !== visit.link)) return;
    try {
      if (!visit.packets.spend()) throw new InputError("link", "it sent too many messages");
      const { place } = visit;
      if (!place) this.admit(visit, packet);
      else if (typeof packet === "string") place.room.obey(place.member, parseRequest(packet));
      else place.room.takePacket(place.member, packet);
    } catch (error) {
      // Whatever went wrong, it costs only this client its link.
      if (!(error instanceof InputError)) console.error(error);
      this.end(visit, error instanceof InputError ? error.message : "the relay failed");
    }
  }

  private admit(visit: Visit, packet: Packet): void {
    const join = typeof packet === "string" ? parseRequest(packet) : undefined;
    if (join?.type !== "join") throw new InputError("message", "the first must be a join");
    const room = this.rooms.get(join.room) ?? this.openRoom(join.room);
    visit.place = { room, member: room.admit(visit.link, join) };
    this.atTheDoor.delete(visit);
  }

  /** A room that only waits for someone to come back gives way, or one link could fill the relay by breaking often. */
  private openRoom(name: string): Room {
    const { rooms } = this;
    if (rooms.size >= ROOM_LIMIT) {
      const deserted = [...rooms].findLast(([, room]) => room.isDeserted);
      if (!deserted) throw new InputError("relay", `it holds ${ROOM_LIMIT} rooms already`);
      rooms.delete(deserted[0]);
    }
    const room = new Room(this.clock, this.logLimits.frames);
    rooms.set(name, room);
    return room;
  }

  /** With an `offence`, the client is told of it and loses its place. */
  private end(visit: Visit, offence?: string): void {
    const { link, place } = visit;
    visit.isOver = true;
    this.atTheDoor.delete(visit);
    if (offence !== undefined) refuse(link, offence);
    if (place?.member.link !== link) return;
    if (offence === undefined) place.room.attendance.suspend(place.member);
    else place.room.attendance.remove(place.member);
  }
}
