import assert from "node:assert/strict";
import { EventKind } from "../../components/events.ts";
import { Button, NO_INPUT } from "../../components/input.ts";
import { Weapon } from "../../components/player.ts";
import { EPISODE } from "../../content/levels/mod.ts";
import { createFiles } from "../../engine/formats/files.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import type { Packet } from "../../engine/net/link.ts";
import { loadGame, makeInput, RoomClient } from "../../mod.ts";
import { Match, REST_TICS } from "../../systems/net/peer/match.ts";
import { PacketKind } from "../../systems/net/protocol/packets.ts";
import { DEFAULT_RULES } from "../../systems/net/protocol/setup.ts";
import { Sound } from "../../systems/sounds.ts";
import { encode } from "../support/made_up_files.ts";
import { assertAgree, assertTrueState, data, DUEL, join, offlineHash } from "./peers.ts";
import { dice, joining, Network, TIC_MS } from "./simulated.ts";

Deno.test("8 bots on bad links, one late and one reconnecting, end on the hash of the offline run", () => {
  const network = new Network(150, 40, 2000);
  const bots = [1, 2, 3, 4, 5, 6, 7].map((seed) => join(network, { rules: DUEL }, seed));
  network.runTics(4000);
  bots.push(join(network, {}, 8));
  network.runTics(3000);
  const seat = bots[2].self!.seat;
  bots[2].line.cut();
  network.runTics(3100);

  const text = bots[7].runText(), expected = offlineHash(text, 10_000);
  assert.deepEqual(bots.map(({ hashes }) => hashes.get(10_000)), Array(8).fill(expected));
  assert.deepEqual(bots.map(({ audits }) => audits!.restorations), Array(8).fill(0));
  assert.equal(bots[2].self!.seat, seat);
  assert.ok(network.stalls > 30);
  const lateInputs: number[][][] = text.split("\n").slice(9800, 10_000).map((line) => JSON.parse(line).input);
  assert.ok(
    bots.every((_, seat) => lateInputs.filter((inputs) => inputs[seat][0] !== 0).length > 50),
    "all still play",
  );
  assert.ok(bots[0].match!.world.players.some(({ frags }) => frags > 0));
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

Deno.test("a spectator follows; a seat is kept for its grace, and then goes to whoever waits for one", () => {
  const network = new Network(), host = join(network, { rules: { seats: 2 } }), guest = join(network, {}, 1);
  const watcher = join(network, { isSpectator: true }, 2), waiter = join(network, {}, 3);
  network.runTics(200);
  assertAgree(host, guest, watcher, waiter);
  guest.line.cut();
  guest.leave();
  network.runTics(800);
  assert.deepEqual([host.world!.players[1].hasQuit, waiter.self!.seat], [false, undefined]);
  network.runTics(200);
  assert.deepEqual([waiter.self!.seat, watcher.self!.seat], [1, undefined]);
  assert.match(host.runText(), /"enter",1[^]*"leave",1[^]*"enter",1/);
  assertAgree(host, watcher, waiter);
});

Deno.test("a newcomer catches up in slices, and enters only when it has", () => {
  const network = new Network(), host = join(network, { rules: DUEL }, 1), shares = new Set<number>();
  network.runTics(5000);
  let late: RoomClient | undefined = undefined;
  const onChange = () => {
    if (late?.progress === undefined) return;
    shares.add(late.progress);
    assert.ok(!late.match && host.match!.world.players[1].hasQuit);
  };
  late = new RoomClient(data, network.line().dial, { room: "test", clock: network, onChange });
  network.runTics(30);
  assert.ok(shares.size >= 3 && Math.min(...shares) < 0.5 && Math.max(...shares) === 1, [...shares].join());
  assert.ok(late.play());
});

Deno.test("a log of more than one batch reaches a newcomer whole", () => {
  const network = new Network(), roll = dice(5), host = join(network, { rules: DUEL });
  // Noise does not deflate.
  const noise = () => Uint8Array.from({ length: 13 }, (_, at) => at === 0 ? PacketKind.Move : roll(256));
  for (let seat = 1; seat < 7; seat++) {
    const link = network.line().dial({ receive() {}, closed() {} });
    link.send(joining("test"));
    network.every(TIC_MS, () => link.send(noise()));
  }
  network.runTics(6);
  host.leave();
  network.runTics(11_000);
  let batches = 0;
  const count = (packet: Packet) => (batches += +`${packet}`.includes('"more"'), packet);
  const late = join(network, {}, 0, network.line(count));
  network.runTics(60);
  assert.ok(batches > 1 && late.match!.frames > 11_000 && !late.player!.hasQuit);
  assertTrueState(late);
});

Deno.test("a peer that has slept for minutes catches up, and so does a lone player after a reload", () => {
  const network = new Network();
  const sleepy = {
    now: () => network.now(),
    after: (delay: number, work: () => void) => network.after(delay >= 1000 ? 125_000 : delay, work),
  };
  const host = join(network, { rules: DUEL }, 1), sleeper = join(network, { clock: sleepy });
  network.runTics(30);
  sleeper.line.cut();
  network.runTics(4000);
  assertAgree(host, sleeper);

  sleeper.leave();
  host.line.cut();
  host.leave();
  const reloaded = join(network, { key: host.key });
  network.runTics(60);
  assert.ok(reloaded.match!.frames > 4000 && reloaded.self!.seat === 0);
  assert.equal(reloaded.hashes.get(4000), host.hashes.get(4000));
  assertTrueState(reloaded);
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

Deno.test("co-op begins again where the next map cannot be played", () => {
  const match = new Match(loadGame(createFiles([[EPISODE[1].file, encode("no map")]])), DEFAULT_RULES);
  match.world.players[0].exitTics = 2;
  playFor(match, REST_TICS + 5);
  assert.deepEqual(match.levels.map(({ level, carry }) => [level, carry]), [[1, false], [1, false]]);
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
