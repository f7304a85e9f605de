import assert from "node:assert/strict";
import * as fc from "fast-check";
import { deflateSync, inflateSync } from "fflate";
import { InputError } from "../../engine/formats/input_error.ts";
import type { Listener, Packet } from "../../engine/net/link.ts";
import { type Clock, hashState, Relay, RoomClient, saveWorld } from "../../mod.ts";
import { BLOCK_FRAMES, FrameLog } from "../../systems/net/protocol/frame_log.ts";
import { manifestOf } from "../../systems/net/peer/manifest.ts";
import { Match } from "../../systems/net/peer/match.ts";
import { type Notice, parseNotice } from "../../systems/net/protocol/notices.ts";
import * as packets from "../../systems/net/protocol/packets.ts";
import { packWorld, unpackState } from "../../systems/net/peer/peer_save.ts";
import { PROTOCOL_VERSION, type Request } from "../../systems/net/protocol/requests.ts";
import { DEFAULT_RULES } from "../../systems/net/protocol/setup.ts";
import { corrupt, tamper } from "../saves/tampering.ts";
import { encode } from "../support/made_up_files.ts";
import { assertResultOrRefusal, AWKWARD_VALUES, mutationsOf, swapsOf } from "../support/mutation.ts";
import { data, DUEL } from "./peers.ts";
import { joining, TIC_MS } from "./simulated.ts";

const rules = { ...DEFAULT_RULES, ...DUEL, seats: 2 }, setup = { rules, manifest: manifestOf(data, rules) };
const move = (serial: number) => ({ serial, turn: serial % 9, pitch: 1, pushX: 2000, pushY: -900, buttons: 4 });
const frame = (number: number) => ({ number, moves: [move(number), move(number + 1)] });

