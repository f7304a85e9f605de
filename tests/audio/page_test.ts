import assert from "node:assert/strict";
import { hasBrowser } from "../support/gates.ts";
import { ask, BROWSER_TEST, enter, launch, newPage, takePointer, until } from "../web/browser.ts";
import { startPlay } from "../web/play_process.ts";

const options = { ...BROWSER_TEST, ignore: !hasBrowser };

Deno.test("the built-in game has music from the first click, and a shot is heard", options, async () => {
  await using server = await startPlay();
  await using browser = await launch({ webGpu: false });
  const page = await newPage(browser);
  await enter(page, `${server.address}?renderer=cpu&level=1`);
  assert.deepEqual(await ask(page, ({ audio }) => audio.levels), { sound: 0, music: 0 });

  await takePointer(page);
  await until(page, ({ audio }) => audio.levels.music > 0.01);
  await ask(page, ({ audio }) => audio.setSwitches({ ambience: false }));
  await until(page, ({ audio }) => audio.levels.sound === 0);
  await page.mouse.down();
  await until(page, ({ audio }) => audio.levels.sound > 0.1);
  await page.mouse.up();

  await ask(page, ({ audio }) => audio.setVolumes({ sound: 0, music: 0 }));
  await until(page, ({ audio }) => audio.levels.sound === 0 && audio.levels.music === 0);
});
