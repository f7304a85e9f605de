/** The screen that follows a finished level. */
import { tallyOf } from "../../systems/tally.ts";
import type { Library } from "../data/library.ts";
import { make } from "../dom.ts";
import type { Game } from "../game.ts";
import type { Session } from "../session.ts";
import { lettering } from "./lettering.ts";
import { entry, note } from "./widgets.ts";
import { clockTime } from "./words.ts";

const BACKDROP = 3240;
const SECOND_EPISODE_BACKDROP = 3245;
/** It is one of the sounds, and not a song. */
const FANFARE = 249;

function figuresOf({ world }: Session): HTMLElement {
  const { level, seconds, kills, enemiesLeft, secrets, secretsMissed } = tallyOf(world);
  const timeOf = (seconds: number | undefined): string | undefined => seconds ? clockTime(seconds) : undefined;
  const figures = Object.entries({
    "Your time": clockTime(seconds),
    "Par time": timeOf(level?.parSeconds),
    "Designer's time": level?.designerSeconds === level?.parSeconds ? undefined : timeOf(level?.designerSeconds),
    "Enemies killed": kills,
    "Enemies left": enemiesLeft,
    "Secrets found": secrets,
    "Secrets missed": secretsMissed,
  }).filter(([, value]) => value !== undefined);
  return make(
    "dl",
    {},
    ...figures.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, lettering(`${value}`))]),
  );
}

export function showTally(game: Game, library: Library, session: Session, goOn: () => void): void {
  const { data, itinerary } = library, { stop, world } = session, next = itinerary.after(stop, world.game);
  const backdrop = world.options.episode === 1 ? SECOND_EPISODE_BACKDROP : BACKDROP;
  game.enter({ library }, stop.title);
  game.picture.showTiles(data, [[backdrop]], data.palette.colors, "backdrop");
  game.playSong();
  game.menus.open({
    title: stop.title,
    layout: "tally",
    build: () => [
      note(world.game.returnLevel !== 0 ? "Completed, by the secret exit" : "Completed"),
      figuresOf(session),
      entry("Continue", goOn, next && `Next: ${next.title}`),
    ],
    back: goOn,
  });
  game.audio.playSound(FANFARE);
}
