/** The automap's settings, and the sectors that its player has been in or next to. */
import type { Player } from "../../../../components/player.ts";
import { NONE } from "../../../../engine/formats/columns.ts";
import { WallFlag } from "../../../../engine/formats/map_flags.ts";
import { SectorTag } from "../../../tags.ts";
import type { World } from "../../../world.ts";
import { ALWAYS_JUMP, Tween } from "../tween.ts";
import { Chart } from "./chart.ts";
import { FloorPainter } from "./floors.ts";

export const AUTOMAP_MODES = ["off", "lines", "textured"] as const;
export type AutomapMode = typeof AUTOMAP_MODES[number];

/** Map units to a classic pixel. */
const DEFAULT_SCALE = 64;
const CLOSEST_SCALE = 8;
const FARTHEST_SCALE = 512;

/** Nothing is learnt of what lies behind such a wall. */
const HIDING_WALL = WallFlag.Blocking | WallFlag.Masked | WallFlag.OneWay | WallFlag.Shootable;
/** A longer move in one tic, in map units, is a teleport. */
const LONGEST_STEP = 2048;

export class Automap {
  mode: AutomapMode = "off";
  /** Map units to a classic pixel. */
  scale: number = DEFAULT_SCALE;
  /** Written under the textured map. */
  episodeName = "";
  levelName = "";
  /** 1 for each sector that is on the map. */
  seen: Uint8Array = new Uint8Array();
  /** Where the player's body is. */
  readonly x: Tween = new Tween();
  readonly y: Tween = new Tween();
  readonly chart: Chart = new Chart();
  floors: FloorPainter | undefined = undefined;

  private world: World | undefined = undefined;
  private tic = NONE;

  /** A factor above 1 makes the map larger. */
  zoomBy(factor: number): void {
    this.scale = Math.max(CLOSEST_SCALE, Math.min(FARTHEST_SCALE, this.scale / factor));
  }

  /** Takes note of where a player is. Drawing does so itself; call it too for tics that are not drawn. */
  follow(world: World, player: Player): void {
    const isSameWorld = world === this.world, { tic } = world.game;
    if (isSameWorld && tic === this.tic) return;
    if (!isSameWorld) {
      this.seen = new Uint8Array(world.sectorCount);
      this.floors = new FloorPainter(world, this.chart);
    }
    const limit = isSameWorld && tic === this.tic + 1 ? LONGEST_STEP : ALWAYS_JUMP;
    this.x.advance(player.camera === NONE ? player.x : player.previousX, limit);
    this.y.advance(player.camera === NONE ? player.y : player.previousY, limit);
    this.world = world;
    this.tic = tic;
    if (player.sector >= 0 && player.sector < world.sectorCount) this.reveal(world, player.sector);
  }

  private reveal({ sector, wall }: World, here: number): void {
    this.seen[here] = 1;
    for (let id = sector.firstWall[here], end = id + sector.wallCount[here]; id < end; id++) {
      const behind = wall.nextSector[id];
      if (behind === NONE || (wall.flags[id] | wall.flags[wall.nextWall[id]]) & HIDING_WALL) continue;
      const isShut = sector.ceilingZ[behind] >= sector.floorZ[behind];
      if (!isShut && sector.lotag[behind] !== SectorTag.Secret) this.seen[behind] = 1;
    }
  }
}
