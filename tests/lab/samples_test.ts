/** The samples in the README and the cookbook. A line that ends in `// => value` must give that value. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { THINGS_TO_TRY } from "../../cli/repl_start.ts";
import * as library from "../../mod.ts";
import { hasPermissions } from "../support/gates.ts";
import { deno, ROOT } from "./support.ts";

const ignore = !hasPermissions;

function samples(file: string, language: string) {
  const blocks = Deno.readTextFileSync(join(ROOT, file)).matchAll(/^```(\w*)\n([^]*?)^```/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

const commandsIn = (file: string) =>
  samples(file, "sh").flatMap((block) => block.trim().split("\n")).map((line) => line.replace(/ *#.*/, "").split(" "));

Deno.test("the cookbook's recipes type-check, run and give what they say", { ignore }, async () => {
  const recipes = samples("docs/lab.md", "ts"), folder = Deno.makeTempDirSync(), file = join(folder, "recipes_test.ts");
  const lines = [
    `import assert from "node:assert/strict";`,
    `import { ${Object.keys(library).join(", ")} } from "${import.meta.resolve("../../mod.ts")}";`,
    `Lab.data = await (await import("${import.meta.resolve("../../cli/game_files.ts")}")).openGame();`,
    ...recipes.map((recipe, number) =>
      `Deno.test("${number}", async () => {${recipe.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);")}});`
    ),
  ];
  try {
    Deno.writeTextFileSync(file, lines.join("\n"));
    const { out, err } = await deno(["test", "--allow-all", "--config", join(ROOT, "deno.json"), file], "", folder);
    assert.match(out, new RegExp(`ok \\| ${recipes.length} passed \\| 0 failed`), out + err);
    const replay = await deno([
      "task",
      "cli",
      "replay",
      join(folder, "best.jsonl"),
      "--data",
      join(folder, "room.map"),
    ]);
    assert.equal(replay.code, 0, replay.err);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
});

Deno.test("the cookbook's commands run", { ignore }, async () => {
  for (const [, ...args] of commandsIn("docs/lab.md")) {
    const { code, out, err } = await deno(args);
    assert(code === 0 && out.length > 200, `${args.join(" ")}: ${err}`);
  }
});

/** They serve a page until stopped, need the user's files or run these very tests, so each is only asked for its help. */
Deno.test("the README's commands take the options that it gives them", { ignore }, async () => {
  const commands = commandsIn("README.md").filter(([program, verb]) => program === "deno" && verb !== "run");
  for (const [, ...args] of commands) {
    const { code, out } = await deno([...args, "--help"]);
    assert.equal(code, 0, args.join(" "));
    for (const option of args.filter((word) => word.startsWith("--"))) assert(out.includes(option), option);
  }
  assert(commands.length > 0);
});

Deno.test("the README's samples and mod.ts's can be typed into deno repl", { ignore }, async () => {
  const header = /```ts\n([^]*?) \* ```/.exec(Deno.readTextFileSync(join(ROOT, "mod.ts")))![1].replace(/^ \* ?/gm, "");
  const { out, err } = await deno(
    ["repl", "--quiet", "--allow-read"],
    [header, ...samples("README.md", "ts")].join(""),
  );
  assert.doesNotMatch(out + err, /Uncaught|error/i);
  assert.equal(out.match(/^172\.\d+$/gm)?.length, 2, out);
});

Deno.test("deno task repl has the library imported, and its three tips work", { ignore }, async () => {
  const { code, out } = await deno(["task", "repl"], THINGS_TO_TRY.join("\n") + "\n");
  assert.equal(code, 0);
  for (const tip of THINGS_TO_TRY) assert(out.includes(tip));
  assert.match(out, /PigCop +Asleep.* damage +actors +Bullet .*Tic 15/s);
  assert.doesNotMatch(out, /Uncaught/);
  const missing = await deno(["task", "repl", "--data", "no-such-game"]);
  assert.deepEqual([missing.code, missing.err.includes("no-such-game: no such file or folder")], [2, true]);
});
