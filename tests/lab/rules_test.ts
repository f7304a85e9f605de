import assert from "node:assert/strict";
import { scriptState } from "../../components/views.ts";
import { hashState, Lab, loadWorld, RUN, saveWorld, speedOf, Tile } from "../../mod.ts";
import { brawl, data, room } from "./support.ts";

Deno.test("a define changes one world, at once", () => {
  const lab = room({ size: 32768 }).play(40, { forward: RUN }), other = lab.fork();
  lab.define("RUNNINGSPEED", 40000).define("RUNNINGSPEED", 32768);
  const speeds = [lab, lab.fork(), other, room({ size: 32768 })].map((one) =>
    speedOf(one.play(50, { forward: RUN }).player)
  );
  assert.deepEqual(speeds.map((speed) => speed.toFixed(1)), ["40.0", "40.0", "172.5", "172.5"]);
  assert.equal(data.program.settings.friction, 53200);
  assert.equal(lab.seek(0).world.settings.friction, 32768, "rules are not rewound");
  assert.throws(() => lab.define("RUNSPEED", 1), /no such define.*RUNNINGSPEED/);
});

Deno.test("a saved game keeps a define, and can have it changed again", () => {
  const saved = saveWorld(room().define("RUNNINGSPEED", 100).fork().world);
  const lab = new Lab(loadWorld(data, saved, { report: () => {} }));
  assert.equal(lab.world.settings.friction, 100);
  assert.equal(lab.define("RUNNINGSPEED", 200).world.settings.friction, 200);
});

Deno.test("a snippet replaces a running actor; a faulty one changes nothing", () => {
  const lab = brawl().play(40), other = lab.fork(), { program } = lab.world;
  assert.throws(() => lab.compile("actor DECKHAND 5\n  kilit enda", "mine.con"), /MINE.CON:2:3: 'kilit'/);
  assert.equal(lab.world.program, program);
  assert.equal(lab.compile("actor DECKHAND 5 killit enda").play().find("Trooper").length, 0);
  assert.equal(other.play().find("Trooper").length, 3);
});

Deno.test("a snippet's defines stand until it is replaced, and what it cannot replace is reported", () => {
  const lab = room(), warnings: string[] = [];
  lab.compile("define FAST 60000 define RUNNINGSPEED FAST\nmove STILL 5", "A.CON", (text) => warnings.push(text));
  assert.equal(lab.world.settings.friction, 60000);
  assert.deepEqual(warnings, ["A.CON:2:6: 'STILL' is already defined; the first definition stands"]);
  assert.equal(lab.compile("", "A.CON").world.settings.friction, 53200);
});

Deno.test("actors keep their actions when an edit moves them in the scripts", () => {
  const lab = brawl().play(40), twin = lab.fork();
  const actionName = ({ world }: typeof lab) =>
    [...world.program.defines].find(([, value]) => value === scriptState(world).action[1])![0];
  lab.compile(`action EARLY 1 2 3\n${lab.source("game.con")}`, "GAME.CON");
  for (const go of [() => {}, (one: typeof lab) => one.play(30), (one: typeof lab) => one.seek(35).play(10)]) {
    [lab, twin].forEach(go);
    assert.equal(actionName(lab), actionName(twin));
    assert.equal(lab.find().csv(), twin.find().csv());
  }
});

Deno.test("a system runs where it is put: beside a step, once for each player", () => {
  const lab = room({}, { players: 2 }), calls: string[] = [];
  lab.addSystem("late", () => calls.push("replaced")).addSystem("late", () => calls.push("late"));
  lab.addSystem("boost", (_, player) => calls.push(`boost ${player.number}`), { before: "friction" });
  lab.addSystem("early", () => calls.push("early"), { after: "clock" }).play();
  assert.deepEqual(calls, ["early", "boost 0", "boost 1", "late"]);
  assert.equal(room().systems.length, lab.systems.length - 3);
  assert.throws(() => lab.addSystem("thrust", () => {}), /has a system of this name/);
  assert.throws(() => lab.addSystem("mine", () => {}, { after: "actor" }), /try actors/);
  assert.throws(() => lab.addSystem("bad", () => assert.fail("oops")).play(), /oops/);
  assert.equal(lab.switchOff("bad").play().rewind(3).tic, 0);
});

Deno.test("triggered systems switch off and on", () => {
  const healthAfter = (shot: string, ...off: string[]) => {
    const lab = room().compile(`actor ${Tile.PigCop} 1000 ifhitweapon nullop enda`).switchOff(...off);
    const pig = lab.spawn("PigCop", { ahead: 6900, right: shot === "Rocket" ? 1100 : 0 });
    lab.shoot(shot);
    return [lab.play(30).entity(pig.id).health, lab.switchOn(...off).play().entity(pig.id).health].map((left) =>
      left < 1000
    );
  };
  assert.deepEqual([healthAfter("Bullet"), healthAfter("Rocket")], [[true, true], [true, true]]);
  assert.deepEqual(healthAfter("Bullet", "hitscan"), [false, false]);
  assert.deepEqual(healthAfter("Rocket", "hitradius"), [false, false]);
  assert.deepEqual(healthAfter("Bullet", "pending damage"), [false, true]);
});

Deno.test("a tic can be taken system by system, and each is timed", () => {
  const lab = room(), whole = lab.fork().play(1, { forward: RUN });
  while (lab.stepSystem({ forward: RUN }) !== "thrust");
  assert.equal(speedOf(lab.player), 40);
  assert.equal(lab.stepSystem(), "friction");
  assert.equal(hashState(lab.play(0).world), hashState(whole.world));
  const calls = new Map(lab.switchOff("stomp").time(10).map(({ system, calls }) => [system, calls]));
  assert.deepEqual(["actors", "light cyclers", "stomp"].map((name) => calls.get(name)), [10, 5, undefined]);
});
