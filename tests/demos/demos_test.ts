import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Status } from "../../components/status.ts";
import { LZW_BLOCK_SIZE, packBlock, unpackBlock } from "../../engine/formats/lzw.ts";
import {
  Button,
  type Demo,
  DemoPlayback,
  DemoRecorder,
  hashState,
  makeInput,
  mapOfDemo,
  readDemo,
  Weapon,
  writeDemo,
} from "../../mod.ts";
import { readRunBytes } from "../../cli/run_file.ts";
import { runOfDemo } from "../../systems/demos/demo.ts";
import { playRun, startRun } from "../../systems/runs/replay.ts";
import { SectorTag } from "../../systems/tags.ts";
import { cliTest } from "../cli/support.ts";
import { hasReference, referenceCases, referencePath } from "../support/gates.ts";
import { assertRefused } from "../support/made_up_files.ts";
import { assertResultOrRefusal, mutationsOf } from "../support/mutation.ts";
import { REFERENCE_MOUNTS } from "../support/reference.ts";
import { arm, type Level, madeUpData, makeMap, makeWorld, play } from "../support/room.ts";

const data = madeUpData(), map = makeMap({ rooms: [{}, {}] }), quiet = { report: () => {} };

function record(tics: number, options: Partial<Demo["options"]> = {}, level?: Level) {
  const names = ["Ann", "Zoë"];
  const recorder = new DemoRecorder(data, level ? makeMap(level) : map, "two.map", options, { ...quiet, names });
  const hashes = [hashState(recorder.world)];
  for (let tic = 0; tic < tics; tic++) {
    const controls = { forward: 80, turn: level ? 0 : tic % 31 - 9, buttons: tic % 50 < 9 ? Button.Fire : 0 };
    recorder.step(recorder.world.players.map((player) => makeInput(player, controls)));
    hashes.push(tics <= 400 ? hashState(recorder.world) : 0);
  }
  return { recorder, demo: recorder.demo, hashes };
}

Deno.test("LZW gives back any block, whether or not it shrinks", () => {
  const blocks = fc.tuple(fc.constantFrom(0, 1, 7, 255), fc.constantFrom(5, 300, 3000, LZW_BLOCK_SIZE))
    .chain(([max, maxLength]) => fc.uint8Array({ max, minLength: 1, maxLength, size: "max" }));
  const property = fc.property(blocks, (bytes) => assert.deepEqual(unpackBlock(packBlock(bytes), "x"), bytes));
  fc.assert(property, { seed: 1, numRuns: 100 });
  assert.ok(packBlock(new Uint8Array(LZW_BLOCK_SIZE)).length < 250);
});

Deno.test("a demo that is written reads back the same, over several batches", () => {
  const options = { players: 3, mode: "dukematch-no-spawn", skill: 3, monsters: false, respawnItems: true } as const;
  for (const { demo } of [record(0), record(2521), record(900, { ...options, episode: 2, level: 4 })]) {
    assert.deepEqual(readDemo(writeDemo(demo)), demo);
  }
  const { demo } = record(1, options);
  assert.deepEqual([demo.options, demo.names], [{ ...demo.options, ...options }, ["Ann", "Zoë", ""]]);
});

Deno.test("a name keeps every byte from reading to writing", () => {
  const file = writeDemo(record(1).demo), at = file.indexOf("A".charCodeAt(0));
  assert.equal(String.fromCharCode(...file.subarray(at, at + 3)), "Ann");
  for (let byte = 1; byte < 256; byte++) {
    file[at] = byte;
    assert.deepEqual(writeDemo(readDemo(file)), file, `byte ${byte}`);
  }
});

Deno.test("a recorder gives undefined options their defaults, and refuses a skill that its file would alter", () => {
  assert.deepEqual(record(0, { skill: undefined, monsters: undefined }).demo, record(0).demo);
  for (const skill of [1.5, 256]) assertRefused(() => record(0, { skill }), /^options: skill/);
});

Deno.test("version 117 is read, and 1.3D demos and other files are named and refused", () => {
  const { demo } = record(20), bytes = writeDemo(demo), read = (file: Uint8Array) => () => readDemo(file, "a.dmo");
  assert.deepEqual(readDemo(bytes.with(4, 117)), demo);
  const old = Uint8Array.of(200, 1, 0, 0, 0, 3, 2, 0, 1, 0, ...new Uint8Array(60));
  for (const file of [old, bytes.with(4, 27)]) assertRefused(read(file), /^a\.dmo: this is a demo of release 1\.3D/);
  assertRefused(read(bytes.with(4, 119)), /version byte is 119/);
  assertRefused(read(new TextEncoder().encode("some text")), /a text file/);
  assertRefused(read(bytes.with(0, 0)), /never closed/);
  assertRefused(read(bytes.with(3, 100)), /the limit is 1000000/);
  assertRefused(read(bytes.with(7, 9)), /^a\.dmo: skill/);
  assertRefused(read(bytes.subarray(0, -3)), /cut short/);
  assertRefused(() => new DemoRecorder(data, map, "地图.map"), /rename it/);
});

