import assert from "node:assert/strict";
import { hasBrowser } from "../support/gates.ts";
import { ask, BROWSER_TEST, enter, launch, newPage, until, waitTics } from "../web/browser.ts";
import { startPlay } from "../web/play_process.ts";

Deno.test(
  "the lab panel holds, rewinds, inspects, overlays, times and edits",
  { ...BROWSER_TEST, ignore: !hasBrowser },
  async () => {
    await using server = await startPlay();
    await using browser = await launch({ webGpu: false });
    const page = await newPage(browser, { viewport: { width: 1100, height: 760 } }), panel = page.locator("#lab");
    const press = (name: string) => panel.getByRole("button", { name, exact: true }).click();
    const now = () => ask(page, ({ world, stateHash }) => ({ tic: world.game.tic, stateHash }));
    const inkOnGlass = () =>
      page.evaluate(async () => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const glass = document.getElementById("lab-glass") as HTMLCanvasElement;
        return glass.getContext("2d")!.getImageData(0, 0, glass.width, glass.height).data.filter((byte) => byte > 0)
          .length;
      });
    await enter(page, `${server.address}?level=1&renderer=cpu&scale=0.5`);
    assert.equal(await ask(page, ({ world }) => world.probe), undefined);
    await page.keyboard.press("Backquote");
    await panel.waitFor();

    const start = await now();
    await press("Forward a second");
    const later = await now();
    assert.equal(later.tic, start.tic + 30);
    await press("Back a tic");
    await panel.getByText(`tic ${later.tic - 1}`).waitFor();
    await panel.getByLabel("Timeline").fill(`${start.tic}`);
    assert.deepEqual(await now(), start);
    await press("Forward a second");
    assert.deepEqual(await now(), later);

    // The picture follows an edit that is made while the game is held.
    const x = await ask(page, ({ player }) => player.x);
    await until(page, ({ presenter }, x) => presenter.view!.x === x, x);
    await ask(page, ({ panel }, x) => void panel!.lab.place({ x }), x - 300);
    await until(page, ({ presenter }, x) => presenter.view!.x === x, x - 300);

    const pig = await ask(page, ({ panel }) => {
      const { lab } = panel!;
      lab.spawn("Trooper", { ahead: 2500, right: 200 });
      lab.compile("actor 0 1 hitradius 1500 1 2 3 4 killit enda").spawn(0, { ahead: 2500 });
      lab.arm("Shotgun").play(12, { fire: true });
      return lab.spawn("PigCop", { ahead: 3500, right: -300 }).id;
    });
    await panel.getByLabel("Id", { exact: true }).fill(`${pig}`);
    await panel.getByText("PigCop").first().waitFor();
    await panel.getByLabel("Health").fill("77");
    await panel.getByLabel("Health").press("Enter");
    assert.equal(await ask(page, ({ world }, id) => world.sprite.strength[id], pig), 77);
    await press("Forward a tic");
    for (const overlay of ["Rays", "Autoaim cone", "Blast bands"]) {
      const ink = await inkOnGlass();
      await panel.getByLabel(overlay).uncheck();
      assert(await inkOnGlass() < ink, overlay);
    }

    for (const title of ["Overlays", "System timings", "Scripts"]) {
      await panel.getByText(title, { exact: true })
        .click();
    }
    const source = panel.getByLabel("CON source");
    await source.fill("define RUNNINGSPEED 1000");
    await until(page, ({ world }) => world.settings.friction === 1000);
    await source.fill("define RUNNINGSPEED 2000\nactor 2000 5\n  kilit\nenda");
    await panel.getByText(/PANEL1.CON:3:3: 'kilit'/).waitFor();
    assert.equal(await source.evaluate((box) => box.style.getPropertyValue("--faulty-line")), "3");
    assert.equal(await ask(page, ({ world }) => world.settings.friction), 1000);

    await press("Play");
    await waitTics(page, 20);
    await press("Pause");
    assert.match((await panel.locator("pre").textContent())!, /^system +µs a tic +%\n\S.* \d+ +\d+/);
    await press("Close the laboratory");
    await waitTics(page, 3);
    assert(await panel.isHidden());
  },
);
