/** The title's menu. */
import { make } from "../dom.ts";
import type { Game } from "../game.ts";
import { dataPage } from "./data.ts";
import { demosPage } from "./demos.ts";
import type { Page } from "./menus.ts";
import { episodePage, skillPage } from "./new_game.ts";
import { optionsPage } from "./options.ts";
import { loadPage } from "./saves.ts";
import { entry } from "./widgets.ts";

export function titlePage(game: Game): Page {
  const { menus, saving } = game;
  return {
    layout: "title",
    async build(): Promise<(HTMLElement | false)[]> {
      const latest = (await saving.slots.list().catch(() => [])).find(({ info }) => info !== undefined);
      const { userMaps } = game.library.itinerary;
      return [
        latest !== undefined &&
        entry("Continue", () => saving.load(latest.bytes, latest.info!.title), latest.info!.title),
        userMaps.length === 1 &&
        entry("Play your map", () => menus.push(skillPage(game, userMaps[0])), userMaps[0].title),
        entry("New game", () => menus.push(episodePage(game))),
        entry("Load game", () => menus.push(loadPage(game))),
        entry("Demos", () => menus.push(demosPage(game))),
        entry("Map editor", () => game.task("Loading the editor", () => game.edit())),
        entry(
          "Multiplayer",
          () => game.task("Opening a room", async () => (await import("../net/mod.ts")).hostRoom(game)),
        ),
        entry("Game data", () => menus.push(dataPage(game))),
        entry("Options", () => menus.push(optionsPage(game))),
        make("footer", {}, "Drop a GRP, ZIP, MAP or game folder anywhere to play your own. Nothing is uploaded."),
      ];
    },
  };
}
