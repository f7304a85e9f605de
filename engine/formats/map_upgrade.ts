/** What older maps mean in the terms of version 7. Each function changes the tables in place. */
import { clamp } from "../math/fixed.ts";
import { SurfaceFlag } from "./map_flags.ts";
import type { BuildMap } from "./map_schema.ts";

type Tables = Omit<BuildMap, "version" | "start">;

/** Before walls and sprites had palettes of their own, they took their sector's. */
export function inheritPalettes({ sector, wall, sprite, sectorCount, spriteCount }: Tables): void {
  for (let id = 0; id < sectorCount; id++) {
    wall.palette.fill(sector.floorPalette[id], sector.firstWall[id], sector.firstWall[id] + sector.wallCount[id]);
  }
  for (let id = 0; id < spriteCount; id++) {
    const home = sprite.sector[id], isOutdoors = sector.ceilingFlags[home] & SurfaceFlag.Sky;
    sprite.palette[id] = (isOutdoors ? sector.ceilingPalette : sector.floorPalette)[home] ?? 0;
  }
}

/** Calls `visit` for each floor and ceiling that has the `Sloped` bit. */
export function forEachSloped(
  { sector, sectorCount }: Tables,
  visit: (id: number, slopes: Int16Array, flags: Uint16Array) => void,
): void {
  for (let id = 0; id < sectorCount; id++) {
    if (sector.ceilingFlags[id] & SurfaceFlag.Sloped) visit(id, sector.ceilingSlope, sector.ceilingFlags);
    if (sector.floorFlags[id] & SurfaceFlag.Sloped) visit(id, sector.floorSlope, sector.floorFlags);
  }
}

/** Gives how many slopes had to be rounded or capped. */
export function scaleSlopes(map: Tables, factor: number): number {
  let inexact = 0;
  forEachSloped(map, (id, slopes) => {
    const wanted = slopes[id] * factor;
    slopes[id] = clamp(Math.round(wanted), -32768, 32767);
    if (slopes[id] !== wanted) inexact++;
  });
  return inexact;
}
