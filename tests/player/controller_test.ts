import assert from "node:assert/strict";
import { AXES, Button, controllerControls, RUN, speedOf, stickAxes } from "../../mod.ts";
import { play, readyWorld } from "../support/room.ts";

const AT_REST = { turn: 0, forward: 0, strafe: 0, pitch: 0, buttons: 0 };

Deno.test("the axes have the original's scales and limits", () => {
  const figures = Object.values(AXES).map(({ scale, limit, walk, run }) => [scale, limit, walk, run]);
  assert.deepEqual(figures, [[32, 8128, 960, 1920], [64, 5760, 2560, 5120], [1, 90, 40, 80]]);
  const beyond = controllerControls({ turn: 1e9, forward: -Infinity, strafe: 91 });
  assert.deepEqual(beyond, { ...AT_REST, turn: 127, forward: -90, strafe: 90 });
  assert.deepEqual(controllerControls({ turn: -63, forward: 63, strafe: NaN }), AT_REST);
});

Deno.test("while aiming, the forward axis pitches the view", () => {
  const controls = controllerControls({ forward: 1860, aiming: true, buttons: Button.Fire });
  assert.deepEqual(controls, { ...AT_REST, pitch: -10, buttons: Button.Fire | Button.MouseAim });
});

Deno.test("a full stick equals a keyboard run", () => {
  const after = (controls: object) => {
    const world = readyWorld(), [player] = world.players;
    play(world, 12, controls);
    return [player.x, player.y, player.angle, speedOf(player)];
  };
  const full = controllerControls(stickAxes({ forward: 1, strafe: -1, turn: 1 }, 0.15));
  assert.deepEqual(after(full), after({ forward: RUN, strafe: -RUN, turn: 30 }));
  assert.deepEqual(stickAxes({ forward: 0.6, strafe: -0.2, turn: -7 }, 0.2), { forward: 2560, strafe: 0, turn: -1920 });
});
