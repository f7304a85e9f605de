import assert from "node:assert/strict";
import { nextSeed } from "../../engine/math/random.ts";
import { RUN, speedOf, Tile } from "../../mod.ts";
import { brawl, room } from "./support.ts";

Deno.test("every draw is logged, with the rule that made it", () => {
  const lab = brawl(), log = lab.log("random");
  let { seed } = lab.world.game;
  lab.play(60, { fire: true });
  for (const { amount } of log) assert.equal(amount, (seed = nextSeed(seed)) >>> 16);
  assert.equal(seed | 0, lab.world.game.seed);
  const causes = new Set(log.map(({ system, cause }) => `${system}: ${cause}`));
  for (const cause of ["weapon fire: aimForPlayer in spread.ts", "actors: script of Trooper"]) {
    assert(causes.has(cause), cause);
  }
});

Deno.test("a rocket is followed from the trigger to lost health", () => {
  const lab = room().compile(`actor ${Tile.PigCop} 1000 ifhitweapon nullop enda`).arm("RocketLauncher");
  const pig = lab.spawn("PigCop", { ahead: 5000 }), log = lab.log("shot", "blast", "deposit", "damage");
  lab.play(5, { fire: true }).play(25);
  const story = log.filter(({ kind, target }) => kind === "shot" || kind === "blast" || target === pig.id);
  assert.deepEqual(story.map(({ kind, system, cause }) => `${kind}, ${system}, ${cause}`), [
    "shot, weapon fire, Rocket",
    "deposit, projectiles, Rocket",
    "blast, projectiles, Rocket",
    "deposit, projectiles, Rocket",
    "damage, actors, Rocket",
  ]);
  assert.deepEqual([story[2].radius, story[4].amount, story[4].source], [1780, 1000 - pig.health, lab.body.id]);
});

Deno.test("all lost health is accounted for, with or without pending damage", () => {
  const lab = room({ rooms: [{ ceilingZ: -500_000 }] }).place({ z: -200_000 }), log = lab.log("damage");
  lab.body.health = 1000;
  lab.spawn("Trooper");
  lab.play(400);
  assert.deepEqual([...new Set(log.map(({ cause }) => cause))], ["swim, fly, jump or fall", "LaserBolt"]);
  assert.equal(log.reduce((sum, { amount }) => sum + amount!, 0), 1000 - lab.body.health);
});

Deno.test("logs and tracks follow a rewind, and stop when told", () => {
  const lab = room(), log = lab.log("random"), track = lab.track({ speed: ({ player }) => speedOf(player) });
  lab.play(10, { forward: RUN }).rewind(8).play(1);
  log.stop();
  track.stop();
  lab.play(5);
  assert.deepEqual([log.map(({ tic }) => tic), track.map(({ tic }) => tic)], [[1, 2, 3], [0, 1, 2, 3]]);
});

Deno.test("a track is written as CSV and SVG, and names stay text", () => {
  const lab = room(), track = lab.track({ '=a,"b"': ({ tic }) => -tic / 2, "<flat>": () => true, gap: () => NaN });
  lab.play(2);
  assert.equal(track.csv(), `tic,"'=a,""b""",<flat>,gap\n0,0,1,NaN\n1,-0.5,1,NaN\n2,-1,1,NaN\n`);
  assert.match(track.svg(), /<polyline points="72.0,44.0 384.0,119.0 696.0,194.0"/);
  assert.doesNotMatch(track.svg(), /<flat>|NaN/);
});

Deno.test("values that differ only by rounding are plotted as a flat line", () => {
  const lab = room(), track = lab.track({ share: ({ tic }) => tic === 1 ? 0.1 + 0.2 : 0.3, vast: () => 1e20 });
  lab.play(2);
  const lines = [...track.svg().matchAll(/points="72.0,([\d.]+) 384.0,\1 696.0,\1"/g)];
  assert.equal(lines.length, 2);
});
