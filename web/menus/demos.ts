/** The list of demos. */
import { pick } from "../data/intake.ts";
import { download } from "../dom.ts";
import type { Game } from "../game.ts";
import type { KeptDemo } from "../storage/demo_shelf.ts";
import type { Page } from "./menus.ts";
import { levelPage } from "./new_game.ts";
import { button, caption, confirm, item, note, row } from "./widgets.ts";
import { dateOf, sizeOf } from "./words.ts";

export function demosPage(game: Game): Page {
  const { demos, menus, director } = game;
  function watch(name: string, read: Parameters<typeof director.watch>[1]): void {
    const start = (): Promise<void> => director.watch(name, read);
    if (game.playing) confirm(game, "Watch?", "The game in play will end.", "Watch", start);
    else start();
  }
  function keptItem(demo: KeptDemo): HTMLElement {
    const { name, date, bytes } = demo, remove = (): Promise<void> => demos.delete(demo).finally(() => menus.refresh());
    return item(
      [caption(name, `${dateOf(date)} · ${sizeOf(bytes.length)}`)],
      () => watch(name, () => bytes),
      button("Export", () => download(name, bytes)),
      button("Delete", () => confirm(game, "Delete?", `${name} will be gone for good.`, "Delete", remove)),
    );
  }
  const mountedItem = (name: string): HTMLElement =>
    item([caption(name, "Comes with the game's data")], () => watch(name, (library) => library.read(name)));
  return {
    title: "Demos",
    layout: "sheet",
    async build(): Promise<HTMLElement[]> {
      const items = [...(await demos.list()).map(keptItem), ...game.library.demoNames.map(mountedItem)];
      return [
        row(
          button("Record a demo", () => menus.push(levelPage(game, true))),
          button("Import a demo", () => pick("files")),
        ),
        ...items.length > 0 ? items : [note("There are no demos yet. Record one, or drop a DMO file on the page.")],
      ];
    },
  };
}
