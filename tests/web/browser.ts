/** Chromium, and questions to ask of the page in it. Everything waits for a condition, never for a time. */
import assert from "node:assert/strict";
import { decode } from "fast-png";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { Game } from "../../web/game.ts";
import { chromiumPath } from "../support/gates.ts";

const WEBGPU_FLAGS = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
];
const PATIENCE_MS = 60_000;

/** Playwright keeps timers and pipes of its own. */
export const BROWSER_TEST = { sanitizeOps: false, sanitizeResources: false };

export async function launch({ webGpu }: { webGpu: boolean }) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: chromiumPath, args: webGpu ? WEBGPU_FLAGS : [] });
}

export async function newPage(browser: Browser, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 400, height: 240 }, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  return page;
}

/** Runs a function of the game in the page. It travels as text, so values reach it only through `given`. */
export function ask<Result>(page: Page, question: (game: Game, given: number) => Result, given = 0): Promise<Result> {
  return page.evaluate(`(${question})(nextsector, ${given})`);
}

/** Fails at once if the page shows an error. */
export async function until(page: Page, condition: (game: Game, given: number) => boolean, given = 0) {
  const isMet = `globalThis.nextsector && (${condition})(nextsector, ${given})`;
  await page.waitForFunction(`!document.getElementById("error").hidden || ${isMet}`, null, { polling: 20 });
  assert.equal(await page.locator("#error-message").textContent(), "");
}

export async function waitTics(page: Page, tics: number) {
  await until(page, ({ world }, tic) => world.game.tic >= tic, await ask(page, ({ world }) => world.game.tic) + tics);
}

/** Opens a level, and waits until the view has swung in and the pistol is up. */
export async function enter(page: Page, address: string) {
  await page.goto(address);
  await until(
    page,
    ({ player, frames }) =>
      frames > 0 && Math.abs(player.glance) < 4 && player.weaponRaise === 0 && player.knuckles === 0,
  );
}

export async function takePointer(page: Page) {
  await page.mouse.click(200, 120);
  await page.waitForFunction("document.pointerLockElement !== null");
}

/** What is on the screen, as one number for each pixel's colour, with the page's own words left out. */
export async function picture(page: Page) {
  await until(page, ({ frames }, seen) => frames > seen + 2, await ask(page, ({ frames }) => frames));
  await page.evaluate(`for (const id of ["hint", "notices"]) document.getElementById(id).style.opacity = 0`);
  const { data, channels, width, height } = decode(await page.screenshot());
  return Array.from({ length: width * height }, (_, pixel) => {
    const at = pixel * channels;
    return data[at] << 16 | data[at + 1] << 8 | data[at + 2];
  });
}

export function assertShowsLevel(pixels: number[]) {
  assert.ok(new Set(pixels).size > 30, `only ${new Set(pixels).size} colours`);
  assert.ok(pixels.filter((colour) => colour === 0).length < pixels.length / 3, "the picture is largely black");
}

export const shareChanged = (one: number[], other: number[]) =>
  one.filter((colour, pixel) => colour !== other[pixel]).length / one.length;

export const menuButton = (page: Page, name: string | RegExp) =>
  page.locator("#menu").getByRole("button", { name }).first();

/** Clicks its way through the menus. */
export async function choose(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) {
    const button = await menuButton(page, name).elementHandle();
    await button!.click();
    // A click that opens another page has taken effect once this one is gone.
    await button!.waitForElementState("hidden");
    await until(page, (game) => !game.isBusy && !game.menus.isBuilding);
  }
}

/** The notice is then dismissed, since in so small a window it would cover the menu. */
export async function waitForNotice(page: Page, text: string | RegExp) {
  await page.locator("#notices").getByText(text).first().dispatchEvent("click");
}

/** A step that the later ones build on. If it fails they are not tried, since each would only time out. */
export async function chapter(test: Deno.TestContext, name: string, work: () => void | Promise<void>) {
  assert.ok(await test.step(name, work), `stopped at: ${name}`);
}

export async function pause(page: Page) {
  await page.keyboard.press("p");
  await menuButton(page, "Resume").waitFor();
}

export async function finishLevel(page: Page) {
  await ask(page, ({ player }) => player.exitTics = 2);
  await page.getByText("Your time").waitFor();
}

/** Drops files on the page, and waits until it has dealt with them. */
export async function drop(page: Page, files: Record<string, Uint8Array>) {
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(text)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files).map(([name, bytes]) => [name, bytes.toBase64()]));
  await until(page, (game) => !game.isBusy && !game.menus.isBuilding);
}

/** Clicks a button that downloads a file, and gives the file. */
export async function exported(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), menuButton(page, name).click()]);
  return Deno.readFileSync(await download.path());
}

/** Does something while the game's clock stands still, so that no tic passes. */
export async function withoutTics<Result>(page: Page, work: () => Promise<Result>) {
  await page.evaluate(`globalThis.realFrames ??= requestAnimationFrame.bind(globalThis);
    requestAnimationFrame = (callback) => realFrames(() => callback(0));
    new Promise((resolve) => realFrames(() => realFrames(resolve)))`);
  try {
    return await work();
  } finally {
    await page.evaluate("void (requestAnimationFrame = realFrames)");
  }
}
