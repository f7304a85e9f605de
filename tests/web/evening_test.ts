import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { readDemo } from "../../systems/demos/demo.ts";
import { hasBrowser, hasReference, referencePath } from "../support/gates.ts";
import {
  ask,
  assertShowsLevel,
  BROWSER_TEST,
  chapter,
  choose,
  drop,
  exported,
  finishLevel,
  launch,
  menuButton,
  newPage,
  pause,
  picture,
  until,
  waitForNotice,
  waitTics,
  withoutTics,
} from "./browser.ts";
import { taskCommand, temporaryFolder } from "./play_process.ts";

const FOLDER = "/some/sub folder/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const CODE_LIMIT_BYTES = 400_000;

/** A server of static files that knows nothing of the game. It notes what it should never have been asked. */
function serveStatic(root: string) {
  const strays: string[] = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url, method }) => {
    const path = decodeURIComponent(new URL(url).pathname),
      file = join(root, path.slice(FOLDER.length) || "index.html");
    if (method === "GET" && path.startsWith(FOLDER) && existsSync(file)) {
      return new Response(Deno.readFileSync(file), { headers: { "content-type": TYPES[extname(file)] ?? "" } });
    }
    strays.push(`${method} ${path}`);
    return new Response(null, { status: 404 });
  });
  return Object.assign(server, { strays, address: `http://127.0.0.1:${server.addr.port}${FOLDER}` });
}

const referenceFiles = (...paths: string[]) =>
  Object.fromEntries(paths.map((path) => [path.split("/").at(-1)!, Deno.readFileSync(referencePath(path))]));

/** Holds a key for a moment, and gives whether the player ran. */
async function runsOn(page: Page, key: string) {
  await page.keyboard.down(key);
  await waitTics(page, 8);
  const thrust = await ask(page, ({ player }) => Math.hypot(player.pushX, player.pushY));
  await page.keyboard.up(key);
  return thrust > 2500;
}

const options = { ...BROWSER_TEST, ignore: !hasBrowser || !hasReference };

Deno.test("a player's evening, on the static site", options, async (test) => {
  using site = temporaryFolder();
  const built = await taskCommand(["build", "--out", site.path]).output();
  assert.equal(built.code, 0, new TextDecoder().decode(built.stderr));
  await using server = serveStatic(site.path);
  await using browser = await launch({ webGpu: false });
  const page = await newPage(browser, { viewport: { width: 480, height: 300 } });
  const listed = () => page.locator("#menu .item b").allTextContents();
  let saved = 0;

  await chapter(test, "the code is small", () => {
    const code = [...Deno.readDirSync(site.path)].filter(({ name }) => name.endsWith(".js"));
    const size = code.reduce((sum, { name }) => sum + gzipSync(Deno.readFileSync(join(site.path, name))).length, 0);
    assert.ok(size < CODE_LIMIT_BYTES, `${size} bytes`);
  });

  await chapter(test, "drops the art, the scripts and a map", async () => {
    await page.goto(server.address);
    await menuButton(page, "New game").waitFor();
    const scripts = ["GAME.CON", "DEFS.CON", "USER.CON"].map((name) => `scripts/${name}`);
    await drop(page, referenceFiles("test-art.zip", ...scripts, "maps/creation.map"));
    await page.getByText("3 scripts").waitFor();
    assert.deepEqual(await listed(), ["Breakwater", "test-art.zip", "creation.map", "DEFS.CON, GAME.CON, USER.CON"]);
  });

  await chapter(test, "plays, at a skill that the scripts name, and saves", async () => {
    await choose(page, "Back", "New game");
    assert.ok(await menuButton(page, "L.A. MELTDOWN").isDisabled());
    await choose(page, "User maps", "CREATION", "PIECE OF CAKE");
    // However slow the machine, the evening must not end in a death.
    await page.keyboard.type("dnkroz");
    assert.ok(await runsOn(page, "w"));
    assertShowsLevel(await picture(page));
    await pause(page);
    saved = await ask(page, (game) => game.stateHash);
    await choose(page, "Save game", "New save");
    await waitForNotice(page, "Saved");
  });

  await chapter(test, "reloads the page, and loads the same state", async () => {
    await page.reload();
    await choose(page, "Load game");
    await page.waitForFunction(() =>
      document.querySelector<HTMLCanvasElement>(".thumbnail")?.getContext("2d")?.getImageData(90, 60, 1, 1).data[3]
    );
    await withoutTics(page, async () => {
      await choose(page, /CREATION Saved .*20\d\d/);
      assert.equal(await ask(page, (game) => game.stateHash), saved);
    });
  });

  await chapter(test, "rebinds a key, which lasts", async () => {
    await pause(page);
    await choose(page, "Options", "Keys and buttons", "Back, key: S");
    await page.keyboard.press("k");
    await menuButton(page, "Back, key: K").waitFor();
    await page.reload();
    await choose(page, "Continue");
    assert.deepEqual([await runsOn(page, "s"), await runsOn(page, "k")], [false, true]);
  });

  await chapter(test, "finishes the level", async () => {
    await finishLevel(page);
    await choose(page, "Continue");
    await menuButton(page, "New game").waitFor();
  });

  await chapter(test, "watches a DOS demo: faster, paused, and from another place", async () => {
    const demo = referenceFiles("demos/creation.dmo");
    await drop(page, demo);
    assert.deepEqual(await exported(page, "Export"), demo["creation.dmo"]);
    await choose(page, "creation.dmo");
    await menuButton(page, "Speed").click();
    await waitTics(page, 10);
    await menuButton(page, "Pause").click();
    const hashAt = async (tic: number) => {
      await page.getByRole("slider").fill(`${tic}`);
      await until(page, ({ world }, tic) => world.game.tic === tic, tic);
      return ask(page, (game) => game.stateHash);
    };
    const first = await hashAt(200);
    assert.notEqual(await hashAt(readDemo(demo["creation.dmo"]).tics.length - 1), first);
    assert.equal(await hashAt(200), first);
    await choose(page, "Close", "Back");
  });

  await chapter(test, "removes the data, and has the built-in game again", async () => {
    await choose(page, "Game data", "Remove test-art.zip", "Remove DEFS.CON");
    await page.reload();
    await choose(page, "Game data");
    assert.deepEqual(await listed(), ["Breakwater", "creation.map"]);
    await choose(page, "Back", "New game");
    assert.ok(await menuButton(page, "BREAKWATER").isEnabled());
    assert.deepEqual(server.strays, []);
  });
});
