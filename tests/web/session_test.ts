import assert from "node:assert/strict";
import { Outcome } from "../../components/game.ts";
import { Weapon } from "../../components/player.ts";
import { finishLevel, takeSecretExit } from "../../systems/campaign.ts";
import { saveWorld } from "../../systems/saves/mod.ts";
import { Itinerary } from "../../web/itinerary.ts";
import { Session } from "../../web/session.ts";
import { arm, madeUpData, makeMap } from "../support/room.ts";

const MAPS = ["ONE.MAP", "TWO.MAP", "SECRET.MAP"];

const data = madeUpData(MAPS.map((file, level) => `definelevelname 0 ${level} ${file} 01:00 01:00 X\n`).join(""));
const itinerary = new Itinerary(data.program.levels, MAPS, []);
const source = { data, itinerary, fetchMap: () => Promise.resolve(makeMap()) };

async function armedAtStart() {
  const session = await Session.start(source, itinerary.at(0)!, 3);
  arm(session.world, Weapon.Shotgun).keys = 7;
  return session;
}

Deno.test("the next level keeps the weapons and the skill, but not the keys, after a load too", async () => {
  const first = Session.load(source, saveWorld((await armedAtStart()).world), "save", assert.fail);
  assert.equal(first.isOver, false);
  finishLevel(first.world);
  const { stop, world, isOver } = (await first.next(source))!, [player] = world.players;
  assert.deepEqual([stop.file, world.options.level, world.options.skill, isOver], ["TWO.MAP", 1, 3, false]);
  assert.deepEqual([player.weapon, player.keys], [Weapon.Shotgun, 0]);
});

Deno.test("a death restarts with the pistol, and a secret level still knows its way back", async () => {
  const first = await armedAtStart();
  first.world.game.secretLevel = 3;
  takeSecretExit(first.world);
  const secret = (await first.next(source))!;
  secret.world.game.outcome = Outcome.RestartWanted;
  const again = await secret.restart(source);
  assert.deepEqual([again.stop.file, again.world.players[0].weapon], ["SECRET.MAP", Weapon.Pistol]);
  finishLevel(again.world);
  assert.equal((await again.next(source))?.stop.file, "TWO.MAP");
});
