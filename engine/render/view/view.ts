/** What to look at, from where, and how. */
import { NONE } from "../../formats/columns.ts";
import type { Board } from "../../geometry/board.ts";
import type { Projection } from "./projection.ts";
import type { ShownSprite, SpriteQueue } from "./sprite_queue.ts";

/** The part of a board that drawing reads. */
export type Scenery = Pick<
  Board,
  "sectorCount" | "wallCount" | "sector" | "wall" | "sprite" | "bySector" | "hasHeightmaps"
>;

/** The `horizon` of a level gaze. */
export const LEVEL_HORIZON = 100;
/** One shade darker every 1,024 map units. */
const DEFAULT_VISIBILITY = 512;

export interface SkyStyle {
  /** The sky is a ring of this many panels, a power of two up to 64. Each shows the sky's tile plus its entry. */
  readonly panels: readonly number[];
  /** How much of the horizon's movement the sky follows. */
  readonly follow: number;
}

/** The game's say in how sprites look. */
export interface SpriteDresser {
  /** Changes a copy of a sprite before it is drawn. It may queue more, and hides one by giving it no size. */
  dress(sprite: ShownSprite, queue: SpriteQueue, projection: Projection): void;
}

export class View {
  /** The eye. All of these may be fractional. */
  x = 0;
  y = 0;
  z = 0;
  angle = 0;
  /** The classic row on which the horizon lies. */
  horizon: number = LEVEL_HORIZON;
  /** Turns the picture clockwise, 2,048 to a turn. */
  roll = 0;
  sector = 0;
  /** 1 shows 90° across the classic screen. */
  zoom = 1;
  /** How fast things darken with distance. */
  visibility: number = DEFAULT_VISIBILITY;

  sky: SkyStyle = { panels: [0], follow: 1 };
  /** Makes the sky taller, so that a view which takes in more than the classic one does not see past its top. */
  skyStretch = 1;
  /** A one-way wall that shows this tile is a mirror. Anything else that shows it is not drawn. */
  mirrorTile: number = NONE;
  /** Shown on a solid surface whose own tile has no pixels, or NONE. */
  standInTile: number = NONE;
  /** Whether a tile with no pixels lets what is already in the scene show through, rather than being black. */
  isOverBackdrop = false;
  dresser: SpriteDresser | undefined = undefined;
}
