/** The documented tasks, each as a process of its own. With no terminal, a permission that is lacking is an error. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { COMMANDS } from "../../cli/main.ts";
import { trackProgress } from "../../cli/progress.ts";
import { RELAY_PATH } from "../../engine/net/socket.ts";
import { deno, ROOT } from "../lab/support.ts";
import { hasPermissions } from "../support/gates.ts";
import { startPlay, startServer, taskCommand, temporaryFolder } from "../web/play_process.ts";
import { cliTest, SMALL_GAME } from "./support.ts";

const ignore = !hasPermissions;

cliTest("every command has --help, and the overview lists it", async (folder) => {
  const overview = (await folder.cli("--help")).out.join("\n");
  for (const name of COMMANDS.keys()) {
    const { status, out, errors } = await folder.cli(`${name} --help`);
    assert.deepEqual([status, out[0].split(" ", 3), errors], [0, ["Usage:", "nextsector", name], []]);
    assert.match(overview, new RegExp(`^  ${name} `, "m"));
  }
});

Deno.test("a task for one command asks for nothing that the command would give up", { ignore }, () => {
  const { tasks } = JSON.parse(Deno.readTextFileSync(join(ROOT, "deno.json")));
  for (const name of ["play", "edit", "build", "repl"]) {
    const asked = [...tasks[name].matchAll(/--allow-(\w+)/g)].map(([, kind]) => kind);
    assert.deepEqual(asked.filter((kind) => !COMMANDS.get(name)!.needs.includes(kind)), [], name);
  }
});

Deno.test("a command gives up the permissions that it does not need", { ignore }, async () => {
  using folder = temporaryFolder();
  const spy = join(folder.path, "spy.js"), kinds = ["read", "write", "env", "sys", "run", "net", "ffi"];
  const kept = `${JSON.stringify(kinds)}.filter((name) => Deno.permissions.querySync({ name }).state === "granted")`;
  Deno.writeTextFileSync(spy, `addEventListener("unload", () => console.log(${kept}.join()));`);
  for (const [command, expected] of [["check", "read"], ["replay", "read,write,env,sys"]]) {
    const { out } = await deno(["run", "--allow-all", "--preload", spy, "cli/main.ts", command, "--help"]);
    assert.equal(out.trimEnd().split("\n").at(-1), expected);
  }
});

cliTest("each command that ends has the permissions that it needs", async (folder) => {
  folder.write({ ...SMALL_GAME, "run.jsonl": '{"map":"rooms"}\n{}\n{}' });
  const lines = [
    "check ./data/rooms.map",
    "convert ./data/rooms.map ./eight.map --version 8",
    "replay ./run.jsonl --data ./data --record ./out.jsonl.br",
    "shot rooms ./out.png --data ./data --size 32x24",
    "content ./out.grp --data ./data",
  ];
  for (const line of lines) {
    const { code, err } = await deno(["task", "cli", ...line.split(" ").map((word) => folder.expand(word))]);
    assert.equal(code, 0, `${line}: ${err}`);
  }
});

cliTest("an empty value is refused, and not taken for the current folder", async (folder) => {
  for (const line of ["build --out=", "play --data=", "play --host=", "check "]) {
    const { status, errors } = await folder.cli(line);
    assert.equal(status, 2);
    assert.match(errors.join(), /^error: (--\w+: it needs a value|check: an argument is empty)/);
  }
});

Deno.test("edit starts with no map", { ignore }, async () => {
  await using server = await startPlay([], {}, "edit");
  assert.match(server.address, /\?edit=$/);
});

Deno.test("relay serves the page and takes a socket", { ignore }, async () => {
  await using server = await startServer(taskCommand(["cli", "relay", "--port", "0"]));
  assert.match(await (await fetch(server.address)).text(), /<title>/);
  const socket = new WebSocket(new URL(RELAY_PATH, server.address));
  await new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onerror: reject }));
  socket.close();
  await new Promise((resolve) => socket.onclose = resolve);
});

Deno.test(
  "play hands its address to the desktop's opener",
  { ignore: ignore || Deno.build.os !== "linux" },
  async () => {
    using folder = temporaryFolder();
    const opened = join(folder.path, "opened"), PATH = `${folder.path}:${Deno.env.get("PATH")}`;
    const opener = `#!/bin/sh\nprintf %s "$1" >"${opened}.part" && mv "${opened}.part" "${opened}"\n`;
    Deno.writeTextFileSync(join(folder.path, "xdg-open"), opener, { mode: 0o755 });
    await using server = await startServer(taskCommand(["play", "--port", "0"], { PATH }));
    for (let tries = 0; !existsSync(opened) && tries < 500; tries++) await setTimeout(20);
    assert.equal(Deno.readTextFileSync(opened), server.address);
  },
);

Deno.test("long work reports a step each second, and short work none", () => {
  const { error } = console, lines: string[] = [];
  let now = 0;
  console.error = (line) => lines.push(line);
  try {
    const progress = trackProgress((step) => `Step ${step}`, () => now);
    for (let step = 0; step < 25; step++, now += 100) progress(step);
  } finally {
    console.error = error;
  }
  assert.deepEqual(lines, ["Step 10...", "Step 20..."]);
});
