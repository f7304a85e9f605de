/** Starts the page: gathers the data, opens a renderer, and shows the title or the level that the address names. */
import { InputError } from "../engine/formats/input_error.ts";
import { DEFAULT_OPTIONS } from "../systems/options.ts";
import { Collection } from "./data/collection.ts";
import { element } from "./dom.ts";
import { Game } from "./game.ts";
import { complain, hideProgress, notify, showError } from "./notices.ts";
import { Screen } from "./screen.ts";
import { Session } from "./session.ts";
import { Settings } from "./storage/settings.ts";

/** For the browser's console. */
const globals = globalThis as { nextsector?: Game };

function chooseSkill(text: string | null): number {
  if (text === null) return DEFAULT_OPTIONS.skill;
  if (!/^[1-4]$/.test(text)) throw new InputError(`?skill=${text}`, "the skills are 1 to 4");
  return Number(text);
}

async function start(): Promise<void> {
  const parameters = new URLSearchParams(location.search), skill = chooseSkill(parameters.get("skill"));
  const settings = new Settings(() => localStorage, parameters, complain);
  const screen = new Screen(element("stage"), (reason) => {
    notify(`${reason}: drawing on the CPU`);
    globals.nextsector?.redraw();
  });
  const [collection] = await Promise.all([
    Collection.open(),
    parameters.get("renderer") !== "cpu" && screen.tryGpu(),
  ]);
  const { library } = collection, stop = library.itinerary.named(parameters);
  const session = stop && !parameters.has("room") ? await Session.start(library, stop, skill) : undefined;
  const game = new Game(collection, screen, settings);
  if (parameters.has("edit")) await game.edit(parameters.get("edit")!, parameters.get("draft"));
  else if (parameters.has("room")) await (await import("./net/mod.ts")).joinRoom(game, parameters);
  else await game.director.open(session);
  globals.nextsector = game;
  hideProgress();
}

addEventListener("error", (event) => event.error && showError(event.error));
addEventListener("unhandledrejection", (event) => complain(event.reason));
start().catch(showError);
