import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { hasBrowser } from "../support/gates.ts";
import {
  ask,
  BROWSER_TEST,
  chapter,
  choose,
  exported,
  launch,
  menuButton,
  newPage,
  pause,
  until,
} from "../web/browser.ts";
import { startPlay } from "../web/play_process.ts";
import { offlineHash } from "./peers.ts";

const NAME = "<img src=x id=bad>";
const LINE = "<b id=bad>hello</b>";
/** Two pages draw on the CPU at once. */
const LIGHT = "&renderer=cpu&scale=0.4";

const bothAreIn = (page: Page) =>
  until(page, ({ act: { world } }) => world?.players.filter(({ hasQuit }) => !hasQuit).length === 2);

/** Walks until the other page has seen it. */
async function assertSeenMoving(walker: Page, watcher: Page, key: string) {
  const seat = await ask(walker, ({ player }) => player.number);
  const from = await ask(watcher, ({ world }, seat) => world.players[seat].x, seat);
  await walker.keyboard.down(key);
  await watcher.waitForFunction(`Math.abs(nextsector.world.players[${seat}].x - ${from}) > 100`);
  await walker.keyboard.up(key);
}

Deno.test("two pages in one room", { ...BROWSER_TEST, ignore: !hasBrowser }, async (test) => {
  await using server = await startPlay();
  await using browser = await launch({ webGpu: false });
  const host = await newPage(browser), guest = await newPage(browser), pages = [host, guest];

  await chapter(test, "a link starts co-op at once, another joins it, and each sees the other move", async () => {
    await host.goto(`${server.address}?room=one&mode=coop&level=1${LIGHT}`);
    await until(host, ({ frames }) => frames > 0);
    await guest.goto(`${server.address}?room=one&name=${encodeURIComponent(NAME)}${LIGHT}`);
    await Promise.all(pages.map(bothAreIn));
    await assertSeenMoving(host, guest, "w");
    await assertSeenMoving(guest, host, "w");
  });

  await chapter(test, "names and chat stay text, and a menu pauses nothing", async () => {
    await guest.keyboard.press("t");
    await guest.keyboard.type(LINE);
    await guest.keyboard.press("Enter");
    assert.equal(await host.locator("#chat p").textContent(), `${NAME} ${LINE}`);
    await host.keyboard.press("p");
    await host.locator("#menu").getByText(NAME).waitFor();
    await until(host, ({ world }, tic) => world.game.tic > tic + 15, await ask(host, ({ world }) => world.game.tic));
    for (const page of pages) assert.equal(await page.locator("#bad").count(), 0);
  });

  await chapter(test, "a reload keeps the seat", async () => {
    await guest.reload();
    await bothAreIn(guest);
    assert.equal(await ask(guest, ({ player }) => player.number), 1);
  });

  await chapter(test, "the host opens a lobby from the title, and starts a deathmatch", async () => {
    await choose(host, "Leave", "Multiplayer");
    await guest.goto(`${await host.getByLabel("Link to share").inputValue()}${LIGHT}`);
    await guest.getByText("The host will start").waitFor();
    await guest.getByLabel("Your name").fill("Guest");
    await guest.keyboard.press("Enter");
    await host.locator("#menu").getByText("Guest").waitFor();
    await menuButton(host, "Mode").click();
    await menuButton(host, "Start").click();
    await Promise.all(pages.map(bothAreIn));
    assert.ok(await ask(guest, ({ world }) => world.deathmatch));
  });

  await chapter(test, "a frag is scored", async () => {
    // The first level has one deathmatch start, so stepping back from it brings the other into the sights.
    await assertSeenMoving(host, guest, "s");
    await host.keyboard.down("f");
    await guest.locator("#scores").waitFor();
    await host.keyboard.up("f");
    await host.keyboard.down("b");
    for (const page of pages) {
      await page.locator("#scores tr", { hasText: /^Player 1 \(host\)10$/ }).waitFor();
      assert.deepEqual(await page.locator("#scores tr:last-child td").allTextContents(), ["Guest", "0", "1"]);
    }
  });

  await chapter(test, "the match is saved as a run", async () => {
    await host.keyboard.up("b");
    await pause(guest);
    const text = new TextDecoder().decode(await exported(guest, "Save as a run"));
    assert.equal(offlineHash(text), JSON.parse(text.split("\n")[0]).hash);
    await host.keyboard.down("b");
  });

  await chapter(test, "a spectator watches each player in turn", async () => {
    await guest.evaluate("sessionStorage.clear()");
    await guest.goto(`${host.url()}&spectate${LIGHT}`);
    await until(guest, ({ frames }) => frames > 0);
    await host.locator("#scores").getByText("Spectator (watching)").waitFor();
    await guest.keyboard.press("k");
    assert.equal(await ask(guest, ({ player }) => player.number), 1);
  });
});
