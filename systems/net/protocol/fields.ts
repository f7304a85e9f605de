/** Checks on the values in the protocol's JSON messages. Neither end trusts the other's. */
import { InputError } from "../../../engine/formats/input_error.ts";

/** In characters. */
export const TEXT_LIMIT = { message: 16384, name: 24, chat: 200, file: 256, reason: 400 } as const;

export type Fields = Readonly<Record<string, unknown>>;

export function whole(value: unknown, name: string, least: number = 0, most: number = 2 ** 32 - 1): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(name, `it must be a whole number from ${least} to ${most}`);
}

export function text(value: unknown, name: string, limit: number = TEXT_LIMIT.file): string {
  if (typeof value !== "string") throw new InputError(name, "it must be text");
  // Control codes would reach a bot's terminal, and direction marks would reorder the words around them.
  return value.slice(0, limit).toWellFormed().replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ").trim();
}

export function list(value: unknown, name: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw new InputError(name, "it must be a list");
}

export function fields(value: unknown, name: string): Fields {
  if (typeof value === "object" && value !== null) return value as Fields;
  throw new InputError(name, "it must be an object");
}

export function parseMessage(packet: string, limit: number): Fields {
  if (packet.length > limit) throw new InputError("message", "it is too long");
  let value: unknown;
  try {
    value = JSON.parse(packet);
  } catch {
    throw new InputError("message", "it is not JSON");
  }
  return fields(value, "message");
}
