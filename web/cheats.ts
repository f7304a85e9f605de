/** Enters cheats, and does the part of them that is not the simulation's. */
import { CheatQuote, type CheatRequest, enterCheat } from "../systems/cheats/mod.ts";
import type { Game } from "./game.ts";
import { notify } from "./notices.ts";

function grant(game: Game, request: CheatRequest): void {
  const { director, viewport: { settings }, world: { options, program } } = game;
  if (request.kind === "warp") {
    const stop = game.library.itinerary.at(request.episode, request.level);
    if (stop) director.begin(stop, options.skill);
    else notify("The map of that level is not in the mounted data");
  } else if (request.kind === "skill") director.restart(request.skill);
  else if (request.kind === "view") settings.chase = !settings.chase;
  else if (request.kind === "map") {
    settings.wholeMap = !settings.wholeMap;
    notify(program.quotes[settings.wholeMap ? CheatQuote.MapOn : CheatQuote.MapOff] ?? "The automap has changed");
  } else game.readout.toggle(request.kind);
}

export function cheat(game: Game, code: string): void {
  const { refusal, request } = enterCheat(game.world, code, game.playing?.isRecording);
  if (refusal) notify(refusal);
  if (request) grant(game, request);
  game.redraw();
}
