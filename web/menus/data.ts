/** The list of mounted data. */
import type { Mount } from "../data/collection.ts";
import { pick } from "../data/intake.ts";
import { followData } from "../data/receive.ts";
import type { Child } from "../dom.ts";
import type { Game } from "../game.ts";
import type { Page } from "./menus.ts";
import { skillPage } from "./new_game.ts";
import { button, caption, item, note, row, subheading } from "./widgets.ts";
import { sizeOf } from "./words.ts";

function mountItem(game: Game, mount: Mount, place: number): HTMLElement {
  const { collection, menus, library } = game, { name, description, files } = mount.record;
  const change = (work: () => Promise<void>) => (): Promise<void> =>
    game.task("Loading the game", async () => {
      await work();
      followData(game);
      menus.refresh();
    });
  const maps = library.itinerary.userMaps.filter(({ file }) => mount.files?.has(file));
  const size = sizeOf(files.reduce((sum, { bytes }) => sum + bytes.length, 0));
  const state = !mount.files ? " · cannot be read" : mount.isKept ? "" : " · for this visit only";
  return item(
    [caption(name, `${description} · ${size}${state}`)],
    undefined,
    maps.length === 1 && button("Play", () => menus.push(skillPage(game, maps[0])), `Play ${name}`),
    place > 0 && button("Move up", change(() => collection.lower(mount)), `Move up ${name}`),
    button("Remove", change(() => collection.remove(mount)), `Remove ${name}`),
  );
}

export function dataPage(game: Game): Page {
  return {
    title: "Game data",
    layout: "sheet",
    build(): Child[] {
      const { mounts, fault, depot } = game.collection, hostedCount = depot.mounted.names().length;
      return [
        note(
          "Drop a GRP, a ZIP, a game's folder, a map or a mod on the page. It stays in this browser; nothing is uploaded.",
        ),
        row(button("Add files", () => pick("files")), button("Add a folder", () => pick("folder"))),
        fault !== undefined && note(fault),
        subheading("In mount order: the last wins"),
        item([caption("Breakwater", "The built-in game")], undefined),
        hostedCount > 0 &&
        item([caption("Given with --data", `Files from the page's server: ${hostedCount}`)], undefined),
        ...mounts.map((mount, place) => mountItem(game, mount, place)),
      ];
    },
  };
}
