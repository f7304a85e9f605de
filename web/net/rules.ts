/** The host's choices. */
import type { Rules } from "../../systems/net/protocol/setup.ts";
import type { Library } from "../data/library.ts";
import type { Stop } from "../itinerary.ts";
import { chooser, row } from "../menus/widgets.ts";
import { skillName, SKILLS } from "../menus/words.ts";

export type Draft = { -readonly [Name in keyof Rules]: Rules[Name] };

/** What the rules call a stop. */
export function levelNameOf({ data }: Library, { level, file }: Stop): Rules["level"] {
  return level ? data.program.levels.indexOf(level) + 1 : file;
}

function limits(unit: string, ...values: number[]): Map<number, string> {
  return new Map([...values.map((value) => [value, `${value} ${unit}`] as const), [0, "None"]]);
}

export function ruleRows(library: Library, draft: Draft): HTMLElement[] {
  const { itinerary: { campaign, userMaps }, data: { program } } = library;
  const choose = <Name extends keyof Rules>(
    label: string,
    name: Name,
    choices: Map<Rules[Name], string>,
  ): HTMLElement =>
    row(chooser<Rules[Name]>(label, choices, () => draft[name], (value) => Object.assign(draft, { [name]: value })));
  return [
    choose("Mode", "mode", new Map([["coop", "Co-op"], ["deathmatch", "Deathmatch"]])),
    choose(
      "Level",
      "level",
      new Map([...campaign, ...userMaps].map((stop) => [levelNameOf(library, stop), stop.title])),
    ),
    choose("Skill", "skill", new Map(SKILLS.map((skill) => [skill, skillName(program, skill)]))),
    choose("Deathmatch frag limit", "fragLimit", limits("frags", 5, 10, 20, 50)),
    choose("Deathmatch time limit", "minutes", limits("minutes", 5, 10, 20, 30)),
  ];
}
