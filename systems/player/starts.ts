/** Putting players into a level: at its start, and again after each death in a game of several. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { MAX_STARTS, Outcome } from "../../components/game.ts";
import { ALL_KEYS, Item, LEVEL_HORIZON, type Player, Weapon } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { avatarState, scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Placement } from "../../engine/formats/map_schema.ts";
import { QUARTER_TURN } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { Palette } from "../palettes.ts";
import { randomBelow } from "../random.ts";
import { reportOnce, reportSprite } from "../reports.ts";
import { createSprite, NO_DAMAGE, saturate16 } from "../spawn/create.ts";
import { placeBody, rememberPosition, setSize, updatePlayerSector } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import { resetWeapons } from "../weapons/arsenal.ts";
import type { World } from "../world.ts";
import { BODY_HEIGHT, BODY_WIDTH } from "./dimensions.ts";
import { HAZARDOUS_FLOORS } from "./hazards.ts";
import { FULL_STEROIDS, resetInventory } from "./inventory.ts";
import { FULL_BREATH } from "./swimming.ts";
import { updateViewPalette } from "./viewpoint.ts";

/** A start marker's lotag. */
const StartKind = { Deathmatch: 0, Coop: 1 } as const;

/** A player's tile placed in a map marks where another player may start. */
export const startMarker: Behaviour = {
  tiles: [Tile.Player],
  spawn(world, id) {
    const wanted = world.multiplayer && world.sprite.lotag[id] === (world.coop ? StartKind.Coop : StartKind.Deathmatch);
    setSize(world, id, 0);
    setStatus(world, id, wanted ? Status.Player : Status.Effect);
  },
};

function addMarker(world: World, { sector, x, y, z, angle }: Placement): number {
  const id = createSprite(world, Tile.Player, Status.Player, 0, sector, x, y, z);
  world.sprite.angle[id] = angle;
  return id;
}

/** The markers become bodies, the map's own start first; those left over stay as places to respawn. */
export function placePlayers(world: World, start: Placement, previous: World | undefined): void {
  const { sprite, starts, game, players, byStatus } = world;
  addMarker(world, start);
  const markers: number[] = [];
  for (let id = byStatus.first[Status.Player]; id !== NONE; id = byStatus.next[id]) markers.push(id);
  if (markers.length > MAX_STARTS) reportSprite(world, markers[MAX_STARTS], `more than ${MAX_STARTS} player starts`);
  if (markers.length < players.length) {
    reportOnce(world, `only ${markers.length} of ${players.length} players have a start: the others share the first`);
    while (markers.length < players.length) markers.push(addMarker(world, start));
  }

  game.startCount = Math.min(markers.length, MAX_STARTS);
  markers.slice(0, MAX_STARTS).forEach((id, place) => {
    for (const column of ["x", "y", "z", "angle", "sector"] as const) starts[column][place] = sprite[column][id];
  });
  for (const id of markers.slice(players.length)) deleteSprite(world, id);

  let nextColour: number = Palette.FirstPlayer;
  players.forEach((player, number) => {
    player.number = number;
    player.id = markers[number];
    player.colour = sprite.palette[player.id] || nextColour++;
    standAtStart(world, player, number, start.sector);
    embody(world, player, player.id);
    sprite.shade[player.id] = 0;
    avatarState(world).number[player.id] = number;
    beginLevel(world, player, world.deathmatch ? undefined : previous?.players[number]);
  });
}

function standAtStart(world: World, player: Player, place: number, sectorHint: number): void {
  const { starts } = world;
  player.strideX = player.previousX = player.x = starts.x[place];
  player.strideY = player.previousY = player.y = starts.y[place];
  player.previousZ = player.z = starts.z[place];
  player.angle = starts.angle[place];
  player.sector = sectorHint;
  updatePlayerSector(world, player);
}

/** Gives `id` the look and health of a fresh body. */
function embody(world: World, player: Player, id: number): void {
  const { sprite } = world;
  setSize(world, id, BODY_WIDTH, BODY_HEIGHT);
  sprite.owner[id] = world.damage.attacker[id] = id;
  sprite.flags[id] = SpriteFlag.Solid;
  sprite.clipDistance[id] = 64;
  sprite.offsetX[id] = 0;
  sprite.palette[id] = player.colour;
  player.lastHealth = sprite.strength[id] = saturate16(world.settings.maxHealth);
  player.killedBy = player.number;
  rememberPosition(world, id);
  resetInventory(world, player);
  resetWeapons(player);
}

function beginLevel(world: World, player: Player, before: Player | undefined): void {
  player.previousAngle = player.angle;
  player.air = FULL_BREATH;
  player.keys = world.deathmatch ? ALL_KEYS : 0;
  // The view swings in from one side, a different one on each level.
  player.glance = world.options.level & 1 ? -QUARTER_TURN : QUARTER_TURN;
  if (before) carryOver(world, player, before);
  else if (!world.options.armed) {
    disarm(player);
    player.hasWeapon.fill(0);
    player.armour = 0;
  }
  updateViewPalette(world, player);

  // Starting a player on a harmful floor is how a mapper takes their things away.
  if (!HAZARDOUS_FLOORS.get(world.sector.floorTile[world.sprite.sector[player.id]])) return;
  resetInventory(world, player);
  disarm(player);
}

function disarm(player: Player): void {
  resetWeapons(player);
  player.hasWeapon[Weapon.Pistol] = player.ammo[Weapon.Pistol] = player.weaponFrame = 0;
  player.weapon = Weapon.Foot;
}

/** Health, weapons and items come along from the last level. Keys and a dose of steroids do not. */
function carryOver(world: World, player: Player, before: Player): void {
  if (before.lastHealth > 0) player.lastHealth = world.sprite.strength[player.id] = before.lastHealth;
  player.ammo.set(before.ammo);
  player.hasWeapon.set(before.hasWeapon);
  player.items.set(before.items);
  player.armour = before.armour;
  player.weapon = before.weapon;
  if (player.items[Item.Steroids] < FULL_STEROIDS) player.items[Item.Steroids] = 0;
  else player.selectedItem = before.selectedItem;
  if (player.weapon === Weapon.Detonator) {
    player.weapon = Weapon.PipeBomb;
    player.ammo[Weapon.PipeBomb]++;
  }
  if (player.weapon !== Weapon.Pistol) player.weaponFrame = 0;
}

/** Brings a dead player back in the body `id`. Alone, a player starts the level again instead, and this gives false. */
export function respawn(world: World, player: Player, id: number): boolean {
  const { sprite, body, game } = world;
  if (!world.multiplayer) {
    if (game.outcome === Outcome.Playing) game.outcome = Outcome.RestartWanted;
    return false;
  }
  const place = world.coop ? player.number : randomBelow(world, game.startCount);
  standAtStart(world, player, place, world.starts.sector[place]);
  placeBody(world, player);
  embody(world, player, id);
  sprite.shade[id] = -12;
  world.damage.pending[id] = NO_DAMAGE;
  body.probeDelay[id] = body.lastContact[id] = scriptState(world).savedPalette[id] = 0;
  body.homeSector[id] = NONE;

  player.horizon = LEVEL_HORIZON;
  player.wantedWeapon = player.crane = player.killer = NONE;
  player.velocityX = player.velocityY = player.fallTics = 0;
  player.slopeHorizon = player.previousBob = 0;
  player.tilt = player.deathTilt = 0;
  player.flashTics = player.quoteTics = player.quote = 0;
  player.footprints = player.pickupCount = 0;
  updateViewPalette(world, player);
  return true;
}
