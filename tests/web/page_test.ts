import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { hasBrowser, hasReference } from "../support/gates.ts";
import { REFERENCE_MOUNTS } from "../support/reference.ts";
import {
  ask,
  assertShowsLevel,
  BROWSER_TEST,
  chapter,
  choose,
  enter,
  finishLevel,
  launch,
  menuButton,
  newPage,
  picture,
  shareChanged,
  takePointer,
  until,
  waitForNotice,
  waitTics,
  withoutTics,
} from "./browser.ts";
import { startPlay } from "./play_process.ts";

const options = { ...BROWSER_TEST, ignore: !hasBrowser };

const state = (page: Page) =>
  ask(page, ({ player, world }) => ({
    x: player.x,
    y: player.y,
    angle: player.angle,
    horizon: player.horizon,
    bullets: player.ammo[1],
    tic: world.game.tic,
  }));

/** Holds W, then fires with the mouse. */
async function assertPlays(page: Page, renderer: string) {
  const before = await picture(page), start = await state(page);
  assertShowsLevel(before);
  await page.keyboard.down("w");
  await waitTics(page, 15);
  await page.keyboard.up("w");
  const { x, y } = await state(page), heading = start.angle * Math.PI / 1024;
  const ahead = (x - start.x) * Math.cos(heading) + (y - start.y) * Math.sin(heading);
  assert.ok(ahead > 500, `went only ${ahead} ahead`);
  const after = await picture(page);
  assertShowsLevel(after);
  assert.ok(shareChanged(before, after) > 0.2, "the picture did not move");

  await takePointer(page);
  const { bullets } = await state(page);
  assert.ok(bullets >= start.bullets, "the click that took the pointer fired");
  await page.mouse.down();
  await page.mouse.up();
  await until(page, ({ player }, had) => player.ammo[1] < had, bullets);
  assert.equal(await ask(page, (game) => game.renderer), renderer);
}

Deno.test("the built-in level plays on WebGPU, and goes on when the device is lost", options, async () => {
  await using server = await startPlay();
  await using browser = await launch({ webGpu: true });
  const page = await newPage(browser);
  await page.addInitScript(`
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (...args) {
      return globalThis.device = await requestDevice.apply(this, args);
    };`);
  await enter(page, `${server.address}?level=1`);
  await assertPlays(page, "gpu");

  await page.evaluate("device.destroy()");
  await page.getByText("The GPU was lost: drawing on the CPU").waitFor({ state: "attached" });
  assert.equal(await ask(page, (game) => game.renderer), "cpu");
  assertShowsLevel(await picture(page));
  assert.equal(await ask(page, (game) => game.isPaused), false);
});

Deno.test("a mounted map plays on WebGPU", { ...options, ignore: !hasBrowser || !hasReference }, async () => {
  await using server = await startPlay(REFERENCE_MOUNTS.flatMap((path) => ["--data", path]));
  await using browser = await launch({ webGpu: true });
  const page = await newPage(browser);
  await enter(page, `${server.address}?map=ballpark`);
  assert.equal(await page.title(), "BALLPARK · Nextsector");
  await assertPlays(page, "gpu");
});

