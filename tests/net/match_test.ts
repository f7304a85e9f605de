import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "fflate";
import { EventKind } from "../../components/events.ts";
import { Button, NO_INPUT } from "../../components/input.ts";
import { Weapon } from "../../components/player.ts";
import { ARENAS, EPISODE } from "../../content/levels/mod.ts";
import { createFiles } from "../../engine/formats/files.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import type { Packet } from "../../engine/net/link.ts";
import { hashState, loadGame, loadMap, makeInput, RoomClient, saveWorld, startLevel } from "../../mod.ts";
import type { ClientOptions } from "../../systems/net/client.ts";
import { Match, REST_TICS } from "../../systems/net/match.ts";
import { DEFAULT_RULES } from "../../systems/net/messages.ts";
import { type Frame, PacketKind, readSnapshot, writeSnapshot } from "../../systems/net/packets.ts";
import { parseRun } from "../../systems/runs/parse.ts";
import { playRun, startRun } from "../../systems/runs/replay.ts";
import { Sound } from "../../systems/sounds.ts";
import { botFor, Network, TIC_MS } from "./simulated.ts";

const data = loadGame();
const DUEL = { mode: "deathmatch", level: ARENAS[0].file, fragLimit: 0, minutes: 0 } as const;
const quiet = () => {};

/** A client that plays by itself: as a bot if it has a seed, and otherwise standing still. */
function join(network: Network, options: Partial<ClientOptions> = {}, seed = 0, line = network.line()) {
  const hashes = new Map<number, number>(), frames: Frame[] = [];
  const client: RoomClient = new RoomClient(data, line.dial, {
    room: "test",
    clock: network,
    onFrame(frame) {
      frames.push(frame);
      if ((frame.number + 1) % 50 === 0) hashes.set(frame.number + 1, hashState(client.match!.world));
    },
    ...options,
  });
  network.every(TIC_MS, seed ? botFor(client, seed) : () => client.play());
  network.runTics(6);
  return Object.assign(client, { hashes, frames, line });
}

function assertAgree(...peers: ReturnType<typeof join>[]) {
  const frame = Math.min(...peers.map(({ hashes }) => Math.max(...hashes.keys())));
  for (const { hashes, error } of peers) {
    assert.equal(error, undefined);
    assert.equal(hashes.get(frame) ?? "none", peers[0].hashes.get(frame));
  }
}

function offlineHash(text: string, tics: number) {
  const run = parseRun(new TextEncoder().encode(text), "match.jsonl", assert.fail);
  const world = startRun(data, loadMap(data, run.map, quiet), run, quiet);
  for (const tic of playRun(world, run)) if (tic === tics) return hashState(world);
  assert.fail("the run is too short");
}

Deno.test("8 bots on bad links, one late and one reconnecting, end on the hash of the offline run", () => {
  const network = new Network(150, 40, 2000);
  const bots = [1, 2, 3, 4, 5, 6, 7].map((seed) => join(network, { rules: DUEL }, seed));
  network.runTics(4000);
  bots.push(join(network, {}, 8));
  network.runTics(3000);
  const seat = bots[2].self!.seat;
  bots[2].line.cut();
  network.runTics(3100);

  const [first] = bots, expected = offlineHash(first.match!.runText(), 10_000);
  assert.deepEqual(bots.map(({ hashes }) => hashes.get(10_000)), Array(8).fill(expected));
  assert.deepEqual(bots.map(({ snapshotsTaken }) => snapshotsTaken), [0, 0, 0, 0, 0, 0, 0, 1]);
  assert.equal(bots[2].self!.seat, seat);
  assert.ok(network.stalls > 30);
  const [earlier, later] = [9800, 10_000].map((frame) => first.frames[frame].moves);
  assert.ok(later.every((move, seat) => move!.serial - earlier[seat]!.serial > 100), "all are still playing");
  assert.ok(first.match!.world.players.some(({ frags }) => frags > 0));
});

Deno.test("a move shows at once, each shot is heard once by both, and nobody can pause", () => {
  const network = new Network(), options = { room: "test", clock: network, rules: { level: 1 } };
  const peers = [0, 1].map(() => new RoomClient(data, network.line().dial, options)), heard = [0, 0];
  const play = (tics: number, input = NO_INPUT) => {
    for (; tics > 0; tics--) {
      network.runTics(1);
      peers.forEach((peer, index) => {
        peer.play(index === 0 ? input : NO_INPUT);
        for (const { kind, value } of peer.world?.events ?? []) {
          if (kind === EventKind.Sound && value === Sound.PistolFire) heard[index]++;
        }
      });
    }
  };
  play(90);
  const player = peers[0].player!, { angle } = player, bullets = player.ammo[Weapon.Pistol];
  play(1, makeInput(player, { turn: 20, buttons: Button.Pause | Button.Quit }));
  assert.notEqual(player.angle, angle);
  play(40, { ...NO_INPUT, buttons: Button.Fire });
  play(30);
  const shots = bullets - player.ammo[Weapon.Pistol];
  assert.ok(shots > 3);
  assert.deepEqual(heard, [shots, shots]);
  assert.ok(!peers[1].world!.game.paused && !player.hasQuit);
});

for (const drifter of [0, 1]) {
  Deno.test(`of two peers, number ${drifter} drifts and is restored to the true state`, () => {
    const network = new Network(), peers = [1, 2].map((seed) => join(network, { rules: DUEL }, seed));
    network.runTics(100);
    peers[drifter].match!.world.players[1].secrets = 77;
    network.runTics(400);
    assertAgree(...peers);
    assert.ok(peers[drifter].snapshotsTaken > 0);
    assert.equal(peers[1 - drifter].snapshotsTaken, 0);
    assert.equal(peers[drifter].match!.world.players[1].secrets, 0);
  });
}

