import assert from "node:assert/strict";
import { repairMap } from "../../engine/formats/map_repair.ts";
import { type Board, createBoard } from "../../engine/geometry/board.ts";
import { isInside } from "../../engine/geometry/locate.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { Atlas, CpuRasterizer, GpuRasterizer, Scene, View, ViewBuilder } from "../../engine/render/mod.ts";
import { hasAdapter, hasReference, referenceCases } from "../support/gates.ts";
import { referenceMap, referencePalette, referenceTiles } from "../support/reference.ts";
import { agreement } from "./likeness.ts";
import { coverage } from "./studio.ts";

const hasGpu = await hasAdapter();

/** A view from each sector that has room for one, in a direction of its own. */
function* viewsOf(board: Board) {
  const { sector, wall } = board;
  for (let id = 0; id < board.sectorCount; id++) {
    const first = sector.firstWall[id], corners = [first, first + 1, first + 2];
    const [x, y] = [wall.x, wall.y].map((column) => Math.round(corners.reduce((sum, at) => sum + column[at], 0) / 3));
    const top = ceilingZAt(board, id, x, y), bottom = floorZAt(board, id, x, y);
    if (bottom - top < 4096 || ![-1, 1].every((step) => isInside(board, id, x + step, y + step))) continue;
    const z = Math.max((top + bottom) / 2, bottom - 40000);
    yield Object.assign(new View(), {
      x,
      y,
      z,
      sector: id,
      angle: id * 601 % 2048,
      horizon: 60 + id % 80,
      mirrorTile: 560,
    });
  }
}

for (const name of referenceCases("large-maps")) {
  Deno.test(`every view of ${name} is painted in full`, { ignore: !hasReference }, async () => {
    const map = referenceMap(name, "large-maps");
    repairMap(map, name, () => {});
    const scene = new Scene(new Atlas(referenceTiles(), referencePalette())), builder = new ViewBuilder(scene);
    const board = createBoard(map, referenceTiles()), views = [...viewsOf(board)];
    let busiest = views[0], most = 0;
    for (const view of views) {
      scene.begin(320, 180);
      builder.draw(board, view);
      assert.deepEqual(coverage(scene), { fewest: 1, most: 1 }, `from sector ${view.sector}`);
      assert.equal(builder.voidColumns, 0, `from sector ${view.sector}`);
      if (scene.trapezoids.count > most) [busiest, most] = [view, scene.trapezoids.count];
    }
    assert.ok(views.length > 100);
    if (!hasGpu) return;
    const gpu = (await GpuRasterizer.create())!;
    scene.begin(1920, 1080);
    builder.draw(board, busiest);
    gpu.draw(scene);
    const share = agreement(await gpu.read(), new CpuRasterizer().draw(scene));
    gpu.destroy();
    assert.ok(share >= 0.995, `the rasterizers agree on ${share} of the busiest view`);
  });
}
