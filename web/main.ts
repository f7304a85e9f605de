/** Starts the page: fetches the data, opens a renderer, and plays the level that the address names. */
import { InputError } from "../engine/formats/input_error.ts";
import { DEFAULT_OPTIONS } from "../systems/options.ts";
import { Game } from "./game.ts";
import { Itinerary } from "./itinerary.ts";
import { element, notify, showError } from "./notices.ts";
import { loadPreferences } from "./preference_store.ts";
import { Screen } from "./screen.ts";
import { fetchCatalogue, fetchGameData, fetchMap } from "./server_data.ts";
import { Session } from "./session.ts";

declare global {
  var nextsector: Game | undefined;
}

function chooseSkill(text: string | null): number {
  if (text === null) return DEFAULT_OPTIONS.skill;
  if (!/^[1-4]$/.test(text)) throw new InputError(`?skill=${text}`, "the skills are 1 to 4");
  return Number(text);
}

async function startSession(parameters: URLSearchParams): Promise<Session> {
  const report = console.warn, skill = chooseSkill(parameters.get("skill"));
  const catalogue = await fetchCatalogue(), data = await fetchGameData(catalogue, report);
  const itinerary = new Itinerary(data.program.levels, catalogue);
  return Session.start({ data, itinerary, skill, report, fetchMap }, itinerary.first(parameters));
}

async function start(): Promise<void> {
  const parameters = new URLSearchParams(location.search), preferences = loadPreferences(notify);
  const screen = new Screen(element("stage"), (reason) => {
    notify(`${reason}: drawing on the CPU`);
    globalThis.nextsector?.redraw();
  });
  const [session] = await Promise.all([
    startSession(parameters),
    parameters.get("renderer") !== "cpu" && screen.tryGpu(),
  ]);
  globalThis.nextsector = new Game(session, screen, preferences);
}

addEventListener("error", (event) => event.error && showError(event.error));
start().catch(showError);
