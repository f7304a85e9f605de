import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { findProblems } from "../../engine/edit/mod.ts";
import { readMap, writeMap } from "../../engine/formats/map.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { hasBrowser, hasReference, referenceFiles, referencePath } from "../support/gates.ts";
import { twoRoomMap } from "../support/made_up_files.ts";
import { ask, BROWSER_TEST, chapter, choose, launch, newPage, until, waitTics } from "../web/browser.ts";
import { startPlay, temporaryFolder } from "../web/play_process.ts";

const WINDOW = { viewport: { width: 1280, height: 760 } };

function mapper(current: () => Page) {
  const button = (name: string | RegExp) =>
    current().locator("#editor").getByRole("button", { name, exact: true }).first();
  async function point(x: number, y: number) {
    const { x: left, y: top } = (await current().locator("#editor-plan").boundingBox())!;
    const column = await ask(current(), ({ editor }, x) => editor!.plan.picture.column(x), x);
    await current().mouse.move(
      left + column,
      top + await ask(current(), ({ editor }, y) => editor!.plan.picture.row(y), y),
    );
  }
  async function click(...spots: [number, number][]) {
    for (const spot of spots) {
      await point(...spot);
      await current().mouse.down();
      await current().mouse.up();
    }
  }
  async function takeTile(opener: string, search: string, name: RegExp) {
    await button(opener).click();
    await current().getByLabel("Search tiles").fill(search);
    await button(name).click();
  }
  async function set(field: string, value: number) {
    await current().evaluate("new Promise(requestAnimationFrame)");
    await current().getByLabel(field, { exact: true }).fill(`${value}`);
    await current().keyboard.press("Enter");
  }
  async function save() {
    const [download] = await Promise.all([current().waitForEvent("download"), current().keyboard.press("Control+s")]);
    return Deno.readFileSync(await download.path());
  }
  async function open(name: string, bytes: Uint8Array) {
    const { Buffer } = await import("node:buffer");
    await current().locator("#editor input[type=file]").setInputFiles({
      name,
      mimeType: "",
      buffer: Buffer.from(bytes),
    });
    await current().locator("#editor-status").getByText(`${name}, version`).waitFor();
  }
  /** Set NEXTSECTOR_SHOTS to a folder to look at the steps. */
  async function shoot(name: string) {
    const folder = Deno.env.get("NEXTSECTOR_SHOTS");
    if (folder) await current().screenshot({ path: join(folder, `${name}.png`) });
  }
  const room = (left: number, top: number, right: number, bottom: number) =>
    click([left, top], [right, top], [right, bottom], [left, bottom], [left, top]);
  return { button, point, click, room, takeTile, set, save, open, shoot };
}

