import { FREE_STATUS } from "../engine/geometry/sprite_lists.ts";

/** The status lists. A sprite's list decides which phase of the tic moves it. */
export const Status = {
  Scenery: 0,
  Actor: 1,
  Asleep: 2,
  Effector: 3,
  Projectile: 4,
  /** Debris, decals, smoke and other things that pass through walls. */
  Effect: 5,
  /** Fixtures that act where they stand: barrels, cranes, trip bombs, touch plates. */
  Standable: 6,
  Locator: 7,
  Activator: 8,
  Transporter: 9,
  /** Players and their holograms. */
  Player: 10,
  /** Respawners and sound sources. */
  Ambient: 11,
  /** Tagged wall and floor sprites that come down in a blast. */
  Faller: 12,
  /** What is seen of a swimmer from the other side of the water's surface. */
  StandIn: 13,
  StackMarker: 15,
  Free: FREE_STATUS,
} as const;
