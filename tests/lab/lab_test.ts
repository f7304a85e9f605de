import assert from "node:assert/strict";
import { readMap } from "../../engine/formats/map.ts";
import { Checker } from "../../systems/runs/checker.ts";
import { parseRun } from "../../systems/runs/parse.ts";
import { playRun, startRun } from "../../systems/runs/replay.ts";
import { Button, hashState, Lab, makeInput, RUN, startLevel, step, Weapon } from "../../mod.ts";
import { failOnWarning } from "../support/reference.ts";
import { brawl, data, room } from "./support.ts";

Deno.test("a lab plays just as a bare world does, watched or not", () => {
  const world = startLevel(data), plain = Lab.level(1, { data }), watched = Lab.level(1, { data });
  watched.log();
  for (let tic = 0; tic < 150; tic++) {
    step(world, [makeInput(world.players[0], { forward: RUN, turn: 3, buttons: Button.Fire | Button.Jump })]);
  }
  for (const lab of [plain, watched]) {
    assert.equal(hashState(lab.play(150, { forward: RUN, turn: 3, fire: true, jump: true }).world), hashState(world));
  }
});

Deno.test("things are spawned by any of their names, from where the player stands", () => {
  const lab = room().place({ x: 4000, y: 4000, angle: 512 });
  const pig = lab.spawn("pig cop", { ahead: 1000, right: 500 });
  assert.deepEqual([pig.name, pig.x, pig.y, pig.angle], ["PigCop", 3500, 5000, 1536]);
  lab.spawn("BAILIFF");
  lab.spawn(2000, { x: 100, y: 100 });
  assert.equal(lab.find("PigCop").length, 3);
  assert.deepEqual(lab.query(lab.world.components.Actor).map(({ id }) => id), [1, 2, 3]);
  pig.delete();
  assert.equal(pig.exists, false);
});

Deno.test("each player is armed and driven on their own", () => {
  const lab = room({}, { players: 3 }).arm("Freezer", 2), [x] = lab.players.map((player) => player.x);
  lab.play(30, [{}, { forward: RUN }, { weapon: "Shotgun" }]);
  assert.deepEqual(lab.players.map((player) => player.x > x), [false, true, false]);
  assert.deepEqual(lab.players.map(({ weapon }) => weapon), [Weapon.Pistol, Weapon.Pistol, Weapon.Shotgun]);
  assert.deepEqual([...lab.world.reported], []);
});

Deno.test("mistakes are named, and change nothing", () => {
  const lab = room(), before = hashState(lab.world);
  const mistakes: [() => unknown, RegExp][] = [
    [() => lab.spawn("PigCap"), /PigCap: no such tile; try PigCop,/],
    [() => lab.spawn("PigCop", { x: -5 }), /outside the map/],
    [() => lab.place({ x: NaN }), /x: it must be a whole number/],
    [() => lab.play(1, { fier: true } as never), /fier: no such input; try fire/],
    [() => lab.play(1, { forward: "run" } as never), /forward: it takes a number/],
    [() => lab.play(1, [{}, {}]), /there are 2, one for each player, but 1 playing/],
    [() => lab.play(-1), /tics: it must be/],
    [() => lab.arm("Bazooka" as never), /no such weapon/],
    [() => lab.heal(1), /player: it must be a whole number from 0 to 0/],
    [() => lab.shoot("PigCop"), /no kind of shot/],
    [() => lab.rewind(1), /from 0 to 0, not -1/],
    [() => lab.body.delete(), /cannot be deleted/],
    [() => new Lab(lab.world), /another lab/],
    [() => room({ rooms: [{ floor: 1 } as never] }), /floor: no such column; try floorZ/],
    [() => room({}, { monsters: false }).spawn("Trooper"), /monsters are switched off/],
    [() => room({}, { capacity: 1 }).spawn("Trooper"), /the world is full/],
    [() => room().playUntil(() => false, {}, 5), /still false after 5 tics/],
  ];
  for (const [mistake, message] of mistakes) assert.throws(mistake, { name: "InputError", message });
  assert.equal(hashState(lab.world), before);
});

Deno.test("labs, worlds and entities print as tables", () => {
  const lab = brawl();
  for (const thing of [lab, lab.world]) assert.match(Deno.inspect(thing), /^Tic 0.*Chaingun +200.*Trooper +Asleep +3/s);
  assert.match(
    Deno.inspect(lab.find("Trooper").filter(({ y }) => y < 3000)),
    /^id +name.*\n 1 +Trooper +Asleep +5024 +2596 [^\n]*$/,
  );
  assert.match(Deno.inspect(lab.body), /Player +Player/);
  assert.match(lab.find().csv(), /^id,name,list,x,y,z,sector,angle,speed,health\n0,Player,Player,1024,4096,/);
});

Deno.test("what was played is written as a run that replays exactly", () => {
  const lab = brawl().play(20, { fire: true }).play(30, { jump: true }).rewind(25);
  lab.place({ right: 900 }).heal().spawn("Medkit");
  lab.play(40, { forward: RUN, fire: true });
  const run = parseRun(new TextEncoder().encode(lab.fork().run()), "best.jsonl", failOnWarning);
  const world = startRun(data, readMap(lab.mapFile(), run.map), run, failOnWarning),
    checker = new Checker(world, run.columns);
  for (const tic of playRun(world, run)) assert.deepEqual(checker.check(run.tics[tic].changes), []);
  assert.equal(hashState(world), hashState(lab.world));
});

Deno.test("a run keeps its level's place in the campaign, and whether its players were armed", () => {
  for (const lab of [Lab.level(1, { data }), Lab.level(2, { data }), Lab.level(1, { data, players: 2 })]) {
    const run = parseRun(new TextEncoder().encode(lab.play(3, { forward: RUN }).run()), "a.jsonl", failOnWarning);
    const world = startRun(data, readMap(lab.mapFile(), run.map), run, failOnWarning);
    assert.equal([...playRun(world, run)].length, 4);
    assert.deepEqual([world.options, hashState(world)], [lab.world.options, hashState(lab.world)]);
  }
});

Deno.test("a run that would end elsewhere is refused", () => {
  const edited = brawl();
  edited.body.health = 5;
  for (const lab of [edited, brawl().define("RUNNINGSPEED", 100), brawl().switchOff("thrust")]) {
    assert.throws(() => lab.play(5, { forward: RUN }).run(), /would not end as this world has/);
  }
});

Deno.test("a room's plan is refused if part of it would be ignored", () => {
  assert.throws(() => room({ start: { angel: 512 } as never }), /angel.*try angle/);
  assert.throws(() => room({ walls: { 4: { shade: 9 } } }), /a wall's number.*0 to 3, not 4/);
});
