/** Every behaviour in the game. A new kind of sprite is a new file, listed here or in its folder's mod.ts. */
import { enemies } from "./actors/enemies.ts";
import { ACTORS } from "./actors/mod.ts";
import { keyCards, pickups } from "./actors/pickups.ts";
import { type BehaviourTables, tabulateBehaviours } from "./behaviour.ts";
import { expanderRay } from "./combat/expander_ray.ts";
import { bullets, sparks } from "./combat/hitscan.ts";
import { kick, spentBlows } from "./combat/kick.ts";
import { bloodSpray } from "./combat/marks.ts";
import { EFFECTOR_BEHAVIOURS } from "./effectors/mod.ts";
import { EFFECTS } from "./effects/mod.ts";
import { standIn } from "./player/stand_in.ts";
import { startMarker } from "./player/starts.ts";
import { PROJECTILES } from "./projectiles/mod.ts";
import { PROPS } from "./props/mod.ts";
import { SECTOR_BEHAVIOURS } from "./sectors/mod.ts";
import { STANDABLES } from "./standables/mod.ts";
import { SWITCH_BEHAVIOURS } from "./switches/mod.ts";
import { tripBombPlacing } from "./weapons/trip_bomb_mount.ts";

export const BEHAVIOURS: BehaviourTables = tabulateBehaviours([
  ...[startMarker, standIn],
  ...[bullets, sparks, kick, spentBlows, bloodSpray, expanderRay, tripBombPlacing],
  ...[enemies, pickups, keyCards],
  ...PROJECTILES,
  ...ACTORS,
  ...EFFECTS,
  ...PROPS,
  ...STANDABLES,
  ...SWITCH_BEHAVIOURS,
  ...SECTOR_BEHAVIOURS,
  ...EFFECTOR_BEHAVIOURS,
]);
