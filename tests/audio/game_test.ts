import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { readRunFile } from "../../cli/run_file.ts";
import { hashState } from "../../components/snapshot.ts";
import { AudioEngine } from "../../engine/audio/mod.ts";
import { loadMap } from "../../systems/game_data.ts";
import { Soundscape } from "../../systems/present/sound/mod.ts";
import { playRun, startRun } from "../../systems/runs/replay.ts";
import { data, refuse } from "../content/proving_ground.ts";
import { hasPermissions } from "../support/gates.ts";
import { peak, render } from "./signals.ts";

const TICS = 1800;

Deno.test("a built-in level is heard in both ears, and hearing it changes nothing", { ignore: !hasPermissions }, () => {
  const run = readRunFile(fileURLToPath(new URL("../../content/runs/quay.jsonl", import.meta.url)), refuse);
  const opening = { ...run, tics: run.tics.slice(0, TICS) };
  const [world, unheard] = [0, 1].map(() => startRun(data, loadMap(data, run.map, refuse), run, refuse));
  const engine = new AudioEngine(), output = { send: engine.obey.bind(engine), now: () => world.game.tic / 30 };
  const soundscape = new Soundscape(data, output, refuse, () => 0.5), tics = { left: 0, right: 0, loud: 0 };
  for (const _ of playRun(world, opening)) {
    soundscape.hear(world, 0);
    const { left, right } = render(engine, 1 / 30), [leftPeak, rightPeak] = [peak(left), peak(right)];
    if (leftPeak > 1.5 * rightPeak) tics.left++;
    if (rightPeak > 1.5 * leftPeak) tics.right++;
    if (leftPeak > 0.3) tics.loud++;
  }
  assert.ok(Object.values(tics).every((count) => count > 10), JSON.stringify(tics));
  Array.from(playRun(unheard, opening));
  assert.equal(hashState(world), hashState(unheard));
});
