/** The big button that ends a level: its cover opens, and the player punches it. */
import { setStatus } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { Behaviour } from "../behaviour.ts";
import { obstacleAhead } from "../motion/look_ahead.ts";
import { playerOf } from "../sprites.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const Frame = { Opening: 1, Open: 2, Smashed: 3 } as const;
const OPENING_TIC = 8;
const OPEN_TIC = 16;

/** The tic of the punch in which the fist lands. */
const IMPACT = 26;

const buttonState = defineState(({ sprite, scratch }) => ({
  /** 0 until it is used. */
  tics: scratch.a,
  user: sprite.owner,
  /** Where a button with a palette leads, from 1. */
  secretLevel: sprite.lotag,
}));

function setUp(world: World, id: number): void {
  setStatus(world, id, Status.Effect);
}

function use(world: World, id: number, player: Player): boolean {
  const button = buttonState(world), { wall } = obstacleAhead(world, player);
  if (wall === NONE || world.wall.overTile[wall] !== 0 || button.tics[id] !== 0) return true;
  button.tics[id] = 1;
  button.user[id] = player.id;
  player.takingSecretExit = world.sprite.palette[id] !== 0;
  world.game.secretLevel = player.takingSecretExit ? button.secretLevel[id] : 0;
  return true;
}

function tick(world: World, id: number): void {
  const button = buttonState(world), { tile } = world.sprite;
  if (button.tics[id] === 0) return;
  const tics = ++button.tics[id], player = playerOf(world, button.user[id]);
  if (tics === OPENING_TIC) tile[id] = Tile.ExitButton + Frame.Opening;
  if (tics === OPEN_TIC) {
    tile[id] = Tile.ExitButton + Frame.Open;
    player.fist = 1;
  }
  if (player.fist === IMPACT) tile[id] = Tile.ExitButton + Frame.Smashed;
}

export const exitButton: readonly Behaviour[] = [
  { tiles: [Tile.ExitButton], spawn: setUp, use },
  { tiles: tileRange(Tile.ExitButton, 4), tick: { [Status.Effect]: tick } },
];
