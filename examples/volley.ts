/**
 * A wall of 1,000 projectiles, fired in one tic at a row of monsters. It once stalled a Doom engine for seconds.
 *
 *     deno run examples/volley.ts
 */
import { type Entity, Lab, type LabOptions, Tile } from "../mod.ts";

export const VOLLEY_SIZE = 1000;
const TARGETS = 20;
const TARGET_HEALTH = 30000;
const WALL_WIDTH = 8000;

/** Targets that stand shoulder to shoulder and do nothing, so that they stay up for the whole volley. */
export function firingRange(options: LabOptions = {}): Lab {
  const lab = Lab.room({ size: 12288 }, options)
    .compile(`actor ${Tile.PigCop} ${TARGET_HEALTH} ifhitweapon nullop enda`);
  for (let place = 0; place < TARGETS; place++) {
    lab.spawn("PigCop", { ahead: 8192, right: ((place + 0.5) / TARGETS - 0.5) * 1.2 * WALL_WIDTH });
  }
  return lab.play(2);
}

/** The wall starts clear of the shooter. Autoaim then turns it all on the nearest target. */
export function fireVolley(lab: Lab, shot: string = "FreezeBolt"): Entity[] {
  return Array.from(
    { length: VOLLEY_SIZE },
    (_, place) => lab.shoot(shot, { ahead: 512, right: (place / VOLLEY_SIZE - 0.5) * WALL_WIDTH })!,
  );
}

if (import.meta.main) {
  const lab = firingRange(), hits = lab.log("deposit");
  fireVolley(lab);
  console.log(`${lab.find("FreezeBolt").length} bolts in the air at tic ${lab.tic}`);
  lab.playUntil(() => lab.find("FreezeBolt").length === 0);
  console.log(`${hits.length} hits by tic ${lab.tic}`);
  console.log(lab.find("PigCop").filter(({ health }) => health < TARGET_HEALTH));
}
