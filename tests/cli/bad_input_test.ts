import assert from "node:assert/strict";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { zipSync } from "fflate";
import { writeGrp } from "../../engine/formats/grp.ts";
import { encode, ramp } from "../support/made_up_files.ts";
import { cliTest, SMALL_GAME } from "./support.ts";

const RUN = encode('{"map": "rooms.map", "skill": 1}\n{}\n');
const PNG = Uint8Array.from("\x89PNG\r\n\x1a\n" + "\0\xff".repeat(500), (letter) => letter.charCodeAt(0));

const SAMPLES: Record<string, Uint8Array> = {
  ...Object.fromEntries(
    Object.entries(SMALL_GAME).map(([name, data]) => [name, typeof data === "string" ? encode(data) : data]),
  ),
  "more.grp": writeGrp([["A", ramp(100)]]),
  "more.zip": zipSync({ a: ramp(100) }),
  "run.jsonl": RUN,
  "run.jsonl.br": brotliCompressSync(RUN),
};

for (const [path, bytes] of Object.entries(SAMPLES)) {
  const name = path.replace("data/", "");
  cliTest(`a truncated, empty or foreign ${name} gives one message that names it`, async (folder) => {
    const isRun = name.startsWith("run");
    const replay = `replay ./${isRun ? name : "run.jsonl"} --data ./data --data ./more.grp --data ./more.zip`;
    folder.write(SAMPLES);
    assert.deepEqual(await folder.cli(replay), { status: 0, out: ["0 tics played, none checked"], errors: [] });
    for (const damaged of [bytes.subarray(0, bytes.length >> 1), new Uint8Array(), PNG, encode("Read me first.\r\n")]) {
      folder.write({ [path]: damaged });
      for (const command of isRun ? [replay] : [replay, `check ./${path}`]) {
        const { status, errors } = await folder.cli(command);
        assert.equal(errors.length, 1, errors.join("\n"));
        assert.ok(errors[0].toLowerCase().includes(name.toLowerCase()), errors[0]);
        // Play goes on without one bad ART file.
        assert.equal(status, name.endsWith(".ART") && command === replay ? 0 : 2, errors[0]);
      }
    }
  });
}

cliTest("a command line that cannot be used gives one message and status 2", async (folder) => {
  folder.write({ ...SAMPLES, "a.dmo": ramp(800), "notes.txt": "hello" });
  const replay = "replay ./run.jsonl --data ./data";
  const cases = {
    "fly": /fly: no such command/,
    "replay": /RUN is missing/,
    "replay a b": /unexpected argument 'b'/,
    "replay a --fast": /--fast/,
    "replay ./gone.jsonl": /gone\.jsonl: no such file/,
    "replay ./data": /this is a folder/,
    "replay ./a.dmo": /a\.dmo: this is not a demo of release 1.4 or 1.5/,
    [`${replay} --data ./gone`]: /gone: no such file or folder/,
    [`${replay} --record ./gone/a.jsonl`]: /a\.jsonl: no such file or folder/,
    [`${replay} --shot a.png`]: /not TIC:HUD:OUT\.png/,
    [`${replay} --shot 5:full:./a.png`]: /no tic 5/,
    [`${replay} --shot 0:huge:./a.png`]: /'huge' is no HUD/,
    [`${replay} --time`]: /no tics to time/,
    "check ./notes.txt": /notes\.txt: this is not an archive/,
  };
  for (const [line, message] of Object.entries(cases)) {
    const { status, errors } = await folder.cli(line);
    assert.deepEqual([status, errors.length], [2, 1], line);
    assert.match(errors[0], message);
  }
});

cliTest("a command does not write over its own input, by any name", async (folder) => {
  folder.write(SAMPLES);
  for (const name of ["run.jsonl", "more.grp"]) {
    Deno.symlinkSync(join(folder.root, name), join(folder.root, `soft-${name}`));
    Deno.linkSync(join(folder.root, name), join(folder.root, `hard-${name}`));
  }
  for (const way of ["soft-", "hard-", "data/../", ""]) {
    const lines = [
      `replay ./run.jsonl --data ./data --record ./${way}run.jsonl`,
      `content ./${way}more.grp --data ./more.grp`,
    ];
    for (const line of lines) {
      const { status, errors } = await folder.cli(line);
      assert.equal(status, 2, line);
      assert.match(errors[0], /is the input/);
    }
  }
  assert.deepEqual([folder.read("run.jsonl"), folder.read("more.grp")], [RUN, SAMPLES["more.grp"]]);
});
