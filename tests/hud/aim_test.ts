import assert from "node:assert/strict";
import { Button } from "../../components/input.ts";
import { Weapon } from "../../components/player.ts";
import { CpuRasterizer } from "../../engine/render/mod.ts";
import { Tile } from "../../systems/tiles.ts";
import { arm, play, spritesOf } from "../support/room.ts";
import { easel } from "./easel.ts";

const FAR = 1 << 17;

Deno.test("bullets land round the crosshair at any pitch and field of view", () => {
  for (const [horizon, fieldOfView] of [[100, 90], [190, 90], [20, 90], [190, 115]]) {
    // The player stands on a ledge, 2,048 units from a wall that reaches far up and down.
    const rooms = [{ width: 1536, ceilingZ: -FAR }, { width: 1536, ceilingZ: -FAR, floorZ: FAR }];
    const { world, player, presenter, draw } = easel({ rooms });
    arm(world, Weapon.Chaingun);
    player.horizon = horizon;
    play(world, 60, { buttons: Button.Fire | Button.MouseAim });
    const holes = new Set(spritesOf(world, Tile.BulletHole));
    for (const id of holes) world.sprite.repeatX[id] = world.sprite.repeatY[id] = 16;
    draw({ hud: "world", fieldOfView, width: 320, height: 240 });
    const { entities } = new CpuRasterizer({ depthAndEntities: true }).draw(presenter.scene);
    const rows = [...entities!].flatMap((id, pixel) => holes.has(id) ? [Math.floor(pixel / 320)] : []);
    const middle = rows.reduce((sum, row) => sum + row, 0) / rows.length;
    assert.ok(Math.abs(middle - 120) < 6, `horizon ${horizon}: the holes are round row ${middle}`);
  }
});