Deno.test("a lying host cannot move a player who came by a snapshot and has settled in", () => {
  const network = new Network(), host = join(network, { rules: DUEL });
  network.runTics(3700);
  const late = join(network);
  network.runTics(600);
  const { x } = late.match!.world.players[1];
  host.match!.canProveState = () => true;
  host.match!.world.players[1].x += 200;
  network.runTics(600);
  assert.notEqual(host.match!.world.players[1].x, x);
  assert.deepEqual([late.snapshotsTaken, late.match!.world.players[1].x], [1, x]);

  late.match!.world.players[1].secrets = 77;
  assert.ok(!late.match!.canProveState(), "a drift of its own is still found");
});

Deno.test("a damaged snapshot is refused, and another peer's is taken", () => {
  let damaged = 0;
  const damage = (packet: Packet) => {
    if (packet[0] !== PacketKind.Snapshot) return packet;
    const snapshot = readSnapshot(packet as Uint8Array), save = inflateSync(snapshot.packed);
    save[save.length >> 1] ^= 1;
    damaged++;
    return writeSnapshot({ ...snapshot, packed: deflateSync(save) });
  };
  const network = new Network();
  const peers = [join(network, { rules: { ...DUEL, seats: 2 } }, 0, network.line(damage)), join(network)];
  network.runTics(3700);
  const late = join(network);
  network.runTics(200);
  assert.equal(damaged, 1);
  assert.equal(late.self!.seat, undefined, "with no seat left, it watches");
  assertAgree(...peers, late);

  const packed = deflateSync(saveWorld(startLevel(data)));
  assert.throws(() => late.match!.adopt({ frames: 1, restTics: 0, packed }), /option mode is not the match's/);
});

Deno.test("a peer with another map is told which, and never enters", () => {
  const network = new Network(), host = join(network, { rules: { level: 1 } });
  const other = loadGame(createFiles([[EPISODE[1].file, data.files.read(EPISODE[0].file)]]));
  const guest = new RoomClient(other, network.line().dial, { room: "test", clock: network });
  network.runTics(30);
  assert.equal(guest.error?.message, `${EPISODE[1].file}: yours differs from the host's`);
  assert.equal(host.attendees.length, 1);
});

Deno.test("only the host starts from the lobby; a spectator follows; a seat is freed after its grace", () => {
  const network = new Network(), host = join(network), guest = join(network, {}, 1);
  const watcher = join(network, { isSpectator: true }, 2);
  guest.start();
  network.runTics(20);
  assert.ok(!host.match);
  host.start({ level: 1 });
  network.runTics(200);
  assertAgree(host, guest, watcher);
  const present = () => host.world!.players.filter(({ hasQuit }) => !hasQuit).length;
  assert.equal(present(), 2);
  assert.equal(offlineHash(watcher.match!.runText(), 150), host.hashes.get(150));
  guest.line.cut();
  guest.leave();
  network.runTics(800);
  assert.equal(present(), 2);
  network.runTics(200);
  assert.equal(present(), 1);
});

function playFor(match: Match, tics: number) {
  for (; tics > 0; tics--) match.play([NO_INPUT, NO_INPUT]);
}

Deno.test("co-op goes on to the next level with its belongings", () => {
  const match = new Match(data, DEFAULT_RULES);
  playFor(match, 5);
  match.world.players[1].ammo[Weapon.Shotgun] = 7;
  match.world.players[0].exitTics = 2;
  playFor(match, REST_TICS + 5);
  assert.equal(match.world.options.level, 1);
  assert.equal(match.world.players[1].ammo[Weapon.Shotgun], 7);
});

Deno.test("a deathmatch ends at its frag limit or its time limit, and begins again", () => {
  const match = new Match(data, { ...DEFAULT_RULES, ...DUEL, fragLimit: 3, minutes: 1 });
  match.world.players[1].frags = 3;
  assert.ok(match.isOver());
  playFor(match, REST_TICS + 1799);
  assert.ok(!match.isOver());
  playFor(match, 1);
  assert.ok(match.isOver());
});

Deno.test("in each built-in level, the second co-op start has the first in view", () => {
  for (let level = 1; level <= EPISODE.length; level++) {
    const { world } = new Match(data, { ...DEFAULT_RULES, level }), [one, two] = world.players;
    const bearing = Math.atan2(one.y - two.y, one.x - two.x) - two.angle * Math.PI / 1024;
    assert.ok(Math.cos(bearing) > Math.cos(Math.PI / 6), world.map.name);
    assert.ok(canSee(world, two.x, two.y, two.z, two.sector, one.x, one.y, one.z, one.sector), world.map.name);
  }
});

Deno.test("a peer that has slept past the kept frames is restored; a match that nobody has begins again", () => {
  const network = new Network(), line = network.line(), rules = { ...DUEL, seats: 2 };
  const sleepy = { now: () => network.now(), after: (_: number, work: () => void) => network.after(125_000, work) };
  const host = join(network, { rules }), sleeper = join(network, { clock: sleepy }, 0, line);
  network.runTics(30);
  line.cut();
  network.runTics(4000);
  assert.equal(sleeper.snapshotsTaken, 1);
  assertAgree(host, sleeper);

  sleeper.leave();
  host.line.cut();
  host.leave();
  const reloaded = join(network, { key: host.key });
  network.runTics(60);
  assert.ok(reloaded.match!.frames < 100 && !reloaded.player!.hasQuit);
});
