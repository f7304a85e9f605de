import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import * as fc from "fast-check";
import { readRunFile } from "../../cli/run_file.ts";
import { Outcome } from "../../components/game.ts";
import { ARENAS, EPISODE } from "../../content/levels/mod.ts";
import { buildMap } from "../../content/mapping/build_map.ts";
import { DUSK, Plan } from "../../content/mapping/plan.ts";
import { round } from "../../content/mapping/shapes.ts";
import { builtInFiles } from "../../content/mod.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { repairMap } from "../../engine/formats/map_repair.ts";
import { createWorld } from "../../systems/create_world.ts";
import { loadMap } from "../../systems/game_data.ts";
import { playRun, startRun } from "../../systems/runs/replay.ts";
import { hasPermissions } from "../support/gates.ts";
import { data, healthOf, play, refuse } from "./proving_ground.ts";

for (const { file, draw } of [...EPISODE, ...ARENAS]) {
  Deno.test(`${file} is the same each time, within the original's limits, and safe to start in`, () => {
    assert.deepEqual(writeMap(buildMap(draw())), builtInFiles().read(file));
    const map = loadMap(data, file, refuse), world = createWorld(data, map, {}, { report: refuse });
    assert.ok(map.sectorCount <= 1024 && map.wallCount <= 8192 && map.spriteCount <= 4096);
    assert.deepEqual([...map.sprite.tile].filter((tile) => data.tiles.width[tile] === 0), []);
    play(world, 45);
    assert.equal(healthOf(world), 100);
  });
}

for (const { file } of ARENAS) {
  Deno.test(`${file} starts eight players apart`, () => {
    const world = createWorld(data, loadMap(data, file, refuse), { players: 8, mode: "dukematch" }, { report: refuse });
    assert.equal(new Set(world.players.map(({ x, y }) => `${x} ${y}`)).size, 8);
  });
}

for (const { file } of EPISODE) {
  Deno.test(`${file} is finished by its run, from inputs alone`, { ignore: !hasPermissions }, () => {
    const path = new URL(`../../content/runs/${file.toLowerCase().replace(".map", ".jsonl")}`, import.meta.url);
    const run = readRunFile(fileURLToPath(path), refuse),
      world = startRun(data, loadMap(data, file, refuse), run, refuse);
    assert.deepEqual([run.map, run.options.skill, run.tics.flatMap(({ before }) => before)], [file, 2, []]);
    Array.from(playRun(world, run));
    assert.equal(world.game.outcome, Outcome.LevelFinished, "if the rules changed, run tests/content/record_runs.ts");
  });
}

Deno.test("any pile of shapes becomes a map that needs no repair", () => {
  const metres = fc.integer({ min: 4, max: 40 }).map((quarters) => quarters / 4);
  const shape = fc.tuple(fc.constantFrom("room", "patch", "solid"), fc.boolean(), metres, metres, metres);
  const look = { floor: 0, ceiling: 3, ground: "sand", roof: "sky", wall: "redBrick", shade: 0 } as const;
  fc.assert(
    fc.property(fc.array(shape, { maxLength: 8 }), (shapes) => {
      const plan = new Plan(DUSK, [-19, -19], "east");
      plan.room([-20, -20, 12, 12], look);
      shapes.forEach(([kind, isRound, x, y, size], floor) => {
        const area = isRound ? round([x, y], size / 2) : [x, y, x + size, y + size / 2] as const;
        if (kind === "solid") plan.solid(area);
        else plan[kind](area, { ...look, floor: floor / 4 });
      });
      repairMap(buildMap(plan), "pile", refuse);
    }),
    { seed: 5, numRuns: 150 },
  );
});
