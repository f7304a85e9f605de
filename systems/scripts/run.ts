/** One tic of a scripted actor: its animation, its script, its move, and its drift towards sleep. */
import { deleteSprite } from "../../components/entities.ts";
import { CLOCK_PER_TIC } from "../../components/game.ts";
import type { Player } from "../../components/player.ts";
import { scriptState } from "../../components/views.ts";
import { Outcome } from "../../con/host.ts";
import type { ActorScripts } from "../../con/link.ts";
import { recordRow } from "../../con/program.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { growDrowsy } from "../actors/sleep.ts";
import { nearestPlayer, playerDistance } from "../proximity.ts";
import { isEnemy, isInMap } from "../sprites.ts";
import type { World } from "../world.ts";
import { moveActor } from "./movement.ts";

/** Who is running. Scripts never nest, so a world has one of these and fills it in for each actor. */
export interface Run {
  world: World;
  id: number;
  /** The player that the script's questions and gifts are about: the nearest, or the one whose body this is. */
  player: Player;
  /** To that player; for a player's body, to `rival`. */
  distance: number;
  /** For a player's body, the nearest other player. Otherwise the same as `player`. */
  rival: Player;
}

export interface Scripts {
  readonly byTile: ActorScripts<Run>;
  readonly run: Run;
}

export function runScript(world: World, id: number): void {
  if (world.scripts.byTile[world.sprite.tile[id]] === undefined) return;
  const player = nearestPlayer(world, id);
  runScriptFor(world, id, player, playerDistance(world, player, id), player);
}

export function runScriptFor(world: World, id: number, player: Player, distance: number, rival: Player): void {
  const { byTile, run } = world.scripts;
  const script = byTile[world.sprite.tile[id]];
  if (script === undefined) return;
  if (!isInMap(world, id)) {
    if (isEnemy(world, id)) player.kills++;
    return deleteSprite(world, id);
  }
  run.id = id;
  run.player = player;
  run.distance = distance;
  run.rival = rival;

  animate(world, id);
  if (script(run) === Outcome.Killed) {
    if (player.stompVictim === id) player.stompVictim = NONE;
    return deleteSprite(world, id);
  }
  moveActor(run);
  growDrowsy(world, id);
}

function animate(world: World, id: number): void {
  const { action, actionCount, frame, frameClock } = scriptState(world);
  if (action[id] === 0) return;
  const { delay, step, frameCount } = world.program.actions;
  const row = recordRow(world.program, action[id]);
  frameClock[id] += CLOCK_PER_TIC;
  if (frameClock[id] > delay[row]) {
    frameClock[id] = 0;
    actionCount[id]++;
    frame[id] += step[row];
  }
  if (Math.abs(frame[id]) >= Math.abs(frameCount[row] * step[row])) frame[id] = 0;
}
