/** What a player waits for in Chromium, on a small map and on the largest. Playwright needs every permission. */
import type { Page } from "playwright-core";
import { launch, newPage, until } from "../web/browser.ts";
import { startPlay, temporaryFolder } from "../web/play_process.ts";
import { referencePath } from "../support/gates.ts";
import { bigGrp } from "./big_inputs.ts";

const MAPS = ["pmt", "RochIsle"];

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** From the call to its end, by the page's own clock. */
const timedInPage = (page: Page, call: string) =>
  page.evaluate<number>(
    `(async () => { const start = performance.now(); await ${call}; return performance.now() - start })()`,
  );

async function measure(page: Page, address: string) {
  const open = async () => {
    await page.goto(address);
    await until(page, ({ frames }) => frames > 0);
  };
  return {
    "Address to first frame": await timed(open),
    "Quicksave": await timedInPage(page, "nextsector.saving.save('quick')"),
    "Quickload": await timedInPage(page, "nextsector.saving.loadQuicksave()"),
    "Open the lab panel": await timedInPage(page, "nextsector.toggleLab()"),
    "Open the map in the editor": await timedInPage(page, "nextsector.edit(nextsector.world.map.name)"),
  };
}

async function run() {
  using folder = temporaryFolder();
  const grp = `${folder.path}/BIG.GRP`;
  Deno.writeFileSync(grp, bigGrp(45e6));
  await using server = await startPlay(["--data", grp, "--data", referencePath("large-maps")]);
  await using browser = await launch({ webGpu: false });
  const columns: Record<string, number>[] = [];
  // The first visit warms the server's cache and the browser, and is not shown.
  for (const map of [MAPS[0], ...MAPS]) {
    await using page = await newPage(browser, { viewport: { width: 640, height: 360 } });
    columns.push(await measure(page, `${server.address}?map=${map}`));
  }
  console.log("The page with a 45 MB GRP, ms".padEnd(30), ...MAPS.map((map) => map.padStart(9)));
  for (const name in columns[0]) {
    console.log(name.padEnd(30), ...columns.slice(1).map((column) => column[name].toFixed(0).padStart(9)));
  }
}

await run();
