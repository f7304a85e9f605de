import assert from "node:assert/strict";
import { builtInFiles } from "../../content/mod.ts";
import { type Files, layerFiles } from "../../engine/formats/files.ts";
import { measureMechanics } from "../../lab/mechanics/mod.ts";
import { hasPermissions, hasReference, referencePath } from "../support/gates.ts";
import { filesOf } from "../support/made_up_files.ts";
import { failOnWarning, referenceMount } from "../support/reference.ts";
import { deno } from "./support.ts";

function measureWith(files: Files, defines: Record<string, number>) {
  const lines = Object.entries(defines).map(([name, value]) => `define ${name} ${value}\n`);
  const script = filesOf({ "GAME.CON": lines.join("") + new TextDecoder().decode(files.read("GAME.CON")) });
  return Object.fromEntries(
    measureMechanics(layerFiles([files, script]), () => {}).map(({ id, summary }) => [id, summary]),
  );
}

Deno.test("with the stock scripts every figure is the published one", { ignore: !hasReference }, () => {
  const figures = measureMechanics(referenceMount(), failOnWarning).flatMap(({ figures }) => figures);
  const published = figures.filter((figure) => "published" in figure);
  assert.equal(published.length, figures.length - 2);
  for (const figure of published) assert.deepEqual(figure.measured, figure.published, figure.what);
});

for (
  const [game, files, ignore] of [["built-in", builtInFiles, false], ["stock", referenceMount, !hasReference]] as const
) {
  Deno.test(`figures follow the values of the ${game} scripts`, { ignore }, () => {
    const found = measureWith(files(), {
      RUNNINGSPEED: 60000,
      PISTOL_WEAPON_STRENGTH: 500,
      SHOTGUN_WEAPON_STRENGTH: 1,
      HANDBOMB_WEAPON_STRENGTH: 400,
      PIPEBOMBRADIUS: 6000,
    });
    const kept = 60000 / 65536;
    assert.equal(found.friction, Number(kept.toFixed(3)));
    assert.equal(found["run-speed"], Number((40 * kept / (1 - kept)).toFixed(1)));
    assert.equal(found["strafe-running"], 1.41);
    assert.deepEqual(found["bullet-damage"], { pistol: [500, 505], shotgun: [1, 6], chaingun: [9, 14] });
    assert.deepEqual(found["pipebomb-blast"], { inner: [300, 399], middle: [200, 299], outer: [100, 199] });
  });
}

Deno.test("the command prints JSON alone, or a table", { ignore: !hasReference || !hasPermissions }, async () => {
  const command = ["task", "cli", "mechanics", "--data", referencePath("scripts")];
  const found = JSON.parse((await deno([...command, "--json"])).out);
  assert.equal(Object.keys(found).length, 11);
  assert.deepEqual(["tic-rate", "friction", "run-speed", "strafe-running"].map((id) => found[id]), [
    30,
    0.812,
    172.5,
    1.41,
  ]);
  assert.deepEqual(found["bullet-damage"], { pistol: [6, 11], shotgun: [10, 15], chaingun: [9, 14] });
  const { out } = await deno([...command, "--data", referencePath("mods", "rebalance")]);
  assert.match(out, /^tic-rate .* 4 +4$/m);
  assert.match(out, /differs$/m);
});