Deno.test(
  "a mapper draws a level, plays it, saves it and opens it",
  { ...BROWSER_TEST, ignore: !hasBrowser },
  async (t) => {
    await using server = await startPlay();
    await using browser = await launch({ webGpu: false });
    const context = await browser.newContext(WINDOW);
    let page = await context.newPage(), saved = new Uint8Array();
    const { button, point, click, room, takeTile, set, save, open, shoot } = mapper(() => page);
    const status = (text: string) => page.locator("#editor-status").getByText(text).waitFor();

    await chapter(t, "two rooms and a door between them", async () => {
      await page.goto(`${server.address}?renderer=cpu&scale=0.3`);
      await until(page, (game) => game.menus.isOpen && !game.menus.isBuilding);
      await choose(page, "Map editor");
      await room(-5120, -2048, 1024, 2048);
      await room(1536, -2048, 6144, 2048);
      await room(1024, -768, 1536, 768);
      await page.getByLabel("What it does").selectOption({ label: "ceiling door" });
      await set("ceiling z", 0);
      await status("3 sectors, 16 walls");
    });

    await chapter(t, "a switch, its activator and an enemy", async () => {
      await takeTile("Tiles", "activator", /^2 activator/);
      await click([1280, 0]);
      await set("lotag", 7);
      await takeTile("Tiles", "light switch", /^134 /);
      await click([900, 1280]);
      await set("lotag", 8);
      await button(/switch on channel 8, which works nothing/).waitFor();
      await set("lotag", 7);
      await page.getByText("No problems").waitFor();
      await takeTile("Tiles", "deckhand", new RegExp(`^${Tile.Trooper} `));
      await click([4096, 0]);
    });

    await chapter(t, "picking in the 3D view, and dragging on the plan", async () => {
      await button("Select").click();
      await point(-2560, 0);
      await page.keyboard.press("c");
      const { width, height } = (await page.locator("#editor-eye").boundingBox())!;
      const pick = (x: number, y: number) => page.locator("#editor-eye").click({ position: { x, y } });
      await pick(width / 2, height - 5);
      assert.deepEqual(await ask(page, ({ editor }) => [editor!.subject, editor!.surface]), [["sector", [0]], "floor"]);
      await pick(width / 2, height / 2);
      assert.equal(await ask(page, ({ editor }) => editor!.map.wall.nextSector[editor!.choice.wall[0]]), 2);
      await takeTile("Browse for the tile", "door", /^\d+ red door/);
      await point(6144, 2048);
      await page.mouse.down();
      await point(6650, 3080);
      await page.mouse.up();
      const hasCorner = () => ask(page, ({ editor }) => editor!.map.wall.y[editor!.map.wall.x.indexOf(6656)] === 3072);
      assert.ok(await hasCorner());
      await page.keyboard.press("Control+z");
      assert.ok(!await hasCorner());
      await button("Redo").click();
      assert.ok(await hasCorner());
      await click([1280, -400]);
      await shoot("drawn");
    });

    await chapter(t, "the switch opens the door in play", async () => {
      await point(512, 1280);
      await page.keyboard.press("F4");
      await until(page, (game) => game.playing !== undefined);
      await waitTics(page, 20);
      assert.deepEqual(await ask(page, ({ world }) => [world.game.enemyCount, world.sector.ceilingZ[2]]), [1, 0]);
      await page.keyboard.press("e");
      await until(page, ({ world }) => world.sector.ceilingZ[2] < -20000);
      await shoot("played");
      await page.keyboard.press("F4");
      await status("unsaved, draft kept");
    });

    await chapter(t, "the work outlives a reload, and a crash", async () => {
      const tables = () => ask(page, ({ editor }) => JSON.parse(JSON.stringify(editor!.map))),
        before = await tables();
      await page.reload();
      await until(page, ({ editor }) => editor?.map.sectorCount === 3);
      assert.deepEqual(await tables(), before);
      await button("Start").click();
      await click([-1024, 512]);
      await until(page, ({ editor }) => !editor!.filing.keeper.isBehind);
      const moved = await tables(), debug = await context.newCDPSession(page), crash = page.waitForEvent("crash");
      assert.notDeepEqual(moved, before);
      debug.send("Page.crash").catch(() => {});
      await crash;
      page = await context.newPage();
      await page.goto(`${server.address}?edit&renderer=cpu`);
      await until(page, ({ editor }) => editor?.map.sectorCount === 3);
      assert.deepEqual(await tables(), moved);
    });

    await chapter(t, "the file holds it all, and opens again", async () => {
      saved = await save();
      const map = readMap(saved, "saved");
      assert.deepEqual(findProblems(map), []);
      assert.deepEqual([...map.sector.lotag], [0, 0, SectorTag.CeilingDoor]);
      assert.deepEqual([...map.sprite.tile], [Tile.Activator, Tile.LightSwitch, Tile.Trooper]);
      await open("again.map", saved);
      assert.deepEqual(await save(), saved);
    });

    await chapter(t, "splitting, joining, corners, many at once, the clipboard, and undoing it all", async () => {
      await button("Draw").click();
      await click([-3072, -2048], [-3072, 2048]);
      await page.keyboard.press("Enter");
      await status("4 sectors, 20 walls");
      await button("Select").click();
      await click([-4096, 0]);
      await page.keyboard.down("Shift");
      await click([-2048, -1024]);
      await page.keyboard.up("Shift");
      await button("Join").click();
      await status("3 sectors, 18 walls");
      await click([-3072, 2048]);
      await page.keyboard.press("Delete");
      await status("17 walls");
      await button("Point").click();
      await click([-5120, 0]);
      await status("18 walls");
      await button("Select").click();
      await point(1300, -3000);
      await page.mouse.down();
      await point(7000, 3500);
      await page.mouse.up();
      await page.keyboard.press("Control+c");
      await point(-4096, -8192);
      await page.keyboard.press("Control+v");
      await status("4 sectors, 24 walls, 4 sprites");
      await button("Delete").click();
      await status("3 sectors, 18 walls, 3 sprites");
      while (await ask(page, ({ editor }) => editor!.history.canUndo)) await page.keyboard.press("Control+z");
      assert.deepEqual(await save(), saved);
    });

    await chapter(t, "a built-in level opens, and so does a file named to `deno task edit`", async () => {
      await page.getByLabel("Open", { exact: true }).selectOption({
        label: await ask(page, (game) => game.library.itinerary.campaign[0].title),
      });
      await until(page, ({ editor }) => editor!.map.sectorCount > 50);
      await page.locator("#editor-eye").click({ position: { x: 100, y: 170 } });
      await shoot("built-in");
      await button("Tiles").click();
      await shoot("tiles");
      using folder = temporaryFolder();
      Deno.writeFileSync(join(folder.path, "my level.map"), saved);
      await using editing = await startPlay([join(folder.path, "my level.map")], {}, "edit");
      await page.goto(editing.address);
      await status("MY LEVEL.MAP");
      assert.deepEqual(await save(), saved);
    });
  },
);

