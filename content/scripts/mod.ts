/** The CON files. Behaviour is in the .con files here; what repeats is written from tables. */
import { ARENAS, EPISODE } from "../levels/mod.ts";
import effects from "./effects.con" with { type: "text" };
import enemies from "./enemies.con" with { type: "text" };
import { frameScript } from "./frames.ts";
import game from "./game.con" with { type: "text" };
import machines from "./machines.con" with { type: "text" };
import { mortalScript } from "./mortal.ts";
import { definitions } from "./names.ts";
import { pickupScript } from "./pickups.ts";
import player from "./player.con" with { type: "text" };
import props from "./props.con" with { type: "text" };
import rules from "./rules.con" with { type: "text" };

function episodeScript(): string {
  return [
    `music 0 ${EPISODE[0].music} ${EPISODE[0].music}`,
    ...Object.entries({ BREAKWATER: EPISODE, ARENAS }).flatMap(([name, levels], volume) => [
      `definevolumename ${volume} ${name}`,
      ...levels.map(({ file, title, par }, level) =>
        `definelevelname ${volume} ${level} ${file} ${par} ${par} ${title}`
      ),
      `music ${volume + 1} ${levels.map(({ music }) => music).join(" ")}`,
    ]),
  ].join("\n");
}

export const SCRIPTS: Readonly<Record<string, () => string>> = {
  "GAME.CON": () => game,
  "DEFS.CON": definitions,
  "EPISODE.CON": episodeScript,
  "FRAMES.CON": frameScript,
  "RULES.CON": () => rules,
  "EFFECTS.CON": () => effects,
  "PICKUPS.CON": pickupScript,
  "PROPS.CON": () => props,
  "PLAYER.CON": () => player,
  "ENEMIES.CON": () => enemies,
  "MORTAL.CON": mortalScript,
  "MACHINES.CON": () => machines,
};
