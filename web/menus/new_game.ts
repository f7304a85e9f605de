/** Choosing an episode or a map, and a skill. */
import { DEFAULT_OPTIONS } from "../../systems/options.ts";
import type { Game } from "../game.ts";
import type { Stop } from "../itinerary.ts";
import type { Page } from "./menus.ts";
import { caption, entry, item, note, subheading } from "./widgets.ts";
import { clockTime, episodeName, skillName, SKILLS } from "./words.ts";

export function skillPage(game: Game, stop: Stop, isRecorded: boolean = false): Page {
  return {
    title: "Skill",
    layout: "list",
    build: () =>
      SKILLS.map((skill) =>
        entry(
          skillName(game.library.data.program, skill),
          () => game.director.begin(stop, skill, { isRecorded }),
          undefined,
          skill === DEFAULT_OPTIONS.skill,
        )
      ),
  };
}

function mapItems(game: Game, stops: readonly Stop[], isRecorded: boolean): HTMLElement[] {
  return stops.map((stop) => {
    const remark = stop.level?.parSeconds ? `${stop.file} · par ${clockTime(stop.level.parSeconds)}` : stop.file;
    return item([caption(stop.title, remark)], () => game.menus.push(skillPage(game, stop, isRecorded)));
  });
}

function userMapPage(game: Game): Page {
  return {
    title: "User maps",
    layout: "sheet",
    build(): HTMLElement[] {
      const { userMaps } = game.library.itinerary;
      return userMaps.length > 0 ? mapItems(game, userMaps, false) : [note("Drop a MAP file on the page to play it.")];
    },
  };
}

/** Every map that can be played, by episode. */
export function levelPage(game: Game, isRecorded: boolean): Page {
  return {
    title: isRecorded ? "Record a demo" : "Levels",
    layout: "sheet",
    build(): HTMLElement[] {
      const { itinerary: { campaign, userMaps }, data: { program } } = game.library;
      const groups = Map.groupBy([...userMaps, ...campaign], ({ level }) => level?.volume);
      return [...groups].flatMap(([episode, stops]) => [
        subheading(episode === undefined ? "User maps" : episodeName(program, episode)),
        ...mapItems(game, stops, isRecorded),
      ]);
    },
  };
}

export function episodePage(game: Game): Page {
  return {
    title: "Episode",
    layout: "list",
    build(): HTMLElement[] {
      const { menus, library: { itinerary, data: { program } } } = game;
      const episodes = [...new Set(program.levels.map(({ volume }) => volume))].map((episode) => {
        const first = itinerary.at(episode), remark = first ? undefined : "Its maps are not in the data";
        return entry(episodeName(program, episode), first && (() => menus.push(skillPage(game, first))), remark);
      });
      return [
        ...episodes,
        entry("User maps", () => menus.push(userMapPage(game))),
        ...itinerary.campaign.length > 0 ? [entry("Pick a level", () => menus.push(levelPage(game, false)))] : [],
      ];
    },
  };
}