Deno.test("the page, with no adapter", options, async (test) => {
  await using server = await startPlay();
  await using browser = await launch({ webGpu: false });
  const page = await newPage(browser, { deviceScaleFactor: 1.5 });
  const canvasSize = () =>
    page.locator("#stage canvas").evaluate(({ width, height }: HTMLCanvasElement) => [width, height]);

  await chapter(test, "falls back, says so, and plays", async () => {
    await Promise.all([
      waitForNotice(page, "No WebGPU adapter: drawing on the CPU"),
      enter(page, `${server.address}?level=1`),
    ]);
    await assertPlays(page, "cpu");
  });

  await chapter(test, "turns the view in the very next frame, with no tic", () =>
    withoutTics(page, async () => {
      const before = await picture(page), { tic } = await state(page);
      await page.evaluate(`dispatchEvent(new MouseEvent("mousemove", { movementX: 400 }))`);
      assert.ok(shareChanged(before, await picture(page)) > 0.3);
      assert.equal((await state(page)).tic, tic);
      await page.evaluate(`dispatchEvent(new MouseEvent("mousemove", { movementX: -400 }))`);
    }));

  await chapter(test, "turns with the mouse", async () => {
    const { angle, horizon } = await state(page);
    await page.evaluate(`dispatchEvent(new MouseEvent("mousemove", { movementX: 200, movementY: -100 }))`);
    await until(page, ({ player }, wanted) => player.angle === wanted, (angle + 100) & 2047);
    assert.ok((await state(page)).horizon > horizon + 15);
  });

  await chapter(test, "pauses when the pointer is lost, and keeps the options", async () => {
    assert.deepEqual(await canvasSize(), [600, 360]);
    await page.evaluate("document.exitPointerLock()");
    await page.getByRole("dialog").waitFor();
    const { tic } = await state(page);
    await choose(page, "Options", "Picture");
    await menuButton(page, "Classic").click();
    await until(page, ({ presenter }) => presenter.scene.width === 320);
    assert.deepEqual(await canvasSize(), [320, 200]);
    assert.equal((await state(page)).tic, tic);
    await choose(page, "Back", "Back", "Resume");
    await waitTics(page, 2);
    await enter(page, `${server.address}?level=1&fov=110`);
    assert.deepEqual(await ask(page, ({ preferences }) => [preferences.classic, preferences.fov]), [true, 110]);
  });

  await chapter(test, "follows the window's size and the render scale", async () => {
    await enter(page, `${server.address}?level=1&classic=0&scale=0.5`);
    await page.setViewportSize({ width: 240, height: 400 });
    await until(page, ({ presenter }) => presenter.scene.height === 300);
    assert.deepEqual(await canvasSize(), [180, 300]);
  });

  await chapter(test, "restarts the level after a death", async () => {
    await ask(page, ({ world, player }) => {
      player.ammo[1] = 7;
      player.lastHealth = world.sprite.strength[player.id] = 0;
    });
    await page.getByText("Press E to try again").waitFor();
    await page.keyboard.press("F6");
    await waitForNotice(page, "The game was not saved: you are dead");
    while (!await ask(page, (game) => game.isPaused)) await page.keyboard.press("e", { delay: 100 });
    await choose(page, "Restart level");
    assert.ok(await ask(page, ({ world, player }) => world.sprite.strength[player.id] > 0 && player.ammo[1] > 7));
  });

  await chapter(test, "takes cheats, and goes back to a quicksave", async () => {
    await page.keyboard.press("F6");
    await waitForNotice(page, "Quicksaved");
    await page.keyboard.type("dnscotty103");
    await until(page, ({ world, isBusy }) => world.options.level === 2 && !isBusy);
    await page.keyboard.press("F9");
    await until(page, ({ world, isBusy }) => world.options.level === 0 && !isBusy);
    await page.keyboard.type("dnkroz");
    assert.equal(await ask(page, ({ world }) => world.game.godMode), true);
  });

  await chapter(test, "shows the tally, goes on, and makes an autosave", async () => {
    await finishLevel(page);
    assert.match(await page.locator("#menu").textContent() ?? "", /LANDING QUAY.*Par time\d:\d\d.*Next: PUMP HOUSE/);
    await choose(page, "Continue");
    assert.equal(await ask(page, ({ world }) => world.options.level), 1);
    assert.equal(new URL(page.url()).searchParams.get("level"), null);
    await page.waitForFunction("nextsector.saving.latest !== undefined");
    await page.keyboard.press("F3");
    await menuButton(page, /PUMP HOUSE Autosave/).waitFor();
  });

  await chapter(test, "shows an error as text", async () => {
    await page.goto(`${server.address}?map=<b>nowhere</b>`);
    await page.getByRole("alert").waitFor();
    assert.equal(
      await page.locator("#error-message").textContent(),
      "<b>nowhere</b>: no map of this name is in the mounted data",
    );
  });
});
