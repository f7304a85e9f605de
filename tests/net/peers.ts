/** Clients that play by themselves on a simulated network, and ways to compare them. */
import assert from "node:assert/strict";
import { ARENAS } from "../../content/levels/mod.ts";
import { hashState, loadGame, loadMap, RoomClient, type World } from "../../mod.ts";
import type { ClientOptions } from "../../systems/net/peer/client.ts";
import { parseRun } from "../../systems/runs/parse.ts";
import { playRun, startRun } from "../../systems/runs/replay.ts";
import { encode } from "../support/made_up_files.ts";
import { botFor, type Network, TIC_MS } from "./simulated.ts";

export const data = loadGame();
export const DUEL = { mode: "deathmatch", level: ARENAS[0].file, fragLimit: 0, minutes: 0 } as const;
const quiet = () => {};

/** It plays as a bot if it has a seed, and otherwise stands still. */
export function join(
  network: Network,
  options: Partial<ClientOptions> = {},
  seed = 0,
  line = network.line(),
  own = data,
) {
  const hashes = new Map<number, number>(), chat: string[] = [];
  const client = new RoomClient(own, line.dial, {
    room: "test",
    clock: network,
    onChat: ({ text }) => chat.push(text),
    onFrame(_, { frames, world }) {
      if (frames === 1) hashes.clear();
      if (frames % 50 === 0) hashes.set(frames, hashState(world));
    },
    ...options,
  });
  network.every(TIC_MS, seed ? botFor(client, seed) : () => client.play());
  network.runTics(6);
  return Object.assign(client, { hashes, chat, line });
}

export type Peer = ReturnType<typeof join>;

/** All are following the match, and have the same hash at the latest frame that all have reached. */
export function assertAgree(...peers: Peer[]) {
  const frame = Math.min(...peers.map(({ hashes }) => Math.max(...hashes.keys())));
  for (const { hashes, error, match } of peers) {
    assert.equal(error, undefined);
    assert.ok(match!.frames - frame < 100);
    assert.equal(hashes.get(frame) ?? "none", peers[0].hashes.get(frame));
  }
}

/** Plays a saved match with no network code, to its end or to a tic of its first level. */
export function offlineHash(text: string, lastTic?: number, own = data) {
  const first = parseRun(encode(text), "match.jsonl", assert.fail);
  let world: World | undefined;
  for (const run of [first, ...first.sequels!]) {
    world = startRun(own, loadMap(own, run.map, quiet), run, quiet, world);
    for (const tic of playRun(world, run)) if (tic === lastTic) return hashState(world);
  }
  assert.equal(lastTic, undefined, "the run is too short");
  return hashState(world!);
}

/** Its settled world is the one that its moves lead to. */
export function assertTrueState(peer: Peer) {
  assert.equal(peer.error, undefined);
  assert.equal(hashState(peer.match!.world), offlineHash(peer.runText()));
}
