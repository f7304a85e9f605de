import assert from "node:assert/strict";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { writeGrp } from "../../engine/formats/grp.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { readDemo } from "../../systems/demos/demo.ts";
import { readSaveInfo } from "../../systems/saves/mod.ts";
import { hasBrowser } from "../support/gates.ts";
import { encode, ramp, twoRoomMap } from "../support/made_up_files.ts";
import { filmOf, plainFrame } from "../support/made_up_film.ts";
import {
  ask,
  BROWSER_TEST,
  chapter,
  choose,
  drop,
  exported,
  launch,
  menuButton,
  newPage,
  pause,
  until,
  waitForNotice,
  waitTics,
} from "./browser.ts";
import { startPlay, temporaryFolder } from "./play_process.ts";

const MARKUP = "<IMG SRC=X>";
const FILM = filmOf(Array.from({ length: 250 }, () => plainFrame(200)));

/** It replaces one of the built-in game's scripts. */
const EPISODES = `definevolumename 0 ${MARKUP}
definelevelname 1 0 QUAY.MAP 01:00 00:30 ${MARKUP} ONE
definelevelname 1 1 NOWHERE.MAP 01:00 00:30 MISSING
definelevelname 1 2 PUMPS.MAP 01:00 00:30 SECRET
definevolumename 1 ${MARKUP}
music 0 MISSING.MID
`;

/** The test holds the gamepad through `pad`. */
const GAMEPAD =
  `globalThis.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, pad];`;
const Pad = { A: 0, B: 1, RT: 7, Start: 9, Up: 12, Down: 13, Right: 15 };

const DENIAL = `const deny = { get() { throw new DOMException("Access is denied", "SecurityError"); } };
  Object.defineProperties(globalThis, { localStorage: deny, indexedDB: deny });`;

/** Runs in the page. These are the records of the first release, which every later one must open. */
function storeVersion1(texts: string[]) {
  const [save, demo, script] = texts.map((text) => Uint8Array.fromBase64(text));
  const files = [{ name: "OLD.CON", bytes: script }];
  const records = [
    ["mounts", "OLD.CON", 1, { name: "OLD.CON", isFolder: false, files, order: 9, description: "1 script" }],
    ["saves", "manual:1:old", 1, { bytes: save }],
    ["saves", "manual:2:new", 99, null],
    ["demos", "1:old.dmo", 1, { name: "old.dmo", date: 1, bytes: demo }],
  ] as const;
  return new Promise((resolve) => {
    const request = indexedDB.open("nextsector");
    request.onsuccess = () => {
      const transaction = request.result.transaction(["mounts", "saves", "demos"], "readwrite");
      for (const [store, key, version, value] of records) transaction.objectStore(store).put({ key, version, value });
      transaction.oncomplete = () => resolve(true);
    };
  });
}

async function pressOnPad(page: Page, ...buttons: number[]) {
  for (const button of buttons) {
    await until(page, (game) => !game.isBusy && !game.menus.isBuilding);
    await page.evaluate(`(async () => { for (const pressed of [true, false]) {
      pad.buttons[${button}].pressed = pressed;
      await new Promise(requestAnimationFrame);
    } })()`);
  }
}

async function visit(browser: Browser, address: string, script = "", options: BrowserContextOptions = {}) {
  const page = await newPage(browser, options);
  await page.addInitScript(script);
  await page.goto(address);
  await until(page, () => true);
  return Object.assign(page, { [Symbol.asyncDispose]: () => page.context().close() });
}

const assertShowsFilm = (page: Page) =>
  page.waitForFunction(
    `!picture.hidden && picture.getContext("2d").getImageData(9, 9, 1, 1).data.join() === "202,130,53,255"`,
  );

async function assertShowsAsText(page: Page, text: string) {
  await page.getByText(text).first().waitFor({ state: "attached" });
  assert.equal(await page.locator("img").count(), 0);
}

