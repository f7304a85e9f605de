import assert from "node:assert/strict";
import { CONNECTION_LIMIT, listen } from "../../cli/relay_server.ts";
import { NO_INPUT } from "../../components/input.ts";
import type { Packet } from "../../engine/net/link.ts";
import { dialRelay } from "../../engine/net/socket.ts";
import { hashState, loadGame, RoomClient } from "../../mod.ts";
import { DEFAULT_RULES, PROTOCOL_VERSION } from "../../systems/net/messages.ts";
import { PacketKind, SNAPSHOT_LIMIT, writeMove } from "../../systems/net/packets.ts";
import { ROOM_LIMIT } from "../../systems/net/relay.ts";
import { hasPermissions } from "../support/gates.ts";
import { botFor, Network } from "./simulated.ts";

const options = { ignore: !hasPermissions, sanitizeOps: false, sanitizeResources: false };

const joining = (room: string, more = {}) =>
  JSON.stringify({ type: "join", version: PROTOCOL_VERSION, room, name: "", key: "", match: "", frames: 0, ...more });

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

async function statusOf(address: string, path: string, headers: Record<string, string>) {
  const { hostname, port, host } = new URL(address);
  using connection = await Deno.connect({ hostname, port: Number(port) });
  const lines = Object.entries({ host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`).join("");
  await connection.write(new TextEncoder().encode(`GET ${path} HTTP/1.1\r\n${lines}\r\n`));
  const answer = new Uint8Array(64);
  await connection.read(answer);
  return Number(new TextDecoder().decode(answer).split(" ")[1]);
}

Deno.test("malformed, oversized and flooding clients are dropped while the others play on", options, async () => {
  await using server = listen(new Map(), { port: 0 });
  const data = loadGame(), hashes = [new Map<number, number>(), new Map<number, number>()];
  const players = hashes.map((seen) => {
    const client: RoomClient = new RoomClient(data, server.address, {
      room: "a",
      rules: {},
      onFrame: ({ number }) => seen.set(number, hashState(client.match!.world)),
    });
    return client;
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
      [[join, snapshotOf(SNAPSHOT_LIMIT + 1)], /must have/],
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

Deno.test("the relay listens on loopback, and checks Host and Origin", options, async () => {
  await using server = listen(new Map(), { port: 0, names: ["game.example"] });
  const { address } = server, { origin, hostname } = new URL(address);
  const upgrade = (more = {}) =>
    statusOf(address, "/relay", {
      upgrade: "websocket",
      connection: "Upgrade",
      "sec-websocket-version": "13",
      "sec-websocket-key": btoa("sixteen letters."),
      ...more,
    });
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
  const connect = () =>
    new Promise<WebSocket | undefined>((resolve) => {
      const socket = new WebSocket(new URL("relay", server.address));
      socket.onopen = () => resolve(socket);
      socket.onerror = () => resolve(undefined);
    });
  const sockets = [];
  while (sockets.length < CONNECTION_LIMIT) sockets.push(await connect());
  assert.ok(sockets.every(Boolean));
  assert.equal(await statusOf(server.address, "/relay", {}), 503);
  sockets[0]!.close();
  for (let tries = 0; !await connect(); tries++) assert.ok(tries < 100, "the place stays taken");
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
