import assert from "node:assert/strict";
import { mountPaths } from "../../cli/data.ts";
import { TRANSPARENT } from "../../engine/formats/art.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { readMap } from "../../engine/formats/map.ts";
import { repairMap } from "../../engine/formats/map_repair.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { createWorld } from "../../systems/create_world.ts";
import { isEnemy } from "../../systems/sprites.ts";
import { SWITCH_TILES } from "../../systems/switches/kinds.ts";
import { PICKUP_TILES } from "../../content/art/sprite_tiles.ts";
import { hasReference, referenceFiles, referencePath } from "../support/gates.ts";
import { data, play } from "./proving_ground.ts";

const { tiles, program } = data;
const PICKUPS: number[] = Object.values(PICKUP_TILES);

/** The rules move these with no script. */
const UNSCRIPTED_ENEMIES = [1267, 2370, 2371, 2372, 2373, 2374, 2375, 2376, 2377];

const hasPicture = (tile: number) =>
  tiles.pixels.subarray(tiles.start[tile], tiles.start[tile] + tiles.width[tile] * tiles.height[tile]).some((index) =>
    index !== TRANSPARENT
  );

Deno.test("the community maps play with the built-in game, and show every enemy, pickup and switch", {
  ignore: !hasReference,
}, () => {
  const maps = mountPaths([referencePath("maps")]), ignoreFaultsOfTheMap = () => {};
  for (const name of referenceFiles("maps")) {
    const map = readMap(maps.read(name), name);
    repairMap(map, name, ignoreFaultsOfTheMap);
    const world = createWorld(data, map, { skill: 4 }, { report: ignoreFaultsOfTheMap }), { sprite } = world;
    for (let id = 0; id < map.spriteCount; id++) {
      const tile = sprite.tile[id];
      if (isFree(world, id) || sprite.flags[id] & SpriteFlag.Invisible) continue;
      if (isEnemy(world, id) || PICKUPS.includes(tile) || SWITCH_TILES.has(tile)) {
        assert.ok(hasPicture(tile), `${name}: tile ${tile}`);
      }
      if (isEnemy(world, id) && !UNSCRIPTED_ENEMIES.includes(tile)) {
        assert.ok(program.actors.strength[tile] > 0, `${name}: tile ${tile} has no script`);
      }
    }
    play(world, 150, { turn: 8 });
  }
});
