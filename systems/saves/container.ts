/** The outside of a save file: a signature, the format's version, and sections that each have a length and a digest. */
import { ByteReader } from "../../engine/formats/byte_reader.ts";
import { integerBytes, joinBytes } from "../../engine/formats/byte_writer.ts";
import { SAVE_SIGNATURE, startsWith, wrongKind } from "../../engine/formats/file_kind.ts";
import { hashBytes } from "../../engine/formats/hash.ts";
import { InputError } from "../../engine/formats/input_error.ts";

/** Adding a field needs no new version. Renaming one, or changing what its values mean, does. */
const SAVE_VERSION = 1;

/** Several times the state of the largest map with the largest scripts. */
const SAVE_SIZE_LIMIT = 64 << 20;
const JSON_SIZE_LIMIT = 1 << 20;

export type Json = Readonly<Record<string, unknown>>;

export function isSave(bytes: Uint8Array): boolean {
  return startsWith(bytes, SAVE_SIGNATURE);
}

/** A section that is not bytes is written as JSON. */
export function writeSections(sections: readonly (Uint8Array | object)[]): Uint8Array<ArrayBuffer> {
  const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
  return joinBytes([
    encode(SAVE_SIGNATURE),
    integerBytes(SAVE_VERSION, 4),
    ...sections.flatMap((section) => {
      const bytes = section instanceof Uint8Array ? section : encode(JSON.stringify(section));
      return [integerBytes(bytes.length, 4), integerBytes(hashBytes(bytes), 4), bytes];
    }),
  ]);
}

/** Takes a save's sections in order, and words what is wrong with them. */
export class SaveReader {
  readonly version: number;
  readonly #reader: ByteReader;

  constructor(bytes: Uint8Array, readonly name: string) {
    if (!isSave(bytes)) throw new InputError(name, wrongKind(bytes, "a saved game", "it lacks the signature"));
    this.require(bytes.length <= SAVE_SIZE_LIMIT, `it is larger than ${SAVE_SIZE_LIMIT} bytes, the limit`);
    this.#reader = new ByteReader(bytes, name);
    this.#reader.take(SAVE_SIGNATURE.length, "the signature");
    this.version = this.#reader.uint32("the version");
    if (this.version < 1 || this.version > SAVE_VERSION) {
      const known = `this release reads up to version ${SAVE_VERSION}, so open it with a newer one`;
      throw new InputError(name, `the save has format version ${this.version}; ${known}`);
    }
  }

  fail(fault: string): never {
    throw new InputError(this.name, `the save is damaged: ${fault}`);
  }

  require(condition: boolean, fault: string): void {
    if (!condition) this.fail(fault);
  }

  bytes(what: string): Uint8Array {
    const length = this.#reader.uint32(what), digest = this.#reader.uint32(what);
    const bytes = this.#reader.take(length, what);
    this.require(hashBytes(bytes) === digest, `the checksum of ${what} is wrong`);
    return bytes;
  }

  json(what: string): Json {
    const bytes = this.bytes(what);
    this.require(bytes.length <= JSON_SIZE_LIMIT, `${what} is larger than ${JSON_SIZE_LIMIT} bytes, the limit`);
    let value: unknown;
    try {
      value = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      this.fail(`${what} is not JSON`);
    }
    return this.object(value, what);
  }

  object(value: unknown, what: string): Json {
    this.require(typeof value === "object" && value !== null && !Array.isArray(value), `${what} is not an object`);
    return value as Json;
  }

  text(value: unknown, what: string): string {
    return typeof value === "string" ? value : this.fail(`${what} is not text`);
  }

  integer(value: unknown, what: string, lowest: number = -(2 ** 31), highest: number = 2 ** 32 - 1): number {
    if (typeof value === "number" && Number.isInteger(value) && value >= lowest && value <= highest) return value;
    this.fail(`${what} is not a whole number from ${lowest} to ${highest}`);
  }
}
