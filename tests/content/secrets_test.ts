import assert from "node:assert/strict";
import { Button } from "../../components/input.ts";
import { Weapon } from "../../components/player.ts";
import { ANGLES, type Heading, toUnits } from "../../content/mapping/shapes.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import { createWorld } from "../../systems/create_world.ts";
import { loadMap } from "../../systems/game_data.ts";
import { makeInput, RUN } from "../../systems/player/controls.ts";
import { applyOperation } from "../../systems/runs/operations.ts";
import { data, fireUntil, play, refuse, wield } from "./proving_ground.ts";

/** Where to stand and face, and whether the way in must be blown open or crawled. */
const SECRETS: [map: string, x: number, y: number, facing: Heading, way: "blast" | "crawl"][] = [
  ["QUAY.MAP", 78.6, 35, "south", "crawl"],
  ["QUAY.MAP", -1, 37.5, "east", "blast"],
  ["PUMPS.MAP", -40, -16, "south", "blast"],
  ["TRAM.MAP", 62, 42, "south", "blast"],
  ["ROCK.MAP", -12, -48.25, "west", "crawl"],
  ["LIGHT.MAP", 44, 14, "west", "blast"],
];

for (const [map, metresX, metresY, facing, way] of SECRETS) {
  Deno.test(`a ${way} reaches a secret in ${map}`, () => {
    const world = createWorld(data, loadMap(data, map, refuse), { monsters: false }, { report: refuse }),
      [player] = world.players;
    const x = toUnits(metresX), y = toUnits(metresY), sector = findSector(world, x, y, NONE);
    wield(world, Weapon.RocketLauncher);
    applyOperation(world, ["warp", 0, x, y, floorZAt(world, sector, x, y) - (40 << 8), sector, ANGLES[facing]]);
    if (way === "blast") fireUntil(world, 15, () => false);
    play(world, 60);
    play(world, 150, makeInput(player, { forward: RUN, buttons: way === "crawl" ? Button.Crouch : 0 }));
    assert.equal(player.secrets, 1);
  });
}
