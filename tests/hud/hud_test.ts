import assert from "node:assert/strict";
import { Button } from "../../components/input.ts";
import { Item, Weapon, WEAPON_COUNT } from "../../components/player.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { showQuote } from "../../systems/cues.ts";
import { explore } from "../../systems/present/hud/automap/exploration.ts";
import { HudTile } from "../../systems/present/hud/hud_tiles.ts";
import { WEAPON_LOOKS } from "../../systems/present/hud/weapons/mod.ts";
import { Quote } from "../../systems/quotes.ts";
import { SectorTag } from "../../systems/tags.ts";
import { arm, makeWorld, play } from "../support/room.ts";
import { colourOf, easel } from "./easel.ts";

type Drawn = { tile: number }[];
const tilesOf = (drawn: Drawn) => drawn.map(({ tile }) => tile);

/** Reads back the glyphs of a font whose first tile is the character `first`. */
const spelled = (drawn: Drawn, font: number, first: string, count: number) =>
  String.fromCharCode(
    ...tilesOf(drawn).filter((tile) => tile >= font && tile < font + count).map((tile) =>
      tile - font + first.charCodeAt(0)
    ),
  );
const largeFigures = (drawn: Drawn) => spelled(drawn, 2472, "0", 10);
const message = (drawn: Drawn) => spelled(drawn, 2822, "!", 94);
const smallText = (drawn: Drawn) => spelled(drawn, 3072, "!", 94);

Deno.test("each weapon has a pose for every frame that firing reaches, and moves through them", () => {
  for (let weapon = 0; weapon < WEAPON_COUNT; weapon++) {
    const { world, player, draw } = easel({ start: { x: 7950 } }), seen = new Set<string>();
    arm(world, weapon);
    for (let tic = 0; tic < 100 && player.weapon === weapon; tic++) {
      world.sprite.strength[player.id] = 1000;
      assert.ok(
        player.weaponFrame < WEAPON_LOOKS[weapon].poses.length,
        `weapon ${weapon}, frame ${player.weaponFrame}`,
      );
      seen.add(tilesOf(draw()).join());
      play(world, 1, { buttons: tic % 40 < 30 ? Button.Fire : 0 });
    }
    assert.ok(seen.size > 1, `weapon ${weapon} never changed`);
  }
});

Deno.test("gestures replace the weapon, and kicks and the mask join it", () => {
  const shownWith = (state: object) => {
    const { player, draw } = easel();
    Object.assign(player, state);
    return tilesOf(draw());
  };
  const pistol = shownWith({});
  assert.equal(pistol.length, 1);
  assert.deepEqual(shownWith({ fist: 5 }), [HudTile.Fist]);
  assert.deepEqual(shownWith({ knuckles: 1 }), [HudTile.Knuckles]);
  assert.deepEqual(shownWith({ tip: 25 }), [HudTile.Tip]);
  assert.deepEqual(shownWith({ keyCard: 5 }), [HudTile.HandWithCard]);
  assert.deepEqual(shownWith({ quickKick: 7 }), [HudTile.Leg + 1, ...pistol]);
  assert.deepEqual(shownWith({ stomp: 3 }), [HudTile.Leg, ...pistol]);
  assert.deepEqual(shownWith({ spitTics: 20, spitBlobs: 2 }), [...pistol, HudTile.Spit, HudTile.Spit]);
  assert.deepEqual(shownWith({ scubaOn: true }), [...pistol, HudTile.ScubaMask, HudTile.ScubaMask]);
});

Deno.test("the shrunk show fists; the dead, the chased and watchers of a camera show no hands", () => {
  const { world, player, draw } = easel({ sprites: [{ tile: 3999 }] });
  assert.deepEqual(draw({ chase: true }), []);
  world.sprite.repeatX[player.id] = 8;
  assert.deepEqual(tilesOf(draw()), [HudTile.Fist, HudTile.Fist]);
  world.sprite.strength[player.id] = 0;
  assert.deepEqual(draw(), []);
  player.camera = 0;
  assert.equal(draw({ crosshair: true }).filter(({ tile }) => tile !== HudTile.RecordingLight).length, 4);
});

Deno.test("the weapon's sway is interpolated between tics", () => {
  const { world, draw } = easel();
  play(world, 8, { forward: 80 });
  const [before] = draw();
  play(world, 1, { forward: 80 });
  const [halfway] = draw({}, 0.5), [after] = draw();
  assert.notDeepEqual([before.x, before.y], [after.x, after.y]);
  assert.deepEqual([halfway.x, halfway.y], [(before.x + after.x) / 2, (before.y + after.y) / 2]);
});

