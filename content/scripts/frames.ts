/** Writes each creature's actions: first frame from its own tile, frames, views, step and delay. */
import { CREATURES, DEATH_FRAMES, RIGGER_CROUCH_TILE, VIEWS, WALK_FRAMES } from "../creatures/roster.ts";
import { conName } from "./names.ts";

export function frameScript(): string {
  const actions = Object.entries(CREATURES).flatMap(([name, { tile, walk, attack, pain }]) =>
    Object.entries({
      STAND: `0 1 ${VIEWS}`,
      WALK: `${walk - tile} ${WALK_FRAMES} ${VIEWS} 1 ${name === "harbourmaster" ? 28 : 18}`,
      RUN: `${walk - tile} ${WALK_FRAMES} ${VIEWS} 1 10`,
      AIM: `${attack - tile} 1 ${VIEWS} 1 14`,
      STRIKE: `${attack + VIEWS - tile} 1 ${VIEWS} 1 14`,
      PAIN: `${pain - tile} 1 1 1 22`,
      DYING: `${pain + 1 - tile} ${DEATH_FRAMES} 1 1 12`,
      DEAD: `${pain + DEATH_FRAMES - tile} 1 1`,
      FROZEN: `0 1 ${VIEWS}`,
      SHRUNK: `${walk - tile} ${WALK_FRAMES} ${VIEWS} 1 8`,
      SWELLING: `${pain - tile} 1 1`,
    }).map(([action, frames]) => `action ${conName(name)}_${action} ${frames}`)
  );
  return [...actions, `action RIGGER_CROUCH ${RIGGER_CROUCH_TILE - CREATURES.rigger.tile} 1 ${VIEWS}`].join("\n");
}
