/** What a client says to the relay, other than moves and snapshots. */
import { InputError } from "../../../engine/formats/input_error.ts";
import { type Fields, parseMessage, text, TEXT_LIMIT, whole } from "./fields.ts";
import { checkSetup, type Setup } from "./setup.ts";

export const PROTOCOL_VERSION = 1;
/** Peers report the hash of their state after every so many frames. */
export const HASH_INTERVAL = 30;

export interface Join {
  readonly type: "join";
  readonly version: number;
  readonly room: string;
  readonly name: string;
  readonly isSpectator: boolean;
  /** From an earlier roster, or "". */
  readonly key: string;
  /** The match that the client has `frames` of, or "". */
  readonly match: string;
  readonly frames: number;
  /** Starts the match at once, if the client finds itself the host of a lobby. */
  readonly setup?: Setup;
}

/** Whether the client can play a match that is proposed, or has started. */
export interface Answer {
  readonly type: "answer";
  readonly match: string;
  /** Why it cannot, or "". */
  readonly objection: string;
}

export type Request =
  | Join
  | Answer
  | { readonly type: "start"; readonly setup: Setup }
  | { readonly type: "chat"; readonly text: string }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "hash"; readonly frames: number; readonly hash: number }
  /** For more of the backlog. */
  | { readonly type: "more" }
  | { readonly type: "leave" };

export function checkRoomName(room: unknown): string {
  if (typeof room === "string" && /^[\p{L}\p{N}_.-]{1,64}$/u.test(room)) return room;
  throw new InputError("room", "its name must be 1 to 64 letters, digits, dots, hyphens and underscores");
}

function checkJoin({ version, room, name, isSpectator, key, match, frames, setup }: Fields): Join {
  if (version !== PROTOCOL_VERSION) throw new InputError("protocol", `this relay speaks version ${PROTOCOL_VERSION}`);
  return {
    type: "join",
    version,
    room: checkRoomName(room),
    name: text(name, "name", TEXT_LIMIT.name),
    isSpectator: isSpectator === true,
    key: text(key, "key"),
    match: text(match, "match"),
    frames: whole(frames, "frames"),
    setup: setup === undefined ? undefined : checkSetup(setup),
  };
}

/** Builds the request afresh, so that nothing unchecked is passed on to other clients. */
export function parseRequest(packet: string): Request {
  const given = parseMessage(packet, TEXT_LIMIT.message), { type } = given;
  if (type === "join") return checkJoin(given);
  if (type === "start") return { type, setup: checkSetup(given.setup) };
  if (type === "answer") {
    return { type, match: text(given.match, "match"), objection: text(given.objection, "objection", TEXT_LIMIT.chat) };
  }
  if (type === "chat") return { type, text: text(given.text, "chat", TEXT_LIMIT.chat) };
  if (type === "rename") return { type, name: text(given.name, "name", TEXT_LIMIT.name) };
  if (type === "hash") return { type, frames: whole(given.frames, "frames"), hash: whole(given.hash, "hash") };
  if (type === "more" || type === "leave") return { type };
  throw new InputError("message", "its type is unknown");
}
