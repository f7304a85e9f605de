/** Editing maps. Each edit is a function from a map to another, and a `MapEditor` remembers the way back. */
export { drawSector, type Finish, splitSector } from "./draw.ts";
export { setFields } from "./fields.ts";
export { type Edit, MapEditor } from "./history.ts";
export { moveObjects } from "./move.ts";
export { sectorAt, type Spot } from "./plane.ts";
export { findProblems, type Problem } from "./problems.ts";
export {
  addSprite,
  deleteObjects,
  deletePoint,
  emptyMap,
  insertPoint,
  joinSectors,
  paste,
  placeStart,
} from "./structure.ts";
export type { Selection } from "./tables.ts";
