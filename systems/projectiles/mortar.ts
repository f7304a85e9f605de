/** Lobbing a shell or a mine. Once in the air it is an actor, like a pipe bomb. */
import { Status } from "../../components/status.ts";
import { QUARTER_TURN } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { flatDistance, nearestPlayer } from "../proximity.ts";
import { Tile } from "../tiles.ts";
import { launch, lightShooter, offsetMuzzle } from "../weapons/shot.ts";

export const mortar: Behaviour = {
  tiles: [Tile.Mortar, Tile.Mine],
  shoot(world, shot) {
    lightShooter(world, shot);
    const distance = flatDistance(world, nearestPlayer(world, shot.shooter).id, shot.shooter);
    const loft = -distance >> 1;
    // At long range the arc is flattened, to stay under ceilings.
    shot.descent = loft < -4096 ? -2048 : loft;
    offsetMuzzle(shot, QUARTER_TURN, 8);
    shot.z += 6 << 8;
    launch(world, shot, shot.tile, distance >> 4, -64, 32, Status.Actor);
  },
};