Deno.test(
  "heights, shades, flags, slopes and heightmaps are edited, and nothing else changes",
  { ...BROWSER_TEST, ignore: !hasBrowser },
  async () => {
    await using server = await startPlay();
    await using browser = await launch({ webGpu: false });
    const page = await newPage(browser, WINDOW), { button, click, set, open, save } = mapper(() => page);
    await page.goto(`${server.address}?edit&renderer=cpu`);
    await until(page, ({ editor }) => editor !== undefined);
    for (const [version, field] of [[7, "floor slope"], [5, "floor heightmap"]] as const) {
      const map = twoRoomMap(version);
      await open(`rooms${version}.map`, writeMap(map));
      await button("Select").click();
      await click([7000, 1000]);
      for (const key of ["PageUp", "PageUp", "PageDown", "-", "-", "-", "="]) await page.keyboard.press(key);
      await set(field, 300);
      await page.getByRole("group", { name: "ceiling flags" }).getByLabel("sky").check();
      map.sector.floorZ[1] = -1024;
      map.sector.floorShade[1] = 2;
      map.sector.floorSlope[1] = 300;
      map.sector.floorFlags[1] = SurfaceFlag.Sloped;
      map.sector.ceilingFlags[1] = SurfaceFlag.Sky;
      assert.deepEqual(await save(), writeMap(map));
    }
    page.once("dialog", (dialog) => dialog.accept());
    await button("Discard").click();
    await page.locator("#editor-status").getByText("NEW.MAP").waitFor();
  },
);

Deno.test(
  "reference maps leave the page as they came",
  { ...BROWSER_TEST, ignore: !hasBrowser || !hasReference },
  async () => {
    await using server = await startPlay();
    await using browser = await launch({ webGpu: false });
    const page = await newPage(browser, { viewport: { width: 800, height: 500 } }), { open, save } = mapper(() => page);
    await page.goto(`${server.address}?edit&renderer=cpu`);
    await until(page, ({ editor }) => editor !== undefined);
    for (const folder of ["lameduke", "maps", "odd-maps", "large-maps", "kenbuild"]) {
      for (const name of referenceFiles(folder).filter((name) => /\.map$/i.test(name))) {
        const bytes = Deno.readFileSync(referencePath(folder, name));
        // Chromium drops downloads that come more than ten to a second.
        await Promise.all([open(`${folder}-${name}`, bytes), page.waitForTimeout(120)]);
        assert.deepEqual(await save(), bytes, name);
      }
    }
  },
);
