/** The menus of a level in play. */
import { tallyOf } from "../../systems/tally.ts";
import type { Playing } from "../acts/playing.ts";
import { cheat } from "../cheats.ts";
import type { Game } from "../game.ts";
import type { Page } from "./menus.ts";
import { optionsPage } from "./options.ts";
import { loadPage, savePage } from "./saves.ts";
import { caption, confirm, entry, item, note } from "./widgets.ts";
import { clockTime, skillName } from "./words.ts";

const PROGRESS_LOST = "What you have done since the last save will be lost.";

/** For those with no keyboard to type them on. */
const CHEAT_CODES: Readonly<Record<string, string>> = {
  dnkroz: "No harm, on or off",
  dnstuff: "Every weapon, item and key",
  dnclip: "Walk through walls, on or off",
  dnunlock: "Work every door",
  dnshowmap: "The whole automap, on or off",
  dnmonsters: "Hide the monsters, or bring them back",
  dncoords: "Show the position",
  dnrate: "Show the frame rate",
};

function cheatPage(game: Game): Page {
  const choose = (code: string): void => {
    game.resume();
    cheat(game, code);
  };
  return {
    title: "Cheats",
    layout: "sheet",
    build: () => Object.entries(CHEAT_CODES).map(([code, effect]) => item([caption(effect, code)], () => choose(code))),
  };
}

function progressOf({ world, session }: Playing): string {
  const { kills, secrets, seconds } = tallyOf(world), { enemyCount, secretCount } = world.game;
  return `${session.stop.title} · ${skillName(world.program, world.options.skill)}\n` +
    `Kills ${kills}/${enemyCount} · Secrets ${secrets}/${secretCount} · ${clockTime(seconds)}`;
}

export function pausePage(game: Game, playing: Playing): Page {
  const { menus, director } = game;
  const stopRecording = (): void => {
    playing.endRecording();
    menus.refresh();
  };
  return {
    title: "Paused",
    layout: "list",
    build: () => [
      note(progressOf(playing)),
      entry("Resume", () => game.resume()),
      playing.isRecording && entry("Stop recording", stopRecording),
      entry("Save game", playing.isDead ? undefined : () => menus.push(savePage(game))),
      entry("Load game", () => menus.push(loadPage(game))),
      entry("Options", () => menus.push(optionsPage(game))),
      !playing.isRecording && entry("Cheats", () => menus.push(cheatPage(game))),
      game.editor?.isOnTrial === true && entry("Back to the editor", () => game.edit()),
      entry("Laboratory", () => game.toggleLab()),
      entry("Restart level", () => confirm(game, "Restart?", PROGRESS_LOST, "Restart", () => director.restart())),
      entry("Quit to title", () => confirm(game, "Quit?", PROGRESS_LOST, "Quit", () => director.showTitle())),
    ],
    back: () => game.resume(),
    intercept(code: string): boolean {
      const isPauseKey = game.inputs.keymap.actionOf(code)?.name === "pause";
      if (isPauseKey) game.resume();
      return isPauseKey;
    },
  };
}

export function deathPage(game: Game): Page {
  const { menus, director, saving } = game, { latest } = saving;
  return {
    title: "You died",
    layout: "list",
    build: () => [
      latest !== undefined && entry("Load last save", () => saving.load(latest, "The last save")),
      entry("Restart level", () => director.restart(), "With the pistol alone"),
      entry("Load game", () => menus.push(loadPage(game))),
      entry("Quit to title", () => director.showTitle()),
    ],
  };
}