Deno.test("mutated demos are refused, or play", () => {
  const demos = [record(200), record(20, { players: 2, mode: "coop" })].map(({ demo }) => mutationsOf(writeDemo(demo)));
  assertResultOrRefusal(fc.oneof(...demos), /^a\.dmo$/, (bytes) => {
    const run = runOfDemo(readDemo(bytes, "a.dmo"), "a.dmo");
    playRun(startRun(data, map, run, () => {}), run).take(30).toArray();
  });
});

Deno.test("a demo that names no map is of the scripts' level", () => {
  const { program } = madeUpData("definelevelname 1 2 PIER.MAP 01:00 00:30 Pier\n");
  const demo = (level: number) => ({ ...record(0, { episode: 1, level }).demo, map: "" });
  assert.equal(mapOfDemo(program, demo(2)), "PIER.MAP");
  assertRefused(() => mapOfDemo(program, demo(3)), /episode 2, level 4, which the scripts do not define/);
});

Deno.test("playback reaches the recorded state at any tic, seeking either way", () => {
  const { demo, hashes } = record(400, { players: 2 });
  const playback = new DemoPlayback(data, map, readDemo(writeDemo(demo)), quiet);
  assert.ok(playback.world.options.demoCameras);
  for (const tic of [10, 399, 150, 0, 301, 299, 400]) {
    playback.seek(tic);
    assert.deepEqual([playback.tic, hashState(playback.world), playback.world.events.length], [tic, hashes[tic], 0]);
  }
  assert.deepEqual([playback.isFinished, playback.step()], [true, false]);
});

Deno.test("playback follows its speed, and stands still in a pause", () => {
  const playback = new DemoPlayback(data, map, record(100).demo, quiet);
  let heard = 0;
  const after = (seconds: number) => (playback.advance(seconds, () => heard++), playback.tic);
  assert.equal(after(1), 30);
  playback.isPaused = true;
  assert.equal(after(1), 30);
  Object.assign(playback, { isPaused: false, speed: 0.25 });
  assert.deepEqual([after(1), playback.fraction, after(1), after(1e9), heard], [37, 0.5, 45, 100, 100]);
});

Deno.test("a recording ends with its level", () => {
  const { recorder, demo } = record(200, {}, { rooms: [{}, { lotag: SectorTag.EndLevel }] });
  assert.ok(!recorder.isRecording && demo.tics.length > 30 && demo.tics.length < 100);
});

Deno.test("a player who quits is gone for good, and a demo ends when its first player does", () => {
  const { demo, recorder } = record(60, { players: 2, mode: "dukematch" });
  const quitting = (player: number) => {
    const tics = demo.tics.with(20, demo.tics[20].with(player, { ...demo.tics[20][player], buttons: Button.Quit }));
    return new DemoPlayback(data, map, { ...demo, tics }, quiet);
  };
  assert.equal(quitting(0).length, 20);
  const playback = quitting(1), { sprite, players: [, gone] } = playback.world;
  playback.seek(21);
  const { x } = gone;
  playback.seek(60);
  assert.deepEqual([gone.x, sprite.strength[gone.id], sprite.status[gone.id]], [x, 0, Status.Scenery]);
  recorder.step(quitting(1).demo.tics[20]);
  assert.deepEqual([recorder.isRecording, recorder.demo.tics.length], [false, 60]);
});

Deno.test("a player's weapon preference decides what takes over from an empty weapon", () => {
  const successor = (...weaponPreferences: number[][]) => {
    const world = makeWorld({ options: { weaponPreferences } }), player = arm(world);
    player.ammo[Weapon.Pistol] = 1;
    play(world, 60, { buttons: Button.Fire });
    return player.weapon;
  };
  assert.deepEqual(
    [successor(), successor([Weapon.Pistol, Weapon.Freezer]), successor([Weapon.Foot, Weapon.Shotgun])],
    [Weapon.Shotgun, Weapon.Freezer, Weapon.Foot],
  );
});

for (const name of referenceCases("demos")) {
  cliTest(`${name} gives its trace, and is written again byte for byte`, async (folder) => {
    const path = referencePath("demos", name), mounts = REFERENCE_MOUNTS.map((mount) => `--data ${mount}`).join(" ");
    const bytes = Deno.readFileSync(path), trace = referencePath("traces", `demo-${name.slice(0, -4)}.jsonl.br`);
    assert.deepEqual(writeDemo(readDemo(bytes)), bytes);
    assert.equal((await folder.cli(`replay ${path} ${mounts} --record ./out.jsonl`)).status, 0);
    assert.ok(folder.text("out.jsonl") === new TextDecoder().decode(readRunBytes(trace)));
  }, !hasReference);
}
