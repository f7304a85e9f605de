import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "fflate";
import { createFiles } from "../../engine/formats/files.ts";
import { hashBytes } from "../../engine/formats/hash.ts";
import type { Packet } from "../../engine/net/link.ts";
import { hashState, loadGame, loadWorld, startLevel, type World } from "../../mod.ts";
import { PacketKind, readSnapshot, writeSnapshot } from "../../systems/net/protocol/packets.ts";
import { packWorld, unpackState } from "../../systems/net/peer/peer_save.ts";
import { assertRefused, encode } from "../support/made_up_files.ts";
import { assertAgree, assertTrueState, data, DUEL, join, type Peer } from "./peers.ts";
import { Network } from "./simulated.ts";

const isSnapshot = (packet: Packet): packet is Uint8Array => packet[0] === PacketKind.Snapshot;
const drift = (peer: Peer) => peer.match!.world.players[1].secrets = 77;

function counts({ audits }: Peer) {
  return [audits!.restorations, audits!.snapshotsTaken, audits!.snapshotsRefused];
}

function movePlayers({ players }: World) {
  for (const player of players) player.x += 200;
}

/** Keeps a true world to itself, and sends false hashes, and snapshots of the world as `forge` leaves it. */
function lies(forge = movePlayers) {
  return (packet: Packet) => {
    if (typeof packet === "string") return packet.replace(/"hash":\d+/, '"hash":1');
    if (!isSnapshot(packet)) return packet;
    const { frames, packed } = readSnapshot(packet), world = loadWorld(data, inflateSync(packed));
    forge(world);
    return writeSnapshot({ frames, packed: packWorld(world) });
  };
}

for (const [size, drifter] of [[2, 0], [2, 1], [3, 0]]) {
  Deno.test(`of ${size} peers, number ${drifter} drifts and is restored from another's snapshot`, () => {
    const network = new Network(), peers = [1, 2, 3].slice(0, size).map((seed) => join(network, { rules: DUEL }, seed));
    network.runTics(100);
    drift(peers[drifter]);
    network.runTics(200);
    assertAgree(...peers);
    assertTrueState(peers[drifter]);
    assert.deepEqual(peers.map(({ audits }) => audits!.snapshotsTaken), peers.map((_, seat) => +(seat === drifter)));
  });
}

Deno.test("a peer that drifts into another level is brought back", () => {
  let isSilent = true;
  const network = new Network();
  const line = () => network.line((packet) => isSilent && `${packet}`.includes('"hash"') ? undefined : packet);
  const peers = [1, 2].map((seed) => join(network, { rules: { level: 1 } }, seed, line()));
  network.runTics(30);
  peers[1].match!.world.players[0].exitTics = 2;
  network.runTics(200);
  assert.equal(peers[1].world!.options.level, 1);
  isSilent = false;
  network.runTics(200);
  assert.equal(peers[1].world!.options.level, 0);
  assertAgree(...peers);
  assertTrueState(peers[1]);
});

for (const [who, liars] of [["host", 1], ["majority", 3]] as const) {
  Deno.test(`a lying ${who} cannot move a player, be it a newcomer, back from a break or drifting`, () => {
    const network = new Network();
    for (let seed = 1; seed <= liars; seed++) join(network, { rules: DUEL }, seed, network.line(lies()));
    network.runTics(1100);
    const honest = join(network, {}, 9);
    network.runTics(200);
    honest.line.cut();
    network.runTics(450);
    assert.deepEqual(counts(honest).slice(0, 2), [0, 0]);
    assert.ok(honest.audits!.snapshotsRefused >= 2);
    const text = honest.runText();
    assertTrueState(honest);

    drift(honest);
    network.runTics(1300);
    assert.deepEqual(counts(honest).slice(0, 2), [1, 0], "it is restored from its own replay");
    assertTrueState(honest);
    assert.ok(honest.runText().length > text.length && !honest.player!.hasQuit);
  });
}

Deno.test("a false snapshot is refused even if its hash is the true one", () => {
  let forged = 0;
  const forge = (world: World) => {
    const { x } = world.sprite, trueHash = hashState(world), lastWord = x.byteOffset + x.byteLength - 4;
    const mixed = hashBytes(new Uint8Array(world.buffer, 0, lastWord)) ^ x.at(-1)!;
    movePlayers(world);
    // The overflow slot is never read, so it can take up the difference.
    x[x.length - 1] = hashBytes(new Uint8Array(world.buffer, 0, lastWord)) ^ mixed;
    assert.equal(hashState(world), trueHash);
    forged++;
  };
  const network = new Network();
  join(network, { rules: DUEL }, 1, network.line(lies(forge)));
  const honest = join(network, {}, 2);
  network.runTics(20);
  drift(honest);
  network.runTics(150);
  assert.deepEqual([forged, ...counts(honest)], [1, 1, 0, 1]);
  assertTrueState(honest);
});

function damage(packet: Packet) {
  if (!isSnapshot(packet)) return packet;
  const { frames, packed } = readSnapshot(packet), save = inflateSync(packed);
  save[save.length >> 1] ^= 1;
  return writeSnapshot({ frames, packed: deflateSync(save) });
}

const withhold = (packet: Packet) => isSnapshot(packet) ? undefined : packet;

for (const [what, tamper, refused] of [["damaged", damage, 1], ["withheld", withhold, 0]] as const) {
  Deno.test(`a peer that drifts is restored even if the snapshot is ${what}`, () => {
    const network = new Network(), host = join(network, { rules: DUEL }, 1, network.line(tamper));
    const guest = join(network, {}, 2);
    network.runTics(100);
    drift(guest);
    network.runTics(350);
    assert.deepEqual(counts(guest), [1, 0, refused]);
    assertAgree(host, guest);
  });
}

Deno.test("one who lies for good costs the others a snapshot a minute", () => {
  let sent = 0;
  const network = new Network(), count = (packet: Packet) => (sent += +isSnapshot(packet), packet);
  for (const seed of [0, 0]) join(network, { rules: DUEL }, seed, network.line(count));
  join(network, {}, 0, network.line(lies()));
  network.runTics(2400);
  sent = 0;
  network.runTics(1800);
  assert.equal(sent, 1);
});

Deno.test("a snapshot's own scripts are never compiled, and one that swells is stopped", () => {
  const script = `${new TextDecoder().decode(data.files.read("GAME.CON"))}\n// Another mod`;
  const like = startLevel(data),
    modded = startLevel(loadGame(createFiles([...data.program.sources, ["GAME.CON", encode(script)]])));
  assertRefused(() => unpackState(like, packWorld(modded)), /other scripts/);
  assertRefused(() => unpackState(like, deflateSync(new Uint8Array(8 << 20))), /too large/);
});