const JSON_VALUES = /(?<=[:[,])(-?\d+|"[^"]*"(?!:)|true|false|\[[^[\]]*\]|\{[^{}]*\})/g;
const ODD_JSON = [
  ...[...AWKWARD_VALUES, 0.5, 2 ** 32, "1e999", "null", "true", "[]", "[[]]", "{}", '{"length":1e9}'],
  ...["", "__proto__", "GAME.CON", "../x", "\ud800\u202e", "x".repeat(999)].map((text) => JSON.stringify(text)),
];

function mutantsOf(packet: Packet): fc.Arbitrary<Packet> {
  if (typeof packet !== "string") return mutationsOf(packet);
  const damaged = mutationsOf(encode(packet)).map((bytes) => new TextDecoder().decode(bytes));
  return fc.oneof(damaged, swapsOf(packet, JSON_VALUES, ODD_JSON), swapsOf(packet, JSON_VALUES, ODD_JSON));
}

/** A valid conversation, with one message damaged, and perhaps some dropped or said again. */
function conversationsOf(messages: readonly (Request | Notice | Packet)[]) {
  const valid = messages.map((one) => typeof one === "string" || one instanceof Uint8Array ? one : JSON.stringify(one));
  const place = fc.nat(valid.length - 1);
  const damage = fc.oneof(...valid.map((packet, at) => fc.tuple(fc.constant(at), mutantsOf(packet))));
  return fc.tuple(damage, fc.array(fc.tuple(place, place), { maxLength: 2 })).map(([[at, mutant], copies]) => {
    const said = valid.with(at, mutant);
    for (const [to, from] of copies) said[to] = said[from];
    return said;
  });
}

/** Its time passes only when it is told to. */
function manualClock() {
  const agenda: (() => void)[] = [];
  let time = 0;
  return {
    now: () => time,
    after: (_, work) => void agenda.push(work),
    pass(milliseconds: number) {
      time += milliseconds;
      for (const work of agenda.splice(0)) work();
    },
  } satisfies Clock & { pass: unknown };
}

Deno.test("a client's damaged messages are heeded or refused, and another hears only valid ones", () => {
  const conversations = conversationsOf([
    {
      type: "join",
      version: PROTOCOL_VERSION,
      room: "a",
      name: "A",
      isSpectator: false,
      key: "",
      match: "",
      frames: 0,
      setup,
    },
    packets.writeMove(move(1)),
    { type: "chat", text: "hello" },
    { type: "rename", name: "B" },
    { type: "more" },
    { type: "answer", match: "m", objection: "no" },
    { type: "start", setup },
    { type: "hash", frames: 30, hash: 5 },
    packets.writeSnapshot({ frames: 60, packed: deflateSync(encode("a save")) }),
    { type: "leave" },
  ]);
  assertResultOrRefusal(conversations, /^refused$/, (conversation) => {
    const clock = manualClock(), relay = new Relay(clock);
    let reason: string | undefined, other: Listener | undefined;
    const suspect = relay.accept({
      send(packet) {
        const notice = typeof packet === "string" ? parseNotice(packet) : undefined;
        if (notice?.type === "refused") reason = notice.reason;
      },
      close() {},
    });
    function hear(packet: Packet) {
      if (typeof packet === "string") assert.notEqual(parseNotice(packet).type, "refused");
    }
    // The pauses let the two hashes be compared, and so a snapshot be asked for.
    const PAUSES = [0, 0, 0, 0, 0, 0, 35, 70, 1, 1];
    conversation.forEach((packet, index) => {
      suspect.receive(packet);
      if (!other) (other = relay.accept({ send: hear, close: assert.fail })).receive(joining("a", { setup }));
      other.receive(JSON.stringify({ type: "hash", frames: 30, hash: 6 }));
      for (let tic = 0; tic < PAUSES[index]; tic++) {
        clock.pass(TIC_MS);
        relay.advance();
      }
    });
    assert.notEqual(reason, "the relay failed");
    if (reason !== undefined) throw new InputError("refused", reason);
  });
});

function logOf(frames: number) {
  const log = new FrameLog();
  while (log.frames < frames) log.append(frame(log.frames));
  return log;
}

const played = new Match(data, rules);
while (played.frames < 20) played.play(frame(played.frames).moves);

Deno.test("a relay's damaged messages are heeded, or stop the client with a clear error", () => {
  const attendees = [{ name: "A", seat: 0, isHost: true, isConnected: true, isSittingOut: false }];
  const conversations = conversationsOf([
    { type: "roster", key: "k", you: 0, isLobby: false, attendees },
    { type: "start", match: "m", setup },
    { type: "backlog", frames: 19 },
    packets.writeBlock(logOf(19).blockAt(0)),
    packets.writeFrame(frame(19)),
    packets.writeSnapshot({ frames: 20, packed: packWorld(played.world) }),
    { type: "chat", name: "A", text: "hello" },
    packets.writeFrame(frame(20)),
    { type: "doubt" },
    { type: "sendSnapshot" },
    { type: "propose", match: "n", setup },
  ]);
  assertResultOrRefusal(conversations, /^/, (conversation) => {
    const clock = manualClock();
    let listener!: Listener;
    const dial = (given: Listener) => (listener = given, { send() {}, close() {} });
    const client = new RoomClient(data, dial, { room: "a", clock });
    for (const packet of conversation) {
      listener.receive(packet);
      clock.pass(TIC_MS);
      client.play();
    }
    if (client.mismatch) throw client.mismatch;
    if (client.error) throw client.error;
  }, 150);
});

Deno.test("a log gives back what it was given, whether frame by frame or in blocks", () => {
  const source = logOf(2 * BLOCK_FRAMES + 9), copy = logOf(5);
  while (copy.frames < source.frames) copy.appendBlock(source.blockAt(copy.frames));
  while (copy.frames < 3 * BLOCK_FRAMES + 1) copy.append(frame(copy.frames));
  for (let number = 0; number < copy.frames; number++) {
    assert.deepEqual(copy.movesAt(number).filter(Boolean), frame(number).moves.map((one) => ({ ...one, serial: 0 })));
  }
});

Deno.test("a damaged block of the log is read or refused", () => {
  assertResultOrRefusal(mutationsOf(packets.writeBlock(logOf(BLOCK_FRAMES).blockAt(0))), /^log$/, (packet) => {
    const log = new FrameLog();
    log.appendBlock(packets.readBlock(packet));
    log.movesAt(log.frames - 1);
  });
});

Deno.test("a damaged snapshot is read or refused, even if its checksums are right", () => {
  const { world } = played, packed = packWorld(world), save = inflateSync(packed);
  const swapped = (section: "summary" | "directory") => {
    let text = "";
    tamper(save, (sections) => text = JSON.stringify(sections[section]));
    return swapsOf(text, JSON_VALUES, ODD_JSON).map((json) =>
      tamper(save, (sections) => sections[section] = encode(json))
    );
  };
  const fault = fc.tuple(fc.boolean(), fc.nat(), fc.constantFrom(1, 2, 7), fc.constantFrom(...AWKWARD_VALUES));
  const falsified = fault.map((each) => {
    const copy = played.worldIn(new Uint8Array(world.buffer));
    corrupt(copy, each);
    return saveWorld(copy);
  });
  const saves = fc.oneof(mutationsOf(save), swapped("summary"), swapped("directory"), falsified);
  const snapshots = fc.oneof(
    mutationsOf(packets.writeSnapshot({ frames: 20, packed })),
    {
      weight: 4,
      arbitrary: saves.map((bytes) => packets.writeSnapshot({ frames: 20, packed: deflateSync(bytes, { level: 0 }) })),
    },
  );
  assertResultOrRefusal(
    snapshots,
    /^snapshot/,
    (packet) => unpackState(world, packets.readSnapshot(packet).packed),
    150,
  );
});

Deno.test("moves that no keyboard could make are played alike by all, and break nothing", () => {
  const moves = fc.array(fc.tuple(mutationsOf(packets.writeMove(move(1))), fc.integer({ min: 1, max: 20 })), {
    maxLength: 8,
  });
  const level = fc.constantFrom<object>({}, { mode: "coop", level: 1 }, { mode: "coop", level: 4 });
  assertResultOrRefusal(fc.tuple(level, moves), /^packet$/, ([more, held]) => {
    const matches = [0, 1].map(() => new Match(data, { ...rules, ...more }));
    for (const [packet, tics] of held) {
      const made = [packets.readMove(packet), move(0)];
      for (const match of matches) for (let tic = 0; tic < tics; tic++) match.play(made);
    }
    const [one, other] = matches.map(({ world }) => world);
    assert.ok(hashState(one) === hashState(other) && !one.game.paused && one.players.every(({ hasQuit }) => !hasQuit));
  }, 60);
});
