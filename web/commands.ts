/** What the keys do that are the page's own, and not the player's. */
import type { Game } from "./game.ts";
import type { Command } from "./input/actions.ts";
import { loadPage, savePage } from "./menus/saves.ts";
import type { Page } from "./menus/menus.ts";
import { STATUS_BARS } from "./preferences.ts";
import { SlotKey } from "./storage/save_slots.ts";

/** Zooms the automap if it is open, and otherwise changes the status bar. */
function enlarge(game: Game, steps: number): void {
  const { viewport, preferences: { bar } } = game;
  if (viewport.settings.automap !== "off") viewport.zoomAutomap(steps);
  else game.prefer("bar", STATUS_BARS[STATUS_BARS.indexOf(bar) + steps] ?? bar);
}

function pauseAt(game: Game, page: Page): void {
  game.pause();
  game.menus.push(page);
}

const COMMANDS: Readonly<Record<Command, (game: Game) => unknown>> = {
  automap: ({ viewport }) => viewport.cycleAutomap(),
  chase: ({ viewport: { settings } }) => settings.chase = !settings.chase,
  crosshair: (game) => game.prefer("crosshair", String(!game.preferences.crosshair)),
  larger: (game) => enlarge(game, 1),
  smaller: (game) => enlarge(game, -1),
  lab: (game) => game.toggleLab(),
  pause: (game) => game.pause(),
  saveMenu: (game) => pauseAt(game, savePage(game)),
  loadMenu: (game) => pauseAt(game, loadPage(game)),
  quickSave: ({ saving }) => saving.save(SlotKey.Quick),
  quickLoad: ({ saving }) => saving.loadQuicksave(),
};

const ONLY_ALONE: readonly Command[] = ["lab", "saveMenu", "loadMenu", "quickSave", "quickLoad"];

export function obey(game: Game, command: Command): void {
  if (!game.act.shared || !ONLY_ALONE.includes(command)) COMMANDS[command](game);
}
