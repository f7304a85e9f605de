/** DMO files: the demos of the DOS game, versions 1.4 and 1.5. A demo is a level's settings and every tic's packets. */
import { ByteReader } from "./byte_reader.ts";
import { joinBytes } from "./byte_writer.ts";
import type { Columns } from "./columns.ts";
import { describeKind, latin1, wrongKind } from "./file_kind.ts";
import { InputError } from "./input_error.ts";
import { packRecords, unpackRecords } from "./lzw.ts";
import { readRecord, readRecords, recordBytes, writeRecord, writeRecords } from "./records.ts";

/** The version bytes of releases 1.4 and 1.5, whose demos are alike. */
export const DMO_VERSIONS: readonly number[] = [116, 117];
/** Over nine hours for one player. */
export const PACKET_LIMIT = 1_000_000;
const DMO_PLAYER_LIMIT = 8;
export const DMO_MAP_NAME_BYTES = 128;

/** The differences between packets start afresh after this many, which any count of players divides. */
const PACKETS_PER_BATCH = 2520;
const NAME_SLOTS = 16;
const NAME_BYTES = 32;
/** The version bytes that builds made for 1.3D data write. */
const VERSIONS_FOR_1_3 = [27, 28];

const HEADER_SCHEMA = {
  packetCount: Int32Array,
  version: Uint8Array,
  /** From 0, as is `level`. */
  episode: Uint8Array,
  level: Uint8Array,
  skill: Uint8Array,
  /** 0 is a Dukematch, 1 is co-op, 2 is a Dukematch whose weapons stay. */
  gameType: Uint8Array,
  friendlyFire: Uint8Array,
  players: Int16Array,
  monstersOff: Int16Array,
  respawnMonsters: Int32Array,
  respawnItems: Int32Array,
  respawnInventory: Int32Array,
  /** Whether the computer steered the other players. Their packets are recorded all the same. */
  bots: Int32Array,
} as const;

export const PACKET_SCHEMA = {
  turn: Int8Array,
  pitch: Int8Array,
  pushX: Int16Array,
  pushY: Int16Array,
  buttons: Int32Array,
} as const;
const PACKET_BYTES = recordBytes(PACKET_SCHEMA);

type DmoHeader = Readonly<Record<keyof typeof HEADER_SCHEMA, number>>;

interface DmoFile {
  readonly header: DmoHeader;
  /** One for each player. */
  readonly names: readonly string[];
  /** "" for a level of the campaign. */
  readonly map: string;
  /** Each tic's, player by player. */
  readonly packets: Columns<typeof PACKET_SCHEMA>;
}

/** A 1.3D demo has no version, so its episode stands there, and its count of players comes two bytes sooner. */
function isOfRelease13(bytes: Uint8Array): boolean {
  const [episode, level, skill, gameType, players, zero] = bytes.subarray(4);
  const fitsOldHeader = episode < 4 && level < 11 && skill <= 4 && gameType <= 2 && zero === 0;
  return VERSIONS_FOR_1_3.includes(bytes[4]) || (fitsOldHeader && players >= 1 && players <= DMO_PLAYER_LIMIT);
}

function checkVersion(bytes: Uint8Array, name: string): void {
  if (describeKind(bytes) === undefined && DMO_VERSIONS.includes(bytes[4])) return;
  const reason = isOfRelease13(bytes)
    ? "this is a demo of release 1.3D, whose rules differ; only demos of 1.4 and 1.5 can be played"
    : wrongKind(bytes, "a demo of release 1.4 or 1.5", `its version byte is ${bytes[4] ?? "missing"}, not 116 or 117`);
  throw new InputError(name, reason);
}

function readHeader(reader: ByteReader, name: string): DmoHeader {
  const header = readRecord(reader, HEADER_SCHEMA, "the header"), { players, packetCount } = header;
  if (players < 1 || players > DMO_PLAYER_LIMIT) {
    throw new InputError(name, `it claims ${players} players; a demo has 1 to ${DMO_PLAYER_LIMIT}`);
  }
  if (packetCount < 0 || packetCount > PACKET_LIMIT) {
    throw new InputError(name, `it claims ${packetCount} inputs; the limit is ${PACKET_LIMIT}`);
  }
  if (packetCount % players !== 0) throw new InputError(name, `its ${packetCount} inputs end partway through a tic`);
  return header;
}

function readText(reader: ByteReader, size: number, what: string): string {
  return latin1(reader.take(size, what)).split("\0")[0];
}

/** What each byte is read as. */
const LETTERS = latin1(Uint8Array.from({ length: 256 }, (_, byte) => byte));

/** Cut to fit before its terminator, with "?" for a letter that no byte stands for. */
function textBytes(text: string, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  bytes.set([...text].slice(0, size - 1).map((letter) => LETTERS.indexOf(LETTERS.includes(letter) ? letter : "?")));
  return bytes;
}

/** The first packet and the count of packets of each batch. */
function* batches(packetCount: number): Generator<[first: number, count: number]> {
  for (let first = 0; first < packetCount; first += PACKETS_PER_BATCH) {
    yield [first, Math.min(PACKETS_PER_BATCH, packetCount - first)];
  }
}

export function readDmo(bytes: Uint8Array, name: string): DmoFile {
  checkVersion(bytes, name);
  const reader = new ByteReader(bytes, name), header = readHeader(reader, name), { players, packetCount } = header;
  const names = Array.from({ length: NAME_SLOTS }, () => readText(reader, NAME_BYTES, "the players' names"));
  reader.uint32("the always-run setting");
  const map = readText(reader, DMO_MAP_NAME_BYTES, "the map's name");
  // Each packet says the same again.
  reader.take(players, "the aiming modes");
  if (packetCount === 0 && reader.remaining > 0) {
    throw new InputError(name, "its recording was never closed, so it does not say how many inputs it holds");
  }
  const parts = Array.from(
    batches(packetCount),
    ([, count]) => unpackRecords(reader, count / players, players * PACKET_BYTES, name),
  );
  const packets = readRecords(new ByteReader(joinBytes(parts), name), PACKET_SCHEMA, packetCount, "the inputs");
  return { header, names: names.slice(0, players), map, packets };
}

export function writeDmo({ header, names, map, packets }: DmoFile): Uint8Array<ArrayBuffer> {
  const { players, packetCount } = header;
  const records = writeRecords(PACKET_SCHEMA, packets, packetCount), alwaysRun = new Uint8Array(4);
  const aimingModes = new Uint8Array(players);
  return joinBytes([
    writeRecord(HEADER_SCHEMA, header),
    ...Array.from({ length: NAME_SLOTS }, (_, player) => textBytes(names[player] ?? "", NAME_BYTES)),
    alwaysRun,
    textBytes(map, DMO_MAP_NAME_BYTES),
    aimingModes,
    ...Array.from(batches(packetCount), ([first, count]) => {
      const batch = records.subarray(first * PACKET_BYTES, (first + count) * PACKET_BYTES);
      return packRecords(batch, players * PACKET_BYTES);
    }),
  ]);
}
