import assert from "node:assert/strict";
import { parseMidi } from "midi-file";
import { soundFile, type SoundName, SOUNDS } from "../../content/audio/sounds.ts";
import { TUNES } from "../../content/audio/tunes.ts";
import { builtInFiles } from "../../content/mod.ts";
import { numbersIn } from "../../content/span.ts";
import { Sound } from "../../systems/sounds.ts";

const files = builtInFiles();
const numbers = Object.values(SOUNDS).flatMap((sound) => sound.numbers.flatMap(numbersIn));

Deno.test("every sound that the rules ask for is defined, and none twice", () => {
  assert.deepEqual(Object.entries(Sound).filter(([, number]) => !numbers.includes(number)), []);
  assert.equal(new Set(numbers).size, numbers.length);
});

Deno.test("each sound is a VOC file of one whole block, loud enough to hear", () => {
  for (const name of Object.keys(SOUNDS) as SoundName[]) {
    const bytes = files.read(soundFile(name)), block = new DataView(bytes.buffer).getUint32(26, true);
    assert.deepEqual([block & 255, 30 + (block >> 8) + 1], [9, bytes.length], name);
    assert.ok(bytes.subarray(42, -1).some((sample) => Math.abs(sample - 128) > 12), name);
  }
});

Deno.test("each tune lasts over a minute, and ends every note that it starts", () => {
  for (const [name, tune] of Object.entries(TUNES)) {
    const { header, tracks: [track] } = parseMidi(files.read(name));
    const beats = track.reduce((total, event) => total + event.deltaTime, 0) / header.ticksPerBeat!;
    assert.ok(beats / tune.beatsPerMinute > 1, name);
    const count = (type: string) => track.filter((event) => event.type === type).length;
    assert.equal(count("noteOn"), count("noteOff"), name);
    for (const [chords, melody] of [tune.verse, tune.chorus]) {
      assert.deepEqual(melody.split(" | ").map((bar) => bar.split(" ").length), chords.map(() => 8), name);
    }
  }
});

Deno.test("the timbre bank has 256 patches of 13 bytes", () => {
  assert.equal(files.read("D3DTIMBR.TMB").length, 256 * 13);
});
