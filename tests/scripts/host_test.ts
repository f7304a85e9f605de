import assert from "node:assert/strict";
import { EventKind } from "../../components/events.ts";
import { Outcome } from "../../components/game.ts";
import { Item, Weapon } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { health } from "../../systems/player/harm.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { type Level, makeWorld, play, playUntil, spritesOf } from "../support/room.ts";

const ACTOR = 5001;

/** An actor that runs `body`, 3,000 units ahead of the player. */
function running(body: string, level: Level = {}, type = 0) {
  const script = `move STROLL 100 action FOUR 0 4 1 1 8 useractor ${type} ${ACTOR} 50 ${body} enda`;
  return makeWorld({ sprites: [{ tile: ACTOR, x: 4024 }], ...level, script });
}

function answer(condition: string, level?: Level) {
  const world = running(`fall ${condition} strength 1 else strength 0`, level);
  play(world, 30);
  return world.sprite.strength[0] === 1;
}

const WALLED: Level = { rooms: [{ width: 2048 }, { width: 256, ceilingZ: 0 }, {}] };
const SKY = SurfaceFlag.Sky;

const CONDITIONS: [condition: string, holdsIn: Level, failsIn: Level][] = [
  ["ifcansee", {}, WALLED],
  ["ifcanseetarget", {}, WALLED],
  ["ifcanshoottarget", {}, { rooms: [{ width: 4500 }] }],
  ["ifpdistl 3500", {}, { start: { x: 300 } }],
  ["ifpdistg 3500", { start: { x: 300 } }, {}],
  ["ifp 65536", {}, { start: { angle: 1024 } }],
  ["ifangdiffl 100", {}, { start: { angle: 512 } }],
  ["ifonwater", { rooms: [{ lotag: SectorTag.WaterSurface }] }, {}],
  ["ifinwater", { rooms: [{ lotag: SectorTag.Underwater }] }, {}],
  ["ifoutside", { rooms: [{ ceilingFlags: SKY }] }, {}],
  ["ifinspace", { rooms: [{ ceilingFlags: SKY, ceilingTile: Tile.MoonSky }] }, { rooms: [{ ceilingFlags: SKY }] }],
  ["ifinouterspace", { rooms: [{ floorFlags: SKY, floorTile: Tile.OrbitSky }] }, {}],
  ["ifgapzl 100", { rooms: [{ ceilingZ: -20000 }] }, {}],
  ["ifceilingdistl 100", { rooms: [{ ceilingZ: -20000 }] }, {}],
  ["ifawayfromwall", {}, { rooms: [{ width: 4100 }] }],
  ["ifsquished", { rooms: [{ width: 2048 }, { ceilingZ: -1024 }] }, {}],
  ["ifmultiplayer", { options: { players: 2 } }, {}],
  ["ifrespawn", { options: { respawnItems: true } }, { options: { respawnMonsters: true } }],
];

for (const [condition, holdsIn, failsIn] of CONDITIONS) {
  Deno.test(`${condition} tells two levels apart`, () => {
    assert.deepEqual([answer(condition, holdsIn), answer(condition, failsIn)], [true, false]);
  });
}

Deno.test("an action steps through its frames and counts them", () => {
  const world = running("ifaction 0 action FOUR");
  play(world, 16);
  const { frame, actionCount } = scriptState(world);
  assert.deepEqual([actionCount[0], frame[0]], [5, 1]);
});

Deno.test("an enemy sleeps until it sees the player, then seeks them and keeps its distance", () => {
  const body = "fall ifcansee nullop ifmove 0 move STROLL 514";
  const hidden = running(body, WALLED, 1), world = running(body, {}, 1);
  play(hidden, 100);
  assert.equal(hidden.sprite.status[0], Status.Asleep);
  play(world, 200);
  const gap = Math.hypot(world.sprite.x[0] - world.players[0].x, world.sprite.y[0] - world.players[0].y);
  assert.ok(gap > 500 && gap < 1300, `${gap}`);
});

Deno.test("a stationed enemy never leaves its sector", () => {
  const world = running("fall ifcansee nullop ifmove 0 move STROLL 514", { rooms: [{ width: 3000 }, {}] }, 2);
  play(world, 200);
  assert.ok(world.sprite.sector[0] === 1 && world.sprite.x[0] < 3600);
});

Deno.test("an actor far from every player goes back to sleep", () => {
  const world = running("ifpdistg 100 nullop", { rooms: [{ width: 60000 }], start: { x: 50000 } });
  assert.equal(playUntil(world, () => world.sprite.status[0] === Status.Asleep, 2000), 1536);
});

Deno.test("a pickup stays if the player can carry no more", () => {
  const world = running("addammo 1 150 killit", { sprites: Array(3).fill({ tile: ACTOR }) });
  play(world, 1);
  assert.deepEqual([world.players[0].ammo[Weapon.Pistol], spritesOf(world, ACTOR).length], [200, 1]);
});

Deno.test("scripts give weapons, items, keys and health", () => {
  const world = running("addweapon 2 10 addinventory 4 800 addinventory 6 1 addphealth -30 addphealth 10 killit", {
    sprites: [{ tile: ACTOR, palette: 21 }],
  });
  play(world, 1);
  const [player] = world.players;
  assert.deepEqual(
    [player.weapon, player.ammo[Weapon.Shotgun], player.items[Item.Jetpack], player.keys, health(world, player)],
    [Weapon.Shotgun, 10, 800, 2, 80],
  );
});

Deno.test("sounds and quotes come out as events, and a global sound is for its player alone", () => {
  const world = running("sound 5 soundonce 6 globalsound 7 stopsound 8 quote 9 killit");
  play(world, 1);
  assert.deepEqual([...world.events].map(({ kind, value, source, listener }) => [kind, value, source, listener]), [
    [EventKind.Sound, 5, 0, NONE],
    [EventKind.SoundOnce, 6, 0, NONE],
    [EventKind.Sound, 7, NONE, 0],
    [EventKind.StopSound, 8, NONE, NONE],
    [EventKind.Quote, 9, NONE, 0],
  ]);
});

Deno.test("an actor opens a door ahead of it", () => {
  const world = running("ifcount 1 nullop else operate", {
    rooms: [{ width: 4500 }, { width: 256, ceilingZ: 0, lotag: SectorTag.CeilingDoor }, {}],
  });
  play(world, 30);
  assert.ok(world.sector.ceilingZ[1] < -4096);
});

Deno.test("endofgame finishes the episode after its delay", () => {
  const world = running("endofgame 52 killit");
  assert.equal(playUntil(world, () => world.game.outcome === Outcome.LevelFinished), 52);
  assert.equal(world.game.episodeFinished, true);
});

Deno.test("creatures and pickups appear by skill, and monsters can be turned off", () => {
  const sprites = [{ tile: Tile.PigCop, lotag: 3 }, { tile: Tile.Armour, lotag: 2 }, { tile: Tile.Medkit, palette: 1 }];
  const present = (options: Level["options"]) => {
    const world = makeWorld({ sprites, options });
    play(world, 1);
    return sprites.map(({ tile }) => spritesOf(world, tile).length);
  };
  assert.deepEqual(present({ skill: 1 }), [0, 0, 0]);
  assert.deepEqual(present({ skill: 3 }), [1, 1, 0]);
  assert.deepEqual(present({ skill: 3, monsters: false, players: 2 }), [0, 1, 1]);
});
