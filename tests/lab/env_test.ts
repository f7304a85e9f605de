import assert from "node:assert/strict";
import { decode } from "fast-png";
import { createEnv, createEnvPool, type Env, type EnvOptions, Lab, RUN } from "../../mod.ts";
import { hasPermissions } from "../support/gates.ts";
import { brawl, room } from "./support.ts";

const FIRE = 5;
const episode = (env: Env, steps: number) => Array.from({ length: steps }, (_, step) => env.step(step % 7));

const shootingRange = (): EnvOptions => ({
  start: Lab.room(),
  onReset: (lab, random) => lab.spawn("Trooper", { ahead: 3000, right: 600 * random() - 300 }),
  frameSkip: 4,
  maxTics: 40,
});

Deno.test("a seed decides an episode, and a snapshot resumes one", () => {
  const env = createEnv({ start: Lab.level(), frameSkip: 3, screen: { width: 64, height: 48 } });
  const first = [env.reset(1), ...episode(env, 20)], saved = env.snapshot();
  const rest = episode(env, 10).map(({ observation }) => observation.variables);
  assert.deepEqual(episode(env.restore(saved), 10).map(({ observation }) => observation.variables), rest);
  assert.deepEqual([env.reset(1), ...episode(env, 20)], first);
  const seeds = [1, 2, undefined, undefined].map((seed) => (env.reset(seed), env.lab.world.game.seed));
  assert.equal(new Set(seeds).size, 4);
});

Deno.test("episodes are rewarded, and end or are truncated in the middle of a step", () => {
  const hunt = createEnv({ start: brawl(), screen: false, frameSkip: 50, done: ({ player }) => player.kills > 0 });
  assert.throws(() => hunt.step(0), /call reset first/);
  hunt.reset();
  const { reward, done, truncated, observation } = hunt.step(FIRE);
  assert.deepEqual([reward, done, truncated, observation.screen], [1, true, false, undefined]);
  assert(observation.variables.tic < 50);

  const race = createEnv({
    start: room(),
    screen: false,
    frameSkip: 4,
    maxTics: 6,
    reward: (now, before) => now.x - before.x,
  });
  race.reset();
  assert.throws(() => race.step(7), /action: it must be a whole number from 0 to 6/);
  const [one, two] = [race.step({ forward: RUN }), race.step(1)];
  assert.deepEqual([one.truncated, two.truncated, two.done, race.lab.tic], [false, true, false, 6]);
  assert.equal(one.reward + two.reward, race.lab.player.x - 1024);
  assert.match(race.lab.fork().toString(), /^Tic 6/);
});

Deno.test("depth and labels say what is where, and screens agree in every format", () => {
  const start = Lab.room(), pig = start.spawn("PigCop", { ahead: 3000 });
  const look = (screen: EnvOptions["screen"]) => createEnv({ start, screen }).reset();
  const { depth, labels, visible: [box, ...others] = [] } = look({ depth: true, labels: true });
  const chest = (box.top + 10) * 160 + ((box.left + box.right) >> 1);
  assert.deepEqual([box.name, others, labels![chest], labels![0]], ["PigCop", [], pig.id, -1]);
  assert(Math.abs(depth![chest] - 3000) < 30 && Math.abs(depth![50 * 160 + 40] - 7168) < 70);

  const [indexed, gray, rgba] = (["indexed", "gray", "rgba"] as const).map((format) => look({ format }).screen!);
  const picture = decode(start.png({ width: 160, height: 120, hud: "weapon" }));
  assert.deepEqual([...indexed], [...picture.data]);
  assert.deepEqual([...rgba.subarray(4 * chest, 4 * chest + 3)], picture.palette![indexed[chest]]);
  assert(new Set(gray).size > 20 && gray.length === 160 * 120);
});

Deno.test("a pool plays as its environments would alone", { ignore: !hasPermissions }, async () => {
  using pool = await createEnvPool(3, { ...shootingRange(), workers: 2 });
  const envs = [0, 1, 2].map(() => createEnv(shootingRange())), actions = [FIRE, 1, 4];
  assert.deepEqual(await pool.reset(10), envs.map((env, index) => env.reset(10 + index)));
  const saved = await pool.snapshot(), first = await pool.step(actions);
  await pool.restore(saved);
  assert.deepEqual((await pool.step(actions))[1].observation.variables, first[1].observation.variables);
  await pool.reset(10);
  for (let step = 0; step < 10; step++) {
    assert.deepEqual(await pool.step(actions), envs.map((env, index) => env.step(actions[index])));
  }
  assert.deepEqual((await pool.step(actions)).map(({ observation }) => observation), envs.map((env) => env.reset()));
  await assert.rejects(pool.step([0]), /it has 3 environments/);
  await assert.rejects(pool.step([0, 0, 99]), /action: it must be/);
});
