/** The automap's lines: walls, the edge of what is known, and solid things that lie flat. */
import { NONE } from "../../../../engine/formats/columns.ts";
import { SpriteFlag, WallFlag } from "../../../../engine/formats/map_flags.ts";
import { floorSpriteCorners, wallSpriteEnds } from "../../../../engine/geometry/sprite_shape.ts";
import { endWall } from "../../../../engine/geometry/walls.ts";
import type { Overlay } from "../../../../engine/render/overlay.ts";
import { Tile } from "../../../tiles.ts";
import type { World } from "../../../world.ts";
import type { Chart } from "./chart.ts";
import type { Inks } from "./inks.ts";

/** An opening is drawn only while the far side is unknown, and only if there is a step or a pane to see. */
function isCharted({ sector, wall, tiles }: World, seen: Uint8Array, here: number, id: number): boolean {
  const behind = wall.nextSector[id];
  if (behind < 0) return tiles.width[wall.tile[id]] > 0;
  if (seen[behind]) return false;
  return sector.ceilingZ[behind] !== sector.ceilingZ[here] || sector.floorZ[behind] !== sector.floorZ[here] ||
    ((wall.flags[id] | wall.flags[wall.nextWall[id]]) & (WallFlag.Masked | WallFlag.OneWay)) !== 0;
}

function outlineSprite(overlay: Overlay, world: World, chart: Chart, id: number, inks: Inks): void {
  const { sprite } = world, flags = sprite.flags[id], alignment = flags & SpriteFlag.Alignment;
  if (flags & SpriteFlag.Invisible || !(flags & SpriteFlag.Solid) || sprite.repeatX[id] === 0) return;
  const ink = flags & SpriteFlag.Blocking ? inks.obstacle : inks.target;
  if (alignment === SpriteFlag.WallAligned && sprite.tile[id] === Tile.LaserLine) {
    const { x1, y1, x2, y2 } = wallSpriteEnds(world, id);
    chart.line(overlay, x1, y1, x2, y2, ink);
  } else if (alignment === SpriteFlag.FloorAligned) {
    const { x1, y1, x2, y2, x3, y3, x4, y4 } = floorSpriteCorners(world, id);
    chart.line(overlay, x1, y1, x2, y2, ink);
    chart.line(overlay, x2, y2, x3, y3, ink);
    chart.line(overlay, x3, y3, x4, y4, ink);
    chart.line(overlay, x4, y4, x1, y1, ink);
  }
}

export function drawLines(overlay: Overlay, world: World, chart: Chart, seen: Uint8Array, inks: Inks): void {
  const { sector, wall, bySector } = world;
  for (let here = 0; here < world.sectorCount; here++) {
    if (!seen[here]) continue;
    for (let id = bySector.first[here]; id > NONE; id = bySector.next[id]) {
      outlineSprite(overlay, world, chart, id, inks);
    }
    for (let id = sector.firstWall[here], end = endWall(world, here); id < end; id++) {
      if (!isCharted(world, seen, here, id)) continue;
      const to = wall.nextPoint[id];
      chart.line(overlay, wall.x[id], wall.y[id], wall.x[to], wall.y[to], inks.wall);
    }
  }
}
