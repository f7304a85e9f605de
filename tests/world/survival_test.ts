import assert from "node:assert/strict";
import { mountPaths } from "../../cli/data.ts";
import { createWorld } from "../../systems/create_world.ts";
import { loadGameData, loadMap } from "../../systems/game_data.ts";
import type { GameOptions } from "../../systems/options.ts";
import { hasReference, referenceCases, referencePath } from "../support/gates.ts";
import { playAtRandom } from "../support/random_play.ts";
import { playableReferenceMap, REFERENCE_MOUNTS, referenceData } from "../support/reference.ts";

const TICS = 3000;

const GAMES: Partial<GameOptions>[] = [
  { skill: 2 },
  { skill: 4, respawnMonsters: true },
  { skill: 3, players: 2, mode: "coop" },
  { skill: 1, players: 3, mode: "dukematch", respawnItems: true, respawnInventory: true, markers: true },
];

const quietly = { report: () => {} };

for (const folder of ["maps", "odd-maps", "large-maps"]) {
  referenceCases(folder).forEach((name, index) => {
    Deno.test(`${folder}/${name} survives ${TICS} tics of random input`, () => {
      const world = createWorld(
        referenceData(),
        playableReferenceMap(name, folder),
        GAMES[index % GAMES.length],
        quietly,
      );
      playAtRandom(world, index, TICS);
      assert.equal(world.game.tic, TICS);
    });
  });
}

Deno.test("a version 9 map loads with one message about stacked rooms", { ignore: !hasReference }, () => {
  const messages: string[] = [];
  loadMap({ files: mountPaths([referencePath("large-maps")]) }, "CHICO-TROR", (message) => messages.push(message));
  assert.equal(messages.filter((message) => /stacked rooms/.test(message)).length, 1);
});

Deno.test("a classic mod plays", { ignore: !hasReference }, () => {
  const data = loadGameData(mountPaths([...REFERENCE_MOUNTS, referencePath("mods", "rebalance")]), () => {});
  const world = createWorld(data, loadMap(data, "duketown", () => {}), { skill: 3 }, quietly);
  playAtRandom(world, 1, TICS);
  assert.ok(world.players[0].kills > 0);
  assert.deepEqual([...world.reported], []);
});
