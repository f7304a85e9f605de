/** Installs the working tree in both of the README's ways, and uses each. It needs the network, so it has its own task. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../lab/support.ts";
import { hasBrowser } from "../support/gates.ts";
import { ask, assertShowsLevel, BROWSER_TEST, chapter, enter, launch, newPage, picture } from "../web/browser.ts";
import { startServer, temporaryFolder } from "../web/play_process.ts";

const README = Deno.readTextFileSync(join(ROOT, "README.md"));
const SEARCH = `const { Lab, search } = await import("@nextsector/nextsector");
  console.log("tried", (await search(Lab.room(), { moves: [{}, { fire: true }], depth: 2, score: () => 0, workers: 1 })).tried);`;

/** The words of the README's command that starts so, up to any comment. */
const inReadme = (start: string) => new RegExp(`^${start}[^#\n]*`, "m").exec(README)![0].trim().split(" ");

/** A folder outside the checkout, with a cache and a `bin` of its own. */
class Machine implements Disposable {
  readonly #folder = temporaryFolder();
  readonly #env = { NO_COLOR: "1", XDG_CACHE_HOME: this.path("cache"), DENO_INSTALL_ROOT: this.path("deno") };

  path(...parts: string[]) {
    return join(this.#folder.path, ...parts);
  }

  command([program, ...args]: string[], folder: string, stdin: "null" | "piped" = "null") {
    const [cwd, env] = [this.path(folder), this.#env];
    Deno.mkdirSync(cwd, { recursive: true });
    return new Deno.Command(program, { args, cwd, env, stdin, stdout: "piped", stderr: "piped" });
  }

  /** Gives what a command printed. It must succeed. */
  async run(words: string[], folder: string, typed = "") {
    const child = this.command(words, folder, "piped").spawn();
    await new Response(typed).body!.pipeTo(child.stdin);
    const { code, stdout, stderr } = await child.output();
    const [out, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
    assert.equal(code, 0, `${words.join(" ")}: ${out}${errors}`);
    return { out, errors };
  }

  /** The working tree is committed to a new repository, so that changes not yet committed are tried too. */
  async clone() {
    const filter = (path: string) => ![".git", "node_modules"].includes(basename(path));
    cpSync(ROOT, this.path("origin"), { recursive: true, filter });
    const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    for (const words of [["init"], ["add", "."], ["commit", "-m", "All"]]) await this.run([...git, ...words], "origin");
    await this.run(["git", "clone", pathToFileURL(this.path("origin")).href, "clone"], ".");
  }

  [Symbol.dispose]() {
    this.#folder[Symbol.dispose]();
  }
}

/** `nextsector` starts the command line, which is run in "project". `source` is where the files were installed. */
async function use(test: Deno.TestContext, machine: Machine, nextsector: string[], source: string, library: string) {
  await chapter(test, "replay plays a level to its end", async () => {
    const run = machine.path(source, "content", "runs", "quay.jsonl");
    const { out, errors } = await machine.run([...nextsector, "replay", run], "project");
    assert.match(out, /^level finished at tic \d+\n\d+ tics played.*\n$/);
    assert.match(errors, /^Painting the built-in game's art/m);
  });
  await chapter(test, "play serves a page that draws with the shader, and has the editor", async () => {
    const play = machine.command([...nextsector, "play", "--no-open", "--port", "0"], "project");
    await using server = await startServer(play), browser = await launch({ webGpu: true });
    const page = await newPage(browser);
    await enter(page, `${server.address}?level=1`);
    assertShowsLevel(await picture(page));
    assert.equal(await ask(page, ({ renderer }) => renderer), "gpu");
    assert.match(await (await fetch(`${server.address}worklet.js`)).text(), /registerProcessor/);
    await page.goto(`${server.address}?edit=QUAY.MAP`);
    await page.locator("#editor").waitFor();
  });
  await chapter(test, "the README's example works at Deno's prompt, and a search starts its Worker", async () => {
    const example = /^```ts\n([^]*?)^```/m.exec(README)![1];
    const { out } = await machine.run(["deno", "repl", "--quiet", "--allow-read"], library, `${example}${SEARCH}\n`);
    assert.match(out, /^172\.\d+$[^]*^tried 4$/m);
  });
  await chapter(test, "repl has the library imported", async () => {
    const { out } = await machine.run([...nextsector, "repl"], "project", `Lab.room().play(3).world.game.tic\n`);
    assert.match(out, /^3$/m);
  });
}

const OPTIONS = { ...BROWSER_TEST, ignore: !hasBrowser };

Deno.test("a clone installs a command that works from another folder", OPTIONS, async (test) => {
  using machine = new Machine();
  await machine.clone();
  await machine.run(inReadme("deno task install"), "clone");
  await use(test, machine, [machine.path("deno", "bin", "nextsector")], "clone", "clone");
});

Deno.test("the package installs into a project, and works with the clone gone", OPTIONS, async (test) => {
  using machine = new Machine();
  await machine.clone();
  await machine.run(inReadme("deno pack"), "clone");
  await machine.run(
    ["npm", "install", "--prefix", ".", "--no-audit", machine.path("clone", "nextsector.tgz")],
    "project",
  );
  for (const folder of ["origin", "clone"]) Deno.removeSync(machine.path(folder), { recursive: true });
  const source = join("project", "node_modules", "@nextsector", "nextsector");
  await use(test, machine, inReadme("deno run").slice(0, -1), source, "project");
  await chapter(test, "its types are there", async () => {
    const script = `import { Lab } from "@nextsector/nextsector";
      // @ts-expect-error A tic is a number.
      const _: string = Lab.room().world.game.tic;`;
    Deno.writeTextFileSync(machine.path("project", "typed.ts"), script);
    await machine.run(["deno", "check", "typed.ts"], "project");
  });
});
