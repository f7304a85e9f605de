import assert from "node:assert/strict";
import { tallyOf } from "../../systems/tally.ts";
import { finishLevel } from "../../systems/campaign.ts";
import { scenesAfter, scenesBefore } from "../../systems/cutscenes.ts";
import { SectorTag } from "../../systems/tags.ts";
import { DUMMY, type Level, makeWorld, play } from "../support/room.ts";

const LEVEL: Level = {
  rooms: [{ lotag: SectorTag.Secret }, { lotag: SectorTag.Secret }, { lotag: SectorTag.Secret }],
  sprites: [{ tile: DUMMY }, { tile: DUMMY, sector: 1 }],
  script: "definelevelname 0 7 LAST.MAP 09:00 08:00 Last\ndefinelevelname 1 2 PIER.MAP 01:45 00:53 Pier\n",
};

Deno.test("the tally counts 26 tics to the second, and has the scripts' times", () => {
  const world = makeWorld({ ...LEVEL, options: { episode: 1, level: 2 } });
  play(world, 79);
  world.players[0].kills = 1;
  const { level, seconds, kills, enemiesLeft, secrets, secretsMissed } = tallyOf(world);
  assert.deepEqual([level?.title, level?.parSeconds, level?.designerSeconds], ["PIER", 105, 53]);
  assert.deepEqual([seconds, kills, enemiesLeft, secrets, secretsMissed], [3, 1, 1, 1, 2]);
});

Deno.test("a user's map has no times, and the hardest skill no count of enemies left", () => {
  const { level, enemiesLeft } = tallyOf(makeWorld({ ...LEVEL, options: { skill: 4 } }));
  assert.deepEqual([level, enemiesLeft], [undefined, undefined]);
});

Deno.test("suicides count against frags and among deaths", () => {
  const world = makeWorld({ options: { players: 2, mode: "dukematch" } }), [first] = world.players;
  first.frags = first.fragsOf[1] = 3;
  first.suicides = 1;
  const scores = tallyOf(world).players.map(({ fragsOf, frags, deaths }) => [fragsOf, frags, deaths]);
  assert.deepEqual(scores, [[[1, 3], 2, 1], [[0, 0], 0, 3]]);
});

Deno.test("only a player alone sees films: before the fourth episode, and when an episode is won", () => {
  const films = (options: Level["options"], isWon: boolean) => {
    const world = makeWorld({ options });
    world.game.episodeFinished = isWon;
    finishLevel(world);
    return [scenesBefore(world)[0]?.film, scenesAfter(world)[0]?.film];
  };
  assert.deepEqual(films({ episode: 1, level: 0 }, true), [undefined, "CINEOV2.ANM"]);
  assert.deepEqual(films({ episode: 3, level: 0 }, false), ["VOL41A.ANM", undefined]);
  assert.deepEqual(films({ episode: 3, level: 0, players: 2 }, true), [undefined, undefined]);
});
