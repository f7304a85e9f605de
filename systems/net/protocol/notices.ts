/** What the relay says to a client, other than frames, the log and snapshots. */
import { MAX_PLAYERS } from "../../../components/player.ts";
import { InputError } from "../../../engine/formats/input_error.ts";
import { type Fields, fields, list, parseMessage, text, TEXT_LIMIT, whole } from "./fields.ts";
import { checkSetup, type Setup } from "./setup.ts";

/** A setup that just fitted its request must fit here too, with its numbers written out in full. */
const NOTICE_LIMIT = 4 * TEXT_LIMIT.message;

export interface Attendee {
  readonly name: string;
  /** The player's number. A spectator has none. */
  readonly seat?: number;
  readonly isHost: boolean;
  readonly isConnected: boolean;
  /** Their data does not suit this match, so they wait for the next. */
  readonly isSittingOut: boolean;
}

export interface ChatLine {
  /** It is "" in what the room itself says. */
  readonly name: string;
  readonly text: string;
}

export interface Roster {
  readonly type: "roster";
  readonly key: string;
  readonly you: number;
  readonly isLobby: boolean;
  readonly attendees: readonly Attendee[];
}

export type Notice =
  | Roster
  | { readonly type: "propose"; readonly match: string; readonly setup: Setup }
  | { readonly type: "start"; readonly match: string; readonly setup: Setup }
  | { readonly type: "chat" } & ChatLine
  /** Some blocks follow, of a log that has so many frames. */
  | { readonly type: "backlog"; readonly frames: number }
  | { readonly type: "sendSnapshot" }
  /** The client's hash differs from others', and none of them sent a snapshot. */
  | { readonly type: "doubt" }
  | { readonly type: "refused"; readonly reason: string };

function checkAttendee(value: unknown): Attendee {
  const { name, seat, isHost, isConnected, isSittingOut } = fields(value, "an attendee");
  return {
    name: text(name, "name", TEXT_LIMIT.name),
    seat: seat === undefined ? undefined : whole(seat, "seat", 0, MAX_PLAYERS - 1),
    isHost: isHost === true,
    isConnected: isConnected === true,
    isSittingOut: isSittingOut === true,
  };
}

function checkRoster(given: Fields): Roster {
  const attendees = list(given.attendees, "attendees").map(checkAttendee);
  const you = whole(given.you, "you", 0, attendees.length - 1);
  return { type: "roster", key: text(given.key, "key"), you, isLobby: given.isLobby === true, attendees };
}

export function parseNotice(packet: string): Notice {
  const given = parseMessage(packet, NOTICE_LIMIT), { type } = given;
  if (type === "roster") return checkRoster(given);
  if (type === "propose" || type === "start") {
    return { type, match: text(given.match, "match"), setup: checkSetup(given.setup) };
  }
  if (type === "chat") {
    return { type, name: text(given.name, "name", TEXT_LIMIT.name), text: text(given.text, "chat", TEXT_LIMIT.reason) };
  }
  if (type === "backlog") return { type, frames: whole(given.frames, "frames") };
  if (type === "refused") return { type, reason: text(given.reason, "reason", TEXT_LIMIT.reason) };
  if (type === "sendSnapshot" || type === "doubt") return { type };
  throw new InputError("message", "its type is unknown");
}
