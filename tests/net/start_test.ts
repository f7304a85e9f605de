import assert from "node:assert/strict";
import { EPISODE } from "../../content/levels/mod.ts";
import { createFiles } from "../../engine/formats/files.ts";
import type { Packet } from "../../engine/net/link.ts";
import { loadGame } from "../../mod.ts";
import type { Setup } from "../../systems/net/protocol/setup.ts";
import { assertAgree, data, DUEL, join, offlineHash } from "./peers.ts";
import { Network } from "./simulated.ts";

const otherData = loadGame(createFiles([[EPISODE[1].file, data.files.read(EPISODE[0].file)]]));
const DIFFERS = `${EPISODE[1].file}: yours differs from the host's`;

/** Changes the setup of each start that a client asks for. */
const spoil = (change: (setup: Setup) => object) => (packet: Packet) => {
  const request = typeof packet === "string" ? JSON.parse(packet) : {};
  return request.type === "start" ? JSON.stringify({ ...request, setup: change(request.setup) }) : packet;
};

const BAD_SETUPS: [string, (setup: Setup) => object, RegExp][] = [
  ["a false manifest", (setup) => ({ ...setup, manifest: [["NO.CON", 1]] }), /NO\.CON: the host has this file/],
  ["a level that is not there", (setup) => ({ ...setup, rules: { ...setup.rules, level: 999 } }), /cannot play it/],
  ["a script for a map", (setup) => ({ ...setup, rules: { ...setup.rules, level: "GAME.CON" } }), /cannot play it/],
  ["too few seats", (setup) => ({ ...setup, rules: { ...setup.rules, seats: 2 } }), /2 seats for 3 players/],
];

for (const [what, change, reason] of BAD_SETUPS) {
  Deno.test(`a host who starts again with ${what} stops nothing, and all are told why`, () => {
    const network = new Network(), host = join(network, { rules: DUEL }, 1, network.line(spoil(change)));
    const guests = [2, 3].map((seed) => join(network, {}, seed)), matches = guests.map(({ match }) => match);
    host.start(DUEL);
    network.runTics(100);
    assertAgree(host, ...guests);
    guests.forEach(({ match, player, chat }, index) => {
      assert.ok(match === matches[index] && !player!.hasQuit);
      assert.match(chat.join(), reason);
    });
  });
}

Deno.test("a host whom most of a lobby cannot follow gives way to the next", () => {
  const network = new Network(), host = join(network, {}, 0, network.line(spoil(BAD_SETUPS[0][1])));
  const guests = [join(network), join(network)];
  guests[0].start();
  network.runTics(20);
  host.start();
  network.runTics(20);
  assert.ok(guests.every(({ isInLobby, error }) => isInLobby && !error) && guests[0].self!.isHost);
  guests[0].start();
  network.runTics(100);
  assertAgree(host, ...guests);
});

Deno.test("a guest with other data holds no lobby back, is told which file, and stays for the next match", () => {
  const network = new Network(), host = join(network), guest = join(network, {}, 0, network.line(), otherData);
  host.start({ level: 1 });
  network.runTics(60);
  assert.deepEqual([guest.mismatch?.message, guest.error, guest.match], [DIFFERS, undefined, undefined]);
  assert.ok(host.match && host.attendees[1].isSittingOut && host.chat[0].includes(DIFFERS));
  host.start(DUEL);
  network.runTics(100);
  assertAgree(host, guest);
  assert.ok(!guest.mismatch && !guest.player!.hasQuit);
});

Deno.test("a newcomer with another map is told which, and never enters", () => {
  const network = new Network(), host = join(network, { rules: { level: 1 } });
  const guest = join(network, {}, 0, network.line(), otherData);
  network.runTics(30);
  assert.equal(guest.error?.message, DIFFERS);
  assert.equal(host.attendees.length, 1);
});

Deno.test("a guest who never answers only delays a start, and a host cannot start again without end", () => {
  const network = new Network(), host = join(network, { rules: DUEL });
  const mute = join(network, {}, 0, network.line((packet) => `${packet}`.includes('"answer"') ? undefined : packet));
  host.start({ level: 2 });
  network.runTics(400);
  assertAgree(host, mute);
  assert.equal(mute.match!.rules.level, 2);

  mute.leave();
  for (let tic = 0; tic < 100; tic++) {
    if (tic % 5 === 0) host.start(DUEL);
    network.runTics(1);
  }
  assert.ok(host.match!.frames > 70);
  assert.match(host.chat.at(-1)!, /^Wait/);
});

Deno.test("a match as long as the limit begins again with everyone in it, and can still be saved", () => {
  const network = new Network(150, 40, Infinity, { frames: 500, bytes: Infinity });
  const peers = [1, 2].map((seed) => join(network, { rules: DUEL }, seed));
  network.runTics(480);
  const { match } = peers[1];
  network.runTics(120);
  assertAgree(...peers);
  assert.ok(peers[1].match!.frames < 120 && !peers[1].player!.hasQuit);
  assert.match(peers[1].chat.join(), /as long as a match may be\. It begins again/);
  assert.deepEqual([match!.frames, offlineHash(peers[1].runText("last"))], [500, match!.levels[0].hash]);
});

Deno.test("when the logs pass the relay's memory, the largest begins again and the others go on", () => {
  const network = new Network(150, 40, Infinity, { frames: Infinity, bytes: 2000 });
  const quiet = join(network, { room: "quiet", rules: DUEL });
  const busy = [1, 2].map((seed) => join(network, { room: "busy", rules: DUEL }, seed));
  network.runTics(1150);
  assert.deepEqual([quiet.chat, quiet.match!.frames > 1100, busy[0].match!.frames < 200], [[], true, true]);
  assert.match(busy[0].chat.join(), /short of memory/);
  assertAgree(...busy);
});