Deno.test("the front end", { ...BROWSER_TEST, ignore: !hasBrowser }, async (test) => {
  await using server = await startPlay();
  await using browser = await launch({ webGpu: false });
  const page = await visit(browser, server.address, GAMEPAD);
  let demo = new Uint8Array(), save = new Uint8Array();

  await chapter(test, "a gamepad alone changes an option, starts a game, plays and pauses", async () => {
    await menuButton(page, "New game").waitFor();
    await pressOnPad(page, Pad.Up, Pad.A, Pad.A, Pad.Right, Pad.B, Pad.B, Pad.Down, Pad.A, Pad.A, Pad.Up, Pad.A);
    await until(
      page,
      (game) =>
        game.playing !== undefined && game.world.game.tic > 30 && game.player.weaponRaise === 0 &&
        game.player.knuckles === 0 && game.player.weaponFrame === 0,
    );
    assert.deepEqual(await ask(page, ({ preferences, world }) => [preferences.fov, world.options.skill]), [95, 1]);
    await pressOnPad(page, Pad.RT);
    await until(page, ({ player }) => player.ammo[1] < 48);
    await page.evaluate("pad.axes = [0, -1, 0, 1]");
    await until(page, ({ player }) => Math.hypot(player.pushX, player.pushY) > 2550 && player.horizon < 90);
    await page.evaluate("pad.axes = [0, 0, 0, 0]");
    await pressOnPad(page, Pad.Start);
    await menuButton(page, "Resume").waitFor();
  });

  await chapter(test, "a refused save, demo or mod leaves the game and every setting as they were", async () => {
    await choose(page, "Save game");
    save = await exported(page, "Save to a file");
    const everything = () =>
      ask(
        page,
        ({ stateHash, preferences, world, collection }) =>
          JSON.stringify([stateHash, preferences, world.options, collection.mounts, localStorage]),
      );
    const before = await everything();
    await drop(page, { "cut.nxsave": save.slice(0, -9), "odd.dmo": ramp(800), "GAME.CON": encode("gamevar x 0 0") });
    for (const text of [/^cut.nxsave: /, /^odd.dmo: this is not a demo/, /^Nothing was added: GAME.CON.*gamevar/]) {
      await waitForNotice(page, text);
    }
    assert.equal(await everything(), before);
  });

  await chapter(
    test,
    "a save is reported only once it is committed, and an interrupted one loses nothing",
    async () => {
      await choose(page, "New save");
      await page.evaluate(`notices.replaceChildren(); globalThis.put = IDBObjectStore.prototype.put;
      void (IDBObjectStore.prototype.put = function (value) {
        return Object.assign(put.call(this, value), { onsuccess: () => this.transaction.abort() });
      })`);
      const dates = () => ask(page, async ({ saving }) => (await saving.slots.list()).map(({ info }) => info!.date));
      const before = await dates();
      await choose(page, "Save game", /Saved/, "Overwrite");
      await waitForNotice(page, "The game was not saved");
      assert.equal(await page.locator("#notices p").count(), 0);
      assert.deepEqual(await dates(), before);
      await page.evaluate("void (IDBObjectStore.prototype.put = put)");
      await choose(page, "Back");
    },
  );

  await chapter(test, "the keyboard works the menus, and a recorded demo ends as the game did", async () => {
    await choose(page, "Quit to title", /^Quit$/);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await choose(page, "Record a demo", "PUMP HOUSE", "FULL GALE");
    await page.keyboard.down("w");
    await waitTics(page, 20);
    await page.keyboard.up("w");
    await pause(page);
    const [tic, x, seed] = await ask(page, ({ world: { game }, player }) => [game.tic, player.x, game.seed]);
    await choose(page, "Stop recording");
    await waitForNotice(page, "PUMP HOUSE.dmo is now under Demos");
    await choose(page, "Quit to title", /^Quit$/, "Demos");
    demo = await exported(page, "Export");
    assert.equal(readDemo(demo).tics.length, tic);
    await choose(page, "PUMP HOUSE.dmo");
    await menuButton(page, "Again").waitFor();
    assert.deepEqual(await ask(page, ({ world, player }) => [player.x, world.game.seed]), [x, seed]);
    await page.keyboard.press("Escape");
  });

  await chapter(
    test,
    "a mod's film and demo open the game, and what is missing or damaged is passed over",
    async () => {
      const files = { "EPISODE.CON": encode(EPISODES), "LOGO.ANM": FILM, "CINEOV2.ANM": FILM };
      await drop(page, { [`${MARKUP}.zip`]: zipSync({ ...files, "DEMO1.DMO": ramp(800), "DEMO2.DMO": demo }) });
      await assertShowsAsText(page, `${MARKUP}.zip`);
      await page.reload();
      await assertShowsFilm(page);
      await choose(page, "Skip");
      await ask(page, ({ act }) => act.advance!(60));
      await until(page, ({ act }) => act.world !== undefined && act.world.game.tic > 2);
      assert.ok(await menuButton(page, "New game").isVisible());
    },
  );

  await chapter(
    test,
    "names from scripts and saves are text; a secret exit and an ending lead where they should",
    async () => {
      await choose(page, "New game");
      await assertShowsAsText(page, MARKUP);
      await choose(page, MARKUP, "FLAT CALM");
      await until(page, ({ saving }) => saving.latest !== undefined);
      await pause(page);
      await assertShowsAsText(page, `${MARKUP} ONE`);
      await choose(page, "Load game");
      await assertShowsAsText(page, `${MARKUP} ONE`);
      assert.equal(readSaveInfo(await exported(page, "Export")).title, `${MARKUP} ONE`);
      await choose(page, "Back", "Resume");
      await ask(page, ({ world, player }) => {
        world.game.secretLevel = 3;
        Object.assign(player, { takingSecretExit: true, fist: 41 });
      });
      await page.getByText("by the secret exit").waitFor();
      await assertShowsAsText(page, `${MARKUP} ONE`);
      await choose(page, /Next: SECRET/);
      await ask(page, ({ world, player }) => [world.game.episodeFinished, player.exitTics] = [true, 2]);
      await assertShowsFilm(page);
      await choose(page, "Skip", "Continue");
      await page.getByText("Designer's time").waitFor();
      await choose(page, "Continue");
      await menuButton(page, "New game").waitFor();
    },
  );

  await chapter(test, "a game's folder is dropped", async () => {
    using folder = temporaryFolder();
    const game = join(folder.path, "Store", "gameroot");
    Deno.mkdirSync(game, { recursive: true });
    Deno.writeFileSync(join(game, "duke3d.grp"), writeGrp([["MINE.MAP", writeMap(twoRoomMap())]]));
    Deno.writeFileSync(join(game, "game.exe"), new Uint8Array(1e6));
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [join(folder.path, "Store")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await devtools.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
    }
    await page.getByText("1 map · 1 KB").waitFor();
    await choose(page, "Move up Store");
    assert.deepEqual(await page.locator("#menu .item b").allTextContents(), ["Breakwater", "Store", `${MARKUP}.zip`]);
  });

  await chapter(test, "records of format version 1 open, and later ones are left alone", async () => {
    await page.evaluate(storeVersion1, [save, demo, encode("define OLD 1")].map((bytes) => bytes.toBase64()));
    await page.reload();
    await choose(page, "Skip");
    await waitForNotice(page, "Some saves are of a later release");
    const kept = await ask(page, async ({ library, saving, demos }) => [
      library.data.files.has("OLD.CON"),
      (await saving.slots.list()).find(({ key }) => key === "manual:1:old")?.info?.title,
      (await demos.list()).at(-1)?.name,
    ]);
    assert.deepEqual(kept, [true, "LANDING QUAY", "old.dmo"]);
  });

  await chapter(test, "full storage is said, and the data is used all the same", async () => {
    await page[Symbol.asyncDispose]();
    await using full = await visit(browser, server.address);
    const devtools = await full.context().newCDPSession(full);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.address).origin, quotaSize: 1 });
    await drop(full, { "EPISODE.CON": encode(EPISODES) });
    await waitForNotice(full, "EPISODE.CON is in use for this visit only: the browser's storage is full");
    await choose(full, "Back", "New game", MARKUP, "FLAT CALM");
    await waitForNotice(full, "There is no autosave: the browser's storage is full");
    await full.keyboard.press("F6");
    await waitForNotice(full, "The game was not saved: the browser's storage is full");
  });

  await chapter(test, "denied storage is said, and a phone still plays a save by touch", async () => {
    await using phone = await visit(browser, server.address, DENIAL, {
      hasTouch: true,
      viewport: { width: 560, height: 300 },
    });
    await drop(phone, { "mine.nxsave": save });
    await waitForNotice(phone, "mine.nxsave is here for this visit only: the browser denies this page storage");
    await ask(phone, (game) => game.prefer("bob", "0"));
    await waitForNotice(phone, "The options last for this visit only: the browser denies");
    await menuButton(phone, "LANDING QUAY").tap();
    await phone.getByRole("button", { name: "Fire" }).waitFor();

    const [angle, bullets] = await ask(phone, ({ player }) => [player.angle, player.ammo[1]]);
    const devtools = await phone.context().newCDPSession(phone);
    const thumbs = (type: "touchStart" | "touchMove" | "touchEnd", ...places: number[][]) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    await thumbs("touchStart", [100, 200], [300, 100]);
    await thumbs("touchMove", [100, 120], [340, 100]);
    await until(
      phone,
      ({ player }, was) => Math.hypot(player.pushX, player.pushY) > 2550 && player.angle !== was,
      angle,
    );
    await thumbs("touchEnd");
    await until(phone, ({ player }) => player.pushX === 0 && player.pushY === 0 && player.weaponFrame === 0);
    await phone.getByRole("button", { name: "Fire" }).tap();
    await until(phone, ({ player }, had) => player.ammo[1] < had, bullets);
    await phone.getByRole("button", { name: "Pause" }).tap();
    await menuButton(phone, "Save game").tap();
    await menuButton(phone, "New save").tap();
    await waitForNotice(phone, "The game was not saved: the browser denies this page storage");
  });
});