Deno.test("the bars show health, armour, ammunition and the selected item", () => {
  const { player, draw } = easel();
  Object.assign(player, { lastHealth: 87, armour: 5, weapon: Weapon.Detonator, selectedItem: Item.Jetpack, keys: 5 });
  player.ammo[Weapon.PipeBomb] = 13;
  player.items[Item.Jetpack] = 800;
  const mini = draw({ hud: "mini" }), full = draw({ hud: "full" });
  assert.deepEqual([largeFigures(mini), spelled(mini, 3010, "0", 10), smallText(mini)], ["8713", "50", "%OFF"]);
  assert.equal(largeFigures(full), "87513");
  assert.deepEqual(full.filter(({ tile }) => tile === HudTile.KeyCard).map(({ palette }) => palette), [23, 0]);
});

Deno.test("on a wide picture the small bar keeps to the corner, and the full bar's rows are filled", () => {
  const { draw, pixels } = easel(), wide = { width: 1280, height: 240 };
  const at = (x: number, y: number) => pixels().indices[y * wide.width + x];
  draw({ ...wide, hud: "mini" });
  assert.deepEqual([at(7, 209), at(39, 209)], [colourOf(HudTile.HealthBox), colourOf(HudTile.AmmoBox)]);
  draw({ ...wide, hud: "full" });
  assert.deepEqual([at(0, 239), at(1279, 200)], [colourOf(HudTile.Backdrop), colourOf(HudTile.Backdrop)]);
  assert.notEqual(at(1279, 198), colourOf(HudTile.Backdrop));
});

Deno.test("messages are spelled out, and a deathmatch names its players", () => {
  const script = "definequote 9 Well  done!\n", options = { mode: "dukematch", players: 2 } as const;
  const { world, player, draw } = easel({ script, options });
  showQuote(world, player, Quote.SecretFound);
  assert.equal(message(draw()), "Welldone!");
  assert.equal(message(draw({ messages: false })), "");
  showQuote(world, player, Quote.KilledBy, 1);
  player.suicides = 2;
  const drawn = draw({ hud: "mini", playerNames: ["Ada"] });
  assert.equal(message(drawn), "KILLEDBYPLAYER2");
  assert.ok(smallText(drawn).startsWith("ADA-2PLAYER20"));
});

Deno.test("the automap learns of open neighbours, but not of secrets, shut doors or what glass hides", () => {
  const seenFromMiddle = (east: object, walls = {}) => {
    const seen = new Uint8Array(4);
    explore(makeWorld({ rooms: [{}, {}, east, {}], walls }), 1, seen);
    return [...seen];
  };
  assert.deepEqual(seenFromMiddle({}), [1, 1, 1, 0]);
  assert.deepEqual(seenFromMiddle({ lotag: SectorTag.Secret }), [1, 1, 0, 0]);
  assert.deepEqual(seenFromMiddle({ ceilingZ: 0 }), [1, 1, 0, 0]);
  assert.deepEqual(seenFromMiddle({}, { 11: { flags: WallFlag.Masked } }), [1, 1, 0, 0]);
});

Deno.test("the textured automap lays the known floors ahead of the player upwards", () => {
  const { draw, pixels } = easel({ rooms: [100, 101, 102].map((floorTile) => ({ floorTile })) });
  draw({ automap: "textured", automapZoom: 1 / 4, width: 320, height: 240 });
  const { indices } = pixels(), ahead = (distance: number) => indices[(120 - distance / 256) * 320 + 160];
  assert.deepEqual([ahead(4096), ahead(12288)], [colourOf(100), colourOf(101)]);
  assert.equal(ahead(20480), ahead(-4096));
  assert.notEqual(ahead(20480), colourOf(102));
});

Deno.test("drawing leaves the world as it was", () => {
  const { world, player, draw } = easel();
  Object.assign(arm(world, Weapon.Chaingun), { weaponFrame: 6, inventoryStripTics: 9 });
  player.items.fill(50);
  const before = new Uint8Array(world.buffer.slice(0));
  for (const automap of ["off", "lines", "textured"] as const) assert.ok(draw({ hud: "full", automap }).length > 20);
  assert.deepEqual(new Uint8Array(world.buffer), before);
});
