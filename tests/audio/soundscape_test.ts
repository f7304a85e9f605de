import assert from "node:assert/strict";
import { deleteSprite } from "../../components/entities.ts";
import { restore, snapshot } from "../../components/snapshot.ts";
import { AudioEngine } from "../../engine/audio/mod.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { playSound, playSoundOnce, stopAllSounds, stopSound } from "../../systems/cues.ts";
import { Soundscape } from "../../systems/present/sound/mod.ts";
import { VOICE_LIMIT } from "../../systems/present/sound/voices.ts";
import { Sound } from "../../systems/sounds.ts";
import { step } from "../../systems/step.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { filesOf } from "../support/made_up_files.ts";
import { type Level, makeWorld } from "../support/room.ts";
import { assertNear, assertPitch, between, peak, pitchOf, render, strengthAt, toneVoc } from "./signals.ts";

const [TONE, VARIED, LOOP, HUM, SPEECH, REPLY, ADULT, EVERYWHERE, FAINT, URGENT, MISSING, DAMAGED, BLIP, FILLER] = Array
  .from({ length: 14 }, (_, index) => 400 + index);

const SOUNDS = `
definesound ${TONE} low.voc 0 0 5 0 0
definesound ${VARIED} low.voc 300 -300 5 0 0
definesound ${LOOP} low.voc 0 0 5 1 0
definesound ${HUM} low.voc 0 0 5 2 0
definesound ${SPEECH} low.voc 0 0 5 4 0
definesound ${REPLY} high.voc 0 0 5 4 0
definesound ${ADULT} low.voc 0 0 5 8 0
definesound ${EVERYWHERE} low.voc 0 0 5 16 0
definesound ${FAINT} low.voc 0 0 0 0 11520
definesound ${URGENT} high.voc 0 0 9 0 0
definesound ${MISSING} missing.voc 0 0 5 0 0
definesound ${DAMAGED} damaged.voc 0 0 5 0 0
definesound ${BLIP} blip.voc 0 0 5 0 0
definesound ${FILLER} low.voc 0 0 5 128 0
definesound ${Sound.RocketBlast} low.voc 0 0 5 0 0
`;
const FILES = filesOf({
  "LOW.VOC": toneVoc(440, 0.5),
  "HIGH.VOC": toneVoc(1000, 0.5),
  "BLIP.VOC": toneVoc(1000, 0.02),
  "DAMAGED.VOC": "words",
});
/** The peak of a tone that is close by. */
const FULL = 0.5 * 150 / 255;

/** The player stands at (1024, 4096) in a long hall, facing east. Sprites are placed from there, at eye height. */
function listen(places: [ahead: number, right: number][] = [], level: Level = {}) {
  const sprites = places.map(([ahead, right]) => ({ tile: 5001, x: 1024 + ahead, y: 4096 + right, z: -10240 }));
  const world = makeWorld({ rooms: [{ width: 60000 }], sprites, script: SOUNDS, ...level });
  const engine = new AudioEngine(), warnings: string[] = [], draws = [0, 0.5, 1];
  let now = 0;
  const output = { send: engine.obey.bind(engine), now: () => now };
  const data = { files: FILES, program: world.program };
  const soundscape = new Soundscape(data, output, (warning) => warnings.push(warning), () => draws.shift() ?? 0);
  world.players[0].glance = 0;

  /** Hears the events that `cue` makes, and gives what sounds once any change has settled. */
  function hear(cue: () => void = () => {}, seconds = 0.15) {
    world.events.clear();
    cue();
    soundscape.hear(world, 0);
    const { left, right } = render(engine, seconds);
    now += seconds;
    return { left: between(left, 0.06, seconds), right: between(right, 0.06, seconds) };
  }
  const play = (sound: number, source = NONE) => hear(() => playSound(world, sound, source));
  return { world, player: world.players[0], soundscape, warnings, hear, play, tic: () => hear(() => step(world)) };
}

function assertLevels(heard: { left: Float32Array; right: Float32Array }, left: number, right = left) {
  assertNear(peak(heard.left) / FULL, left, 0.04, "left");
  assertNear(peak(heard.right) / FULL, right, 0.04, "right");
}

Deno.test("a sound fades with distance, and leaves the ear that is turned away", () => {
  const from = (ahead: number, right: number, sound = TONE) => listen([[ahead, right]]).play(sound, 0);
  assertLevels(from(3000, 0), 1);
  assertLevels(from(12288, 0), 0.5);
  assertLevels(from(18000, 0), 0);
  assertLevels(from(0, 3000), 0, 1);
  assertLevels(from(2000, -2000), 1, 0.5);
  assertLevels(from(-900, 900), 0.5, 1);
  assertLevels(from(20000, 0, EVERYWHERE), 1);
  assertLevels(from(50000, 0, Sound.RocketBlast), 1);
  assertLevels(listen().play(FAINT), 0.5);
});

Deno.test("a sound follows its sprite and the listener's turning, and stays put when the sprite is gone", () => {
  const { world, player, hear, play } = listen([[0, 1500]]);
  assertLevels(play(LOOP, 0), 0, 1);
  assertLevels(hear(() => world.sprite.y[0] -= 3000), 1, 0);
  assertLevels(hear(() => player.angle = 1024), 0, 1);
  hear(() => deleteSprite(world, 0));
  assertLevels(hear(() => world.sprite.y[0] += 3000), 0, 1);
});

