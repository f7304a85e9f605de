/** Sends each file that the player hands over to its place: the saves, the demos or the mounted data. */
import { reportingErrors } from "../../engine/formats/files.ts";
import { readDemo } from "../../systems/demos/demo.ts";
import { isSave, loadWorld } from "../../systems/saves/mod.ts";
import type { Game } from "../game.ts";
import { dataPage } from "../menus/data.ts";
import { demosPage } from "../menus/demos.ts";
import type { Page } from "../menus/menus.ts";
import { loadPage } from "../menus/saves.ts";
import { complain, notify, showProgress } from "../notices.ts";
import { SAVE_EXTENSION, SlotKey } from "../storage/save_slots.ts";
import { askToKeepStorage } from "../storage/store.ts";
import { Title } from "../acts/title.ts";
import { type Offered, readOffered } from "./intake.ts";
import { type NamedBytes, sortIntoParcels } from "./parcels.ts";

function purposeOf({ name, bytes }: NamedBytes): "save" | "demo" | "data" {
  if (name.includes("/")) return "data";
  if (isSave(bytes) || name.toLowerCase().endsWith(SAVE_EXTENSION)) return "save";
  return /\.dmo$/i.test(name) ? "demo" : "data";
}

/** The whole save is checked, and it takes a new slot. If it cannot be stored, it can still be played. */
async function importSave(game: Game, { name, bytes }: NamedBytes): Promise<Page | undefined> {
  if (!reportingErrors(complain, () => loadWorld(game.library.data, bytes, { name, report: () => {} }))) return;
  try {
    await game.saving.slots.put(SlotKey.unused(), bytes, `${name} is here for this visit only`);
    notify(`Imported ${name}`);
  } catch (error) {
    game.saving.slots.holdForVisit(bytes);
    complain(error);
  }
  return loadPage(game);
}

async function importDemo(game: Game, { name, bytes }: NamedBytes): Promise<Page | undefined> {
  if (!reportingErrors(complain, () => readDemo(bytes, name))) return;
  if (await game.demos.add(name, bytes)) notify(`Imported ${name}`);
  return demosPage(game);
}

/** Call it when the mounts have changed. */
export function followData(game: Game): void {
  if (game.act instanceof Title) game.director.setTitleScene();
  else notify("The change takes effect with the next game that you start or load");
}

async function addData(game: Game, files: readonly NamedBytes[]): Promise<Page | undefined> {
  if ((await game.collection.add(sortIntoParcels(files))).length === 0) return;
  followData(game);
  return dataPage(game);
}

export function receiveFiles(game: Game, offered: Promise<Offered[]>): Promise<void> {
  game.pause();
  return game.task("Reading", async () => {
    const { data = [], save = [], demo = [] } = Object.groupBy(
      await readOffered(await offered, showProgress),
      purposeOf,
    );
    let page = await addData(game, data).catch(complain);
    for (const file of save) page = await importSave(game, file) ?? page;
    for (const file of demo) page = await importDemo(game, file) ?? page;
    if (!page) return;
    askToKeepStorage();
    if (game.act instanceof Title || game.playing) game.menus.branch(page);
  });
}
