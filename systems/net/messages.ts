/** The protocol's rare messages, which are JSON, and the checks on those that clients send. */
import { MAX_PLAYERS } from "../../components/player.ts";
import { InputError } from "../../engine/formats/input_error.ts";

export const PROTOCOL_VERSION = 1;
/** In characters. */
export const TEXT_LIMIT = { message: 16384, name: 24, chat: 200, file: 256 } as const;
export const MATCH_MODES = ["coop", "deathmatch"] as const;
/** Peers report the hash of their state after every so many frames. */
export const HASH_INTERVAL = 30;

export interface Rules {
  readonly mode: typeof MATCH_MODES[number];
  /** As for `startLevel`: a number from 1, or a map's name. */
  readonly level: number | string;
  readonly skill: number;
  readonly seats: number;
  /** Each ends a round of deathmatch; 0 is no limit. */
  readonly fragLimit: number;
  readonly minutes: number;
}

export const DEFAULT_RULES: Rules = {
  mode: "coop",
  level: 1,
  skill: 2,
  seats: MAX_PLAYERS,
  fragLimit: 20,
  minutes: 10,
};

/** The hash of each file that a match depends on. */
export type Manifest = readonly (readonly [file: string, hash: number])[];

export interface Setup {
  readonly rules: Rules;
  readonly manifest: Manifest;
}

export interface Join {
  readonly type: "join";
  readonly version: number;
  readonly room: string;
  readonly name: string;
  readonly isSpectator: boolean;
  /** From an earlier welcome, or "". */
  readonly key: string;
  /** The match that the client has played `frames` of, or "". */
  readonly match: string;
  readonly frames: number;
  /** Starts the match at once, if the client finds itself the host of a lobby. */
  readonly setup?: Setup;
}

export type Request =
  | Join
  | { readonly type: "start"; readonly setup: Setup }
  | { readonly type: "chat"; readonly text: string }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "hash"; readonly frames: number; readonly hash: number }
  | { readonly type: "badSnapshot" }
  | { readonly type: "leave" };

export interface Attendee {
  readonly name: string;
  /** The player's number. A spectator has none. */
  readonly seat?: number;
  readonly isHost: boolean;
  readonly isConnected: boolean;
}

export interface ChatLine {
  readonly name: string;
  readonly text: string;
}

export type Notice =
  | {
    readonly type: "roster";
    readonly key: string;
    readonly you: number;
    readonly isLobby: boolean;
    readonly attendees: readonly Attendee[];
  }
  | { readonly type: "start"; readonly match: string; readonly setup: Setup }
  | { readonly type: "chat" } & ChatLine
  | { readonly type: "sendSnapshot" }
  | { readonly type: "refused"; readonly reason: string };

function whole(value: unknown, name: string, least: number = 0, most: number = 2 ** 32 - 1): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(name, `it must be a whole number from ${least} to ${most}`);
}

function text(value: unknown, name: string, limit: number): string {
  if (typeof value !== "string") throw new InputError(name, "it must be text");
  // Control codes would reach a bot's terminal, and direction marks would reorder the words around them.
  return value.slice(0, limit).toWellFormed().replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ").trim();
}

function fields(value: unknown, name: string): Record<string, unknown> {
  if (typeof value === "object" && value !== null) return value as Record<string, unknown>;
  throw new InputError(name, "it must be an object");
}

export function checkRoomName(room: unknown): string {
  if (typeof room === "string" && /^[\p{L}\p{N}_.-]{1,64}$/u.test(room)) return room;
  throw new InputError("room", "its name must be 1 to 64 letters, digits, dots, hyphens and underscores");
}

export function checkRules(value: unknown): Rules {
  const { mode, level, skill, seats, fragLimit, minutes } = fields(value, "rules");
  const known = MATCH_MODES.find((name) => name === mode);
  if (known === undefined) throw new InputError("mode", `it must be ${MATCH_MODES.join(" or ")}`);
  return {
    mode: known,
    level: typeof level === "string" ? text(level, "level", TEXT_LIMIT.file) : whole(level, "level", 1, 999),
    skill: whole(skill, "skill", 1, 4),
    seats: whole(seats, "seats", 2, MAX_PLAYERS),
    fragLimit: whole(fragLimit, "the frag limit", 0, 999),
    minutes: whole(minutes, "minutes", 0, 999),
  };
}

function checkSetup(value: unknown): Setup {
  const { rules, manifest } = fields(value, "setup");
  if (!Array.isArray(manifest)) throw new InputError("manifest", "it must be a list");
  return {
    rules: checkRules(rules),
    manifest: manifest.map((row) => [text(row?.[0], "a file's name", TEXT_LIMIT.file), whole(row?.[1], "a hash")]),
  };
}

function checkJoin({ version, room, name, isSpectator, key, match, frames, setup }: Record<string, unknown>): Join {
  if (version !== PROTOCOL_VERSION) throw new InputError("protocol", `this relay speaks version ${PROTOCOL_VERSION}`);
  return {
    type: "join",
    version,
    room: checkRoomName(room),
    name: text(name, "name", TEXT_LIMIT.name),
    isSpectator: isSpectator === true,
    key: text(key, "key", TEXT_LIMIT.file),
    match: text(match, "match", TEXT_LIMIT.file),
    frames: whole(frames, "frames"),
    setup: setup === undefined ? undefined : checkSetup(setup),
  };
}

function parseJson(packet: string): unknown {
  if (packet.length > TEXT_LIMIT.message) throw new InputError("message", "it is too long");
  try {
    return JSON.parse(packet);
  } catch {
    throw new InputError("message", "it is not JSON");
  }
}

/** Builds the request afresh, so that nothing unchecked is passed on to other clients. */
export function parseRequest(packet: string): Request {
  const given = fields(parseJson(packet), "message"), { type } = given;
  if (type === "join") return checkJoin(given);
  if (type === "start") return { type, setup: checkSetup(given.setup) };
  if (type === "chat") return { type, text: text(given.text, "chat", TEXT_LIMIT.chat) };
  if (type === "rename") return { type, name: text(given.name, "name", TEXT_LIMIT.name) };
  if (type === "hash") return { type, frames: whole(given.frames, "frames"), hash: whole(given.hash, "hash") };
  if (type === "badSnapshot" || type === "leave") return { type };
  throw new InputError("message", "its type is unknown");
}
