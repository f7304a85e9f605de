import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { UNFINISHED_LIMIT } from "../../cli/relay_gate.ts";
import { listen, SOCKET_LIMITS } from "../../cli/relay_server.ts";
import { NO_INPUT } from "../../components/input.ts";
import type { Packet } from "../../engine/net/link.ts";
import { dialRelay } from "../../engine/net/socket.ts";
import { hashState, loadGame, RoomClient } from "../../mod.ts";
import { PacketKind, SNAPSHOT_LIMIT, writeMove } from "../../systems/net/protocol/packets.ts";
import { ROOM_LIMIT } from "../../systems/net/relay/relay.ts";
import { DEFAULT_RULES } from "../../systems/net/protocol/setup.ts";
import { hasPermissions } from "../support/gates.ts";
import { startPlay } from "../web/play_process.ts";
import { botFor, joining, Network } from "./simulated.ts";

const options = { ignore: !hasPermissions, sanitizeOps: false, sanitizeResources: false };
/** Other systems give loopback one address only. */
const withAliases = { ...options, ignore: options.ignore || Deno.build.os !== "linux" };

async function until(isMet: () => unknown) {
  for (let tries = 0; !isMet(); tries++) {
    assert.ok(tries < 3000, `never: ${isMet}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Sends the packets, and gives the reason for which the relay then closed the link. */
function refusalOf(address: string, packets: Packet[]) {
  const { promise, resolve } = Promise.withResolvers<string>();
  let reason = "";
  const link = dialRelay(address)({
    receive: (packet) => reason = (typeof packet === "string" && JSON.parse(packet).reason) || reason,
    closed: () => resolve(reason),
  });
  packets.forEach(link.send);
  return promise;
}

const UPGRADE = {
  upgrade: "websocket",
  connection: "Upgrade",
  "sec-websocket-version": "13",
  "sec-websocket-key": btoa("sixteen letters."),
};

/** Sends a request as it is written, from a chosen address of this machine, and leaves the connection open. */
async function request(address: string, path: string, headers: Record<string, string>, localAddress?: string) {
  const { hostname, port, host } = new URL(address), socket = connect({ host: hostname, port: +port, localAddress });
  const lines = Object.entries({ host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`).join("");
  socket.write(`GET ${path} HTTP/1.1\r\n${lines}\r\n`);
  const [answer] = await once(socket, "data");
  return { socket, status: Number(`${answer}`.split(" ")[1]), [Symbol.dispose]: () => void socket.destroy() };
}

async function statusOf(...args: Parameters<typeof request>) {
  using answer = await request(...args);
  return answer.status;
}

Deno.test("malformed, oversized and flooding clients are dropped while the others play on", options, async () => {
  await using server = listen(new Map(), { port: 0 });
  const data = loadGame(), hashes = [new Map<number, number>(), new Map<number, number>()];
  const players = hashes.map((seen) => {
    return new RoomClient(data, server.address, {
      room: "a",
      rules: {},
      onFrame: ({ number }, { world }) => seen.set(number, hashState(world)),
    });
  });
  const timers = players.map((client, seed) => setInterval(botFor(client, seed), 33));
  try {
    await until(() => players.every(({ match }) => match));
    const join = joining("a"), move = writeMove({ ...NO_INPUT, serial: 0 });
    const snapshotOf = (length: number) => new Uint8Array(length).fill(PacketKind.Snapshot);
    const cases: [Packet[], RegExp][] = [
      [["{"], /not JSON/],
      [["null"], /must be an object/],
      [[move], /first must be a join/],
      [[joining("../a")], /^room/],
      [[joining("a", { version: 0 })], /version/],
      [[join, join], /already/],
      [[join, new Uint8Array()], /no move/],
      [[join, move.subarray(0, 5)], /no move/],
      [[join, JSON.stringify({ type: "chat", text: {} })], /must be text/],
      [
        [join, JSON.stringify({ type: "start", setup: { rules: { ...DEFAULT_RULES, seats: 99 }, manifest: [] } })],
        /seats/,
      ],
      [[join, snapshotOf(100)], /none was asked for/],
      [[join, snapshotOf(SNAPSHOT_LIMIT + 1)], /at most/],
      [[join, "x".repeat(100_000)], /too long/],
      [[join, ...Array(5000).fill(move)], /too many messages/],
    ];
    for (const [packets, reason] of cases) assert.match(await refusalOf(server.address, packets), reason);

    const frame = players[0].match!.frames + 30;
    await until(() => hashes.every((seen) => seen.has(frame)));
    assert.equal(hashes[0].get(frame), hashes[1].get(frame));
    for (const { error, attendees, player } of players) {
      assert.deepEqual([error, attendees.length, player!.hasQuit], [undefined, 2, false]);
    }
  } finally {
    timers.forEach(clearInterval);
    for (const client of players) client.leave();
  }
});

Deno.test("the gate cuts a message that never ends, and counts each whole one afresh", options, async () => {
  await using server = listen(new Map(), { port: 0 });
  const SIZE = 16_000, count = Math.ceil(1.5 * UNFINISHED_LIMIT / SIZE);
  let echoes = 0;
  const link = dialRelay(server.address)({ receive: (packet) => echoes += +`${packet}`.includes("echo"), closed() {} });
  link.send(joining("a"));
  for (let round = 1; round <= 4; round++) {
    for (let sent = 0; sent < count / 4; sent++) link.send(JSON.stringify({ type: "more", padding: "x".repeat(SIZE) }));
    link.send(JSON.stringify({ type: "chat", text: "echo" }));
    await until(() => echoes === round);
  }
  link.close();

  using visit = await request(server.address, "/relay", UPGRADE);
  visit.socket.on("error", () => {});
  // A binary frame and then its continuations, none marked final, masked with zeros.
  const fragment = (opcode: number) => Uint8Array.of(opcode, 0xfe, SIZE >> 8, SIZE, ...new Uint8Array(4 + SIZE));
  let heard = "";
  visit.socket.on("data", (bytes) => heard += bytes);
  for (let sent = 0; sent < count; sent++) visit.socket.write(fragment(sent === 0 ? 2 : 0));
  await until(() => visit.socket.destroyed);
  assert.equal(heard, "", "it is cut before the relay would have closed it");
  assert.equal(await statusOf(server.address, "/relay", UPGRADE), 101);
});

Deno.test("the relay listens on loopback, and checks Host and Origin", options, async () => {
  await using server = listen(new Map(), { port: 0, names: ["game.example"] });
  const { address } = server, { origin, hostname } = new URL(address);
  const upgrade = (more = {}) => statusOf(address, "/relay", { ...UPGRADE, ...more });
  assert.equal(hostname, "127.0.0.1");
  assert.equal(await upgrade({ origin }), 101);
  assert.equal(await upgrade({ host: "game.example", origin: "https://game.example" }), 101);
  assert.equal(await upgrade({ origin: "http://other.example" }), 403);
  assert.equal(await upgrade({ origin: "null" }), 403);
  assert.equal(await upgrade({ host: "other.example", origin: "http://other.example" }), 403);
  assert.equal(await statusOf(address, "/relay", {}), 400);
  assert.equal(await statusOf(address, "/deno.json", {}), 404);
});

Deno.test("connections are limited, and one that closes makes room", options, async () => {
  await using server = listen(new Map(), { port: 0 });
  const open = () =>
    new Promise<WebSocket | undefined>((resolve) => {
      const socket = new WebSocket(new URL("relay", server.address));
      socket.onopen = () => resolve(socket);
      socket.onerror = () => resolve(undefined);
    });
  const sockets = [];
  while (sockets.length < SOCKET_LIMITS.total) sockets.push(await open());
  assert.ok(sockets.every(Boolean));
  assert.equal(await statusOf(server.address, "/relay", {}), 503);
  sockets[0]!.close();
  for (let tries = 0; !await open(); tries++) assert.ok(tries < 100, "the place stays taken");
});

Deno.test("one address gets only so many connections, and another still gets in", withAliases, async () => {
  await using server = listen(new Map(), { port: 0 });
  using held = new DisposableStack();
  const from = (address: string) => request(server.address, "/relay", UPGRADE, address);
  const statusFrom = async (address: string) => held.use(await from(address)).status;
  const first = await from("127.0.0.3");
  for (let count = 1; count < SOCKET_LIMITS.fromOneAddress; count++) assert.equal(await statusFrom("127.0.0.3"), 101);
  assert.deepEqual([await statusFrom("127.0.0.3"), await statusFrom("127.0.0.4")], [503, 101]);
  first[Symbol.dispose]();
  for (let tries = 0; await statusFrom("127.0.0.3") !== 101; tries++) assert.ok(tries < 100, "the place stays taken");
});

Deno.test("with --host, the server answers to that address, and its rooms work", withAliases, async () => {
  await using server = await startPlay(["--host", "127.0.0.2"]);
  const { address } = server, { hostname, port, origin } = new URL(address), data = loadGame();
  assert.equal(hostname, "127.0.0.2");
  assert.equal(await statusOf(address, "/", {}), 200);
  assert.equal(await statusOf(address, "/relay", { ...UPGRADE, origin }), 101);
  assert.equal(await statusOf(address, "/relay", { ...UPGRADE, origin: `http://127.0.0.3:${port}` }), 403);
  assert.equal(await statusOf(address, "/", { host: `127.0.0.3:${port}` }), 403);
  const clients = [0, 1].map(() => new RoomClient(data, address, { room: "a", rules: {} }));
  try {
    await until(() => clients.every(({ match, attendees }) => match && attendees.length === 2));
  } finally {
    for (const client of clients) client.leave();
  }
});

Deno.test("rooms left behind by broken links do not keep a new one from opening", () => {
  const network = new Network(), notices: string[] = [];
  const visit = (room: string) => {
    const line = network.line();
    line.dial({ receive: (packet) => notices.push(JSON.parse(packet as string).type), closed() {} }).send(
      joining(room),
    );
    network.runTics(6);
    line.cut();
  };
  for (let room = 0; room <= ROOM_LIMIT; room++) visit(`${room}`);
  assert.deepEqual(notices, Array(ROOM_LIMIT + 1).fill("roster"));
});

Deno.test("rooms and their members are limited, and a link that never joins is closed", () => {
  const network = new Network(), reasons: string[] = [];
  const visit = (...packets: Packet[]) =>
    packets.forEach(
      network.line().dial({
        receive: (packet) => reasons.push(...JSON.parse(packet as string).reason?.split("\n") ?? []),
        closed() {},
      }).send,
    );
  for (let member = 0; member < 17; member++) visit(joining("0"));
  network.runTics(10);
  for (let room = 1; room <= ROOM_LIMIT; room++) visit(joining(`${room}`));
  visit();
  network.runTics(400);
  assert.deepEqual(reasons, [
    "room: it holds 16 people already",
    `relay: it holds ${ROOM_LIMIT} rooms already`,
    "no room was asked for",
  ]);
});