Deno.test("a loop plays once over, until it is stopped or out of earshot", () => {
  const { world, player, soundscape, hear, play } = listen([[1000, 0], [2000, 0]]);
  play(LOOP, 0);
  assertLevels(hear(() => playSound(world, LOOP, 1), 1.2), 1);
  assertLevels(hear(() => stopSound(world, LOOP, 1)), 1);
  assertLevels(hear(() => stopSound(world, LOOP)), 0);
  play(LOOP, 0);
  hear(() => player.x = 40000);
  assert.equal(soundscape.isPlaying(LOOP), false);
});

Deno.test("each playing takes a pitch from the script's range", () => {
  const { play } = listen();
  for (const cents of [300, 0, -300]) assertPitch(play(VARIED).left, 440, cents);
});

Deno.test("under water sounds are lower and blasts lower still, but speech is not", () => {
  const submerged = (sound: number) => listen([], { rooms: [{ lotag: SectorTag.Underwater }] }).play(sound).left;
  assertPitch(submerged(VARIED), 440, -768);
  assertPitch(submerged(Sound.RocketBlast), 440, -1024);
  assertPitch(submerged(SPEECH), 440);
});

Deno.test("speech waits its turn, and an opponent's is not heard", () => {
  const { hear, play } = listen();
  play(SPEECH);
  assertPitch(play(REPLY).left, 440);
  hear(undefined, 0.3);
  assertPitch(play(REPLY).left, 1000);
  for (const [mode, level] of [["coop", 1], ["dukematch", 0]] as const) {
    const game = listen([], { options: { mode, players: 2 }, sprites: [{ tile: Tile.Player, x: 3000 }] });
    assertLevels(game.play(SPEECH, game.world.players[1].id), level);
  }
});

Deno.test("a sprite cuts its own sound short, and two copies are the most", () => {
  function copies(cue: typeof playSoundOnce, ...sources: number[]) {
    const { world, hear } = listen([[1000, 0], [1100, 0], [1200, 0]]);
    return hear(() => sources.forEach((source) => cue(world, TONE, source)));
  }
  assertLevels(copies(playSound, 0, 0), 1);
  assertLevels(copies(playSound, 0, 1), 2);
  assertLevels(copies(playSound, 0, 1, 2), 2);
  assertLevels(copies(playSoundOnce, 0, 1), 1);
});

Deno.test("with every voice in use, a sound takes one of no higher priority or is dropped", () => {
  const { world, soundscape, hear, play } = listen();
  hear(() => {
    playSound(world, TONE);
    for (let voice = 1; voice < VOICE_LIMIT; voice++) playSound(world, FILLER);
    playSound(world, FAINT);
  });
  assert.deepEqual([TONE, FAINT].map((sound) => soundscape.isPlaying(sound)), [true, false]);
  assert.ok(strengthAt(play(URGENT).left, 1000) > 0.01);
  assert.deepEqual([TONE, URGENT].map((sound) => soundscape.isPlaying(sound)), [false, true]);
});

const source = (lotag: number) => ({ sprites: [{ tile: Tile.SoundSource, x: 3024, lotag, hitag: 8000 }] });

Deno.test("ambience goes on within its range, fades by it, and comes back after a stop or a load", () => {
  const { world, player, soundscape, hear, tic } = listen([], source(HUM));
  const moveTo = (x: number) => {
    player.x = player.previousX = world.sprite.x[player.id] = x;
    step(world);
  };
  for (let tics = 0; tics < 30; tics++) step(world);
  assertLevels(tic(), 1);
  assertPitch(hear(undefined, 1.2).left, 440);
  assertLevels(hear(() => stopAllSounds(world)), 1);
  const inRange = snapshot(world);
  assertLevels(hear(() => moveTo(8750)), 0.5);
  hear(() => moveTo(20000));
  assert.equal(soundscape.isPlaying(HUM), false);
  assertLevels(hear(() => restore(world, inRange)), 1);
  soundscape.silence();
  assert.equal(soundscape.isPlaying(HUM), false);
  assertLevels(tic(), 1);
  soundscape.switches.ambience = false;
  assertLevels(tic(), 0);
});

Deno.test("a sound rings on within an echo's range, even for a listener who came late", () => {
  const ring = (level: Level) => {
    const { world, play } = listen([], level);
    step(world);
    return play(BLIP).left;
  };
  assert.equal(peak(ring({})), 0);
  assertNear(peak(ring(source(1255))), FULL * 0.75 ** 2, 0.02);
  assert.ok(peak(ring(source(1100))) < 0.1 * FULL);
});

Deno.test("sounds for another player, of a kind switched off or just before an exit are not heard", () => {
  const { world, player, soundscape, hear, play } = listen();
  assertLevels(hear(() => playSound(world, TONE, NONE, 1)), 0);
  Object.assign(soundscape.switches, { adult: false, speech: false });
  for (const sound of [ADULT, SPEECH]) assertLevels(play(sound), 0);
  player.exitTics = 20;
  assertLevels(play(TONE), 0);
  assertLevels(hear(() => soundscape.play(TONE)), 1);
});

Deno.test("a missing, undefined or damaged sound is skipped, and the damaged one reported once", () => {
  const { warnings, play } = listen();
  for (const sound of [MISSING, 449, DAMAGED, DAMAGED]) assertLevels(play(sound), 0);
  assert.deepEqual(warnings, ["DAMAGED.VOC: this is a text file, not a VOC or WAV sound"]);
  assertNear(pitchOf(play(TONE).left), 440, 1);
});
