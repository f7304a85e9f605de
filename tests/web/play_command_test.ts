import assert from "node:assert/strict";
import { join } from "node:path";
import type { Catalogue } from "../../web/protocol.ts";
import { hasPermissions } from "../support/gates.ts";
import { playCommand, startPlay, taskCommand, temporaryFolder } from "./play_process.ts";

const ignore = !hasPermissions;

async function assertRefuses(args: string[], message: RegExp) {
  const { code, stderr } = await playCommand(args).output();
  assert.match(new TextDecoder().decode(stderr), message);
  assert.equal(code, 2);
}

Deno.test("play says so when its port is taken or is no port", { ignore }, async () => {
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await assertRefuses(["--port", `${taken.addr.port}`], /^error: port \d+: it is in use.*--port\n$/);
  await assertRefuses(["--port", "http"], /^error: --port: 'http' is not a number/);
});

Deno.test("play names bad data at the prompt", { ignore }, async () => {
  using folder = temporaryFolder();
  await assertRefuses(["--data", join(folder.path, "missing")], /^error: .*missing: no such file or folder\n$/);
  Deno.writeTextFileSync(join(folder.path, "game.con"), "actor 1 nonsense enda");
  await assertRefuses(["--port", "0", "--data", folder.path], /^error: GAME\.CON:1:\d+: .*nonsense/im);
});

Deno.test("a damaged cache of the built-in game is made again", { ignore }, async () => {
  using cache = temporaryFolder();
  async function palette() {
    await using server = await startPlay([], { XDG_CACHE_HOME: cache.path });
    const { builtIn }: Catalogue = await (await fetch(`${server.address}catalogue.json`)).json();
    return await (await fetch(server.address + builtIn.find(({ name }) => name === "PALETTE.DAT")!.path)).bytes();
  }
  const fresh = await palette(), [version] = Deno.readDirSync(join(cache.path, "nextsector", "built-in"));
  const entry = join(cache.path, "nextsector", "built-in", version.name, "PALETTE.DAT.grp"),
    { size } = Deno.statSync(entry);
  Deno.truncateSync(entry, 1000);
  assert.deepEqual(await palette(), fresh);
  assert.equal(Deno.statSync(entry).size, size);
});

Deno.test("build leaves a folder of other files alone", { ignore }, async () => {
  using folder = temporaryFolder();
  Deno.writeTextFileSync(join(folder.path, "index.html"), "mine");
  const { code, stderr } = await taskCommand(["build", "--out", folder.path]).output();
  assert.match(new TextDecoder().decode(stderr), /holds other files than an earlier build/);
  assert.deepEqual([code, Deno.readTextFileSync(join(folder.path, "index.html"))], [2, "mine"]);
});
