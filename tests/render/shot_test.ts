import assert from "node:assert/strict";
import { join } from "node:path";
import { decode } from "fast-png";
import { main } from "../../cli/main.ts";
import { writeArt } from "../../engine/formats/art.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { writePalette } from "../../engine/formats/palette.ts";
import { hasPermissions } from "../support/gates.ts";
import { BASE_SCRIPT, makeMap } from "../support/room.ts";
import { Art, hue, STUDIO_ART, STUDIO_PALETTE } from "./studio.ts";

/** Runs `shot` on a room whose east and west walls differ. Gives the picture, or the status and the message. */
async function shot(...options: string[]) {
  const folder = Deno.makeTempDirSync(), [map, out] = ["Room.map", "out.png"].map((name) => join(folder, name));
  const errors: string[] = [], { error } = console;
  Deno.writeFileSync(map, writeMap(makeMap({ walls: { 1: { tile: Art.FarWall }, 3: { tile: Art.Wall } } })));
  Deno.writeFileSync(join(folder, "TILES000.ART"), writeArt(0, STUDIO_ART));
  Deno.writeFileSync(join(folder, "PALETTE.DAT"), writePalette(STUDIO_PALETTE));
  Deno.writeTextFileSync(join(folder, "GAME.CON"), BASE_SCRIPT);
  console.error = (message) => errors.push(message);
  try {
    const status = await main(["shot", map, out, "--data", folder, "--renderer", "cpu", ...options]);
    return { status, errors, png: status === 0 ? decode(Deno.readFileSync(out)) : undefined };
  } finally {
    console.error = error;
    Deno.removeSync(folder, { recursive: true });
  }
}

Deno.test("shot writes an indexed PNG from the start or from a given place", { ignore: !hasPermissions }, async () => {
  const start = (await shot()).png!;
  assert.deepEqual([start.width, start.height, start.palette!.length], [640, 480, 256]);
  assert.equal(hue(start.data[240 * 640 + 320]), Art.FarWall);
  const turned = (await shot("--at=3000,4000", "--angle", "1024", "--size", "100x50")).png!;
  assert.equal(turned.data[25 * 100 + 50], 16 * Art.Wall + 2);
  assert.equal((await shot("--classic")).png!.height, 200);
});

Deno.test("shot refuses what it cannot use, in one line", { ignore: !hasPermissions }, async () => {
  for (
    const [option, message] of [
      ["--at=-5,-5", /Room\.map: \(-5, -5\) is outside the map/],
      ["--at=1", /--at: '1' is not X,Y/],
      ["--size=0x9", /--size/],
      ["--size=9000x9", /1 to 8192/],
      ["--fov=500", /--fov/],
      ["--hud=big", /--hud/],
      ["--renderer=abacus", /--renderer/],
    ] as const
  ) {
    const { status, errors } = await shot(option);
    assert.deepEqual([status, errors.length], [2, 1]);
    assert.match(errors[0], message);
  }
});
