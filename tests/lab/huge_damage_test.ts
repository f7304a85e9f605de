import assert from "node:assert/strict";
import { pushOf, STRENGTHS } from "../../examples/huge_damage.ts";
import { fireVolley, firingRange, VOLLEY_SIZE } from "../../examples/volley.ts";
import { hashState, RUN, Status } from "../../mod.ts";
import { forEachWithStatus } from "../../systems/lists.ts";
import { moveProjectile } from "../../systems/projectiles/flight.ts";
import { data, room } from "./support.ts";

for (const shot of ["FreezeBolt", "Rocket"]) {
  Deno.test(`a thousand of ${shot}, fired in one tic, all fly and hit`, () => {
    const lab = firingRange({ data, history: 0 }),
      targets = new Set(lab.find("PigCop").map(({ id }) => id));
    const flying = new Set(fireVolley(lab, shot).map(({ id }) => id));
    assert.equal(lab.play(15).find(shot).filter(({ x }) => x > 3000).length, VOLLEY_SIZE);
    lab.observe({ deposited: (id, by) => void (targets.has(id) && flying.delete(by)) });
    lab.playUntil(() => lab.find(shot).length === 0);
    assert.equal(flying.size, 0);
  });
}

Deno.test("a hit of any size pushes its target away, and a larger one no less", () => {
  let last = { monsterSlide: 1, playerSpeed: 1 };
  for (const strength of STRENGTHS) {
    const push = pushOf(strength, { data });
    assert(push.monsterSlide >= last.monsterSlide && push.playerSpeed >= last.playerSpeed, `${strength}`);
    last = push;
  }
});

Deno.test("a rocket of any strength throws a player away from it", () => {
  for (const strength of STRENGTHS) {
    const lab = room({}, { players: 2, mode: "dukematch", history: 0 }).define("RPG_WEAPON_STRENGTH", strength);
    const rival = lab.place({ x: 6000, y: 4096 }, 1).play(5).players[1];
    lab.shoot("Rocket");
    lab.playUntil(() => rival.velocityX !== 0);
    assert(rival.velocityX > 0, `${strength}`);
  }
});

Deno.test("projectiles in a crowd do just what they would do one by one", () => {
  const lab = room({ rooms: [{ width: 3000 }, { width: 2000, floorZ: -4096 }, { width: 3000 }] }, { history: 0 });
  for (let place = 0; place < 24; place++) {
    lab.spawn(["Trooper", "ExplodingBarrel", "Statue", "Hydrant"][place & 3], {
      x: 2600 + 211 * place,
      y: 500 + 300 * place,
    });
  }
  const plain = lab.fork().switchOff("projectiles")
    .addSystem("one by one", (world) => forEachWithStatus(world, Status.Projectile, moveProjectile), {
      after: "projectiles",
    });
  const shots = ["Rocket", "FreezeBolt", "ShrinkRay", "LaserBolt", "Spit", "PsychicBlast", "Bullet"];
  for (let tic = 0; tic < 60; tic++) {
    for (const one of [lab, plain]) {
      for (let shot = 0; shot < 14 && tic < 30; shot++) {
        one.shoot(shots[shot % 7], { angle: 37 * (tic + shot) % 600 - 300 });
      }
      one.heal().play(1, { strafe: tic & 8 ? RUN : -RUN });
    }
    assert.equal(hashState(lab.world), hashState(plain.world), `tic ${tic}`);
  }
});
