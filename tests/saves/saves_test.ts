import assert from "node:assert/strict";
import * as fc from "fast-check";
import { gunzipSync } from "fflate";
import { NONE } from "../../engine/formats/columns.ts";
import { createTileMetrics } from "../../engine/formats/tile_metrics.ts";
import { Button, hashState, isSave, Item, loadWorld, readSaveInfo, saveWorld, Weapon, type World } from "../../mod.ts";
import { createWorld } from "../../systems/create_world.ts";
import { fillState, storeState } from "../../systems/saves/named_state.ts";
import { SaveReader } from "../../systems/saves/container.ts";
import { hasReference } from "../support/gates.ts";
import { assertRefused } from "../support/made_up_files.ts";
import { assertResultOrRefusal, AWKWARD_VALUES, mutationsOf } from "../support/mutation.ts";
import { playAtRandom } from "../support/random_play.ts";
import { playableReferenceMap, referenceData } from "../support/reference.ts";
import { CEILING_Z, type Level, madeUpData, makeWorld, play, playUntil } from "../support/room.ts";
import { corrupt, tamper } from "./tampering.ts";
import { VERSION_1 } from "./version_1.ts";
import { DOOR, WORKSHOP } from "./workshop.ts";

const data = madeUpData(WORKSHOP.script);
const load = (bytes: Uint8Array) => loadWorld(data, bytes, { name: "slot 1", report: () => {} });
const workshop = (options: Level["options"] = {}) => makeWorld({ ...WORKSHOP, options: { capacity: 128, ...options } });

function assertPlaysOnAlike(world: World, loaded: World) {
  assert.equal(hashState(loaded), hashState(world));
  for (const each of [world, loaded]) playAtRandom(each, 2, 150);
  assert.equal(hashState(loaded), hashState(world));
}

Deno.test("a loaded world has the saved state and options, and plays on alike", () => {
  for (
    const options of [{}, { players: 3, mode: "dukematch", skill: 4, weaponPreferences: [[Weapon.Foot]] }] as const
  ) {
    const world = workshop(options);
    playAtRandom(world, 1, 130);
    const loaded = loadWorld(data, saveWorld(world), { report: assert.fail });
    assert.deepEqual([loaded.options, loaded.map], [world.options, world.map]);
    assert.deepEqual(loaded.registeredKinds.map(Boolean), world.registeredKinds.map(Boolean));
    assertPlaysOnAlike(world, loaded);
  }
});

Deno.test("real maps are saved and loaded in mid-play", { ignore: !hasReference }, () => {
  for (const name of ["shocker", "creation", "zoo"]) {
    const world = createWorld(referenceData(), playableReferenceMap(name), {}, { report: () => {} });
    playAtRandom(world, 1, 300);
    assertPlaysOnAlike(world, loadWorld(referenceData(), saveWorld(world), { report: () => {} }));
  }
});

Deno.test("every column is stored whole, whatever it holds", () => {
  const world = workshop(), copy = workshop(), { directory } = storeState(world);
  const columnCount = Object.values(directory).filter((entry) => typeof entry === "object").length;
  for (let choice = 0; choice < columnCount; choice++) {
    corrupt(world, [true, choice, 2 + choice % 50, 0x1234567 * choice]);
  }
  const stored = storeState(world);
  fillState(new SaveReader(saveWorld(copy), ""), copy, stored.directory, stored.columns);
  assert.deepEqual(new Uint8Array(copy.buffer), new Uint8Array(world.buffer));
});

Deno.test("a one-shot trigger fires again after loading a save from before it fired", () => {
  const world = workshop(), before = saveWorld(world);
  for (const each of [world, load(before)]) {
    assert.deepEqual([each.sector.ceilingZ[DOOR], each.players[0].secrets], [0, 0]);
    play(each, 30, { forward: 80 });
    playUntil(each, () => each.sector.ceilingZ[DOOR] === CEILING_Z);
    assert.equal(each.players[0].secrets, 1);
  }
});

Deno.test("the summary is read from the head of the file alone", () => {
  const world = workshop({ skill: 1 }), details = { title: "<b>Café</b>", date: 1e12, thumbnail: Uint8Array.of(9, 8) };
  play(world, 5);
  const bytes = saveWorld(world, details);
  const { title, date, thumbnail, version, tic, options, hashes } = readSaveInfo(bytes.subarray(0, 1000));
  assert.deepEqual({ title, date, thumbnail }, details);
  assert.deepEqual([version, tic, options.skill, hashes.map], [1, 5, 1, world.map.hash]);
  assert.notEqual(hashes.map, makeWorld().map.hash);
  assert.deepEqual([isSave(bytes), isSave(bytes.subarray(1))], [true, false]);
});

Deno.test("what a save lacks takes its starting value, and what it has too many is left out", () => {
  const world = workshop({ markers: true }), [player] = world.players;
  play(world, 20);
  player.armour = 12;
  player.crane = world.decals.id[3] = world.damage.angle[0] = 2;
  const loaded = load(tamper(saveWorld(world), ({ summary, directory: { state } }) => {
    for (const path of ["players.0.horizon", "players.0.crane", "decals.id", "damage.angle"]) delete state[path];
    delete summary.options.markers;
    state["players.0.dropped"] = summary.options.dropped = 1;
  }));
  const [{ horizon, crane, armour }] = loaded.players;
  assert.deepEqual([horizon, crane, loaded.decals.id[3], loaded.damage.angle[0], armour], [140, NONE, NONE, 0, 12]);
  assert.deepEqual(loaded.options, { ...world.options, markers: false });
});

Deno.test("a column is found wherever it lies, and may have had another width", () => {
  const loaded = load(tamper(saveWorld(workshop()), (sections) => {
    sections.directory.state["sprite.strength"] = { type: "i8", offset: sections.columns.length, rows: 2, rest: 7 };
    sections.columns = Uint8Array.of(...sections.columns, 5, 255);
  }));
  assert.deepEqual([...loaded.sprite.strength.subarray(0, 4)], [5, -1, 7, 7]);
});

Deno.test("after the scripts and art have changed, a save goes on with its own scripts", () => {
  const world = workshop(), notices: string[] = [];
  play(world, 60);
  const updated = madeUpData(`move NEW 9 ${WORKSHOP.script!.replace("AMBLE 40", "AMBLE 90")}`);
  const loaded = loadWorld(updated, saveWorld(world), { report: (notice) => notices.push(notice) });
  assert.deepEqual(saveWorld(loaded), saveWorld(world));
  assertPlaysOnAlike(world, loaded);
  const tiles = { ...data.tiles, ...createTileMetrics() };
  loadWorld({ ...data, tiles }, saveWorld(world), { report: (notice) => notices.push(notice) });
  assert.deepEqual(notices.map((notice) => notice.match(/other (\w+)/)?.[1]), ["scripts", "art"]);
});

Deno.test("a save of format version 1 opens whole", () => {
  const bytes = gunzipSync(Uint8Array.fromBase64(VERSION_1)), info = readSaveInfo(bytes);
  assert.deepEqual(
    [info.version, info.title, info.date, info.map, info.thumbnail],
    [1, "Halfway through the door", Date.UTC(2027, 0, 2), "WORKSHOP.MAP", Uint8Array.of(1, 2, 3)],
  );
  const world = loadWorld(madeUpData(), bytes, { report: () => {} }), { game, sprite, options } = world;
  const [player] = world.players;
  assert.deepEqual([options.skill, options.respawnItems, world.capacity, game.tic], [3, true, 64, 65]);
  assert.deepEqual([player.x, player.y, player.z, player.sector, player.secrets], [3056, 4096, -10240, 1, 1]);
  assert.deepEqual([player.armour, player.keys, player.items[Item.Jetpack]], [37, 5, 900]);
  assert.deepEqual([player.ammo[Weapon.Pistol], player.ammo[Weapon.Shotgun]], [47, 11]);
  assert.deepEqual([world.sector.ceilingZ[2], sprite.strength[0], sprite.strength[player.id]], [-8192, 70, 100]);

  // Nothing in the file may be left out, as it would be if a field were renamed.
  const paths = (save: Uint8Array) => {
    let names: string[] = [];
    tamper(save, ({ directory }) => names = Object.keys(directory.state));
    return new Set(names);
  };
  assert.deepEqual([...paths(bytes).difference(paths(saveWorld(world)))], []);

  assert.equal(world.components.Actor.ai[0], world.program.defines.get("PACE"));
  const [x, y] = [sprite.x[0], sprite.y[0]];
  playUntil(world, () => world.sector.ceilingZ[2] === -49152, 100);
  assert.ok(Math.hypot(sprite.x[0] - x, sprite.y[0] - y) > 100, "the enemy walks on, by the script in the save");
});

Deno.test("a file that is no save, or of a later format, is named and refused", () => {
  const bytes = saveWorld(workshop());
  assertRefused(() => load(new TextEncoder().encode("hello")), /^slot 1: this is a text file, not a saved game/);
  assertRefused(() => load(bytes.with(16, 2)), /format version 2; this release reads up to version 1/);
  assertRefused(() => load(bytes.subarray(0, -1)), /cut short in the scripts/);
  assertRefused(() => load(bytes.with(-1, 0)), /checksum of the scripts is wrong/);
});

Deno.test("a save whose contents do not hold together is refused, and the game in play is left alone", () => {
  const playing = workshop(), before = hashState(playing);
  const faults: [(world: World) => unknown, RegExp][] = [
    [({ byStatus }) => byStatus.next[100] = 99, /byStatus is broken/],
    [({ bySector }) => bySector.first[0] = NONE, /on no list of bySector/],
    [({ bySector }) => bySector.first[3] = 9000, /bySector is broken at sprite 9000/],
    [({ sprite }) => sprite.status[0] = 9, /sprite 0 is on the list of another status/],
    [({ sprite }) => sprite.sector[0] = 77, /sprite\.sector\[0\]/],
    [({ wall }) => wall.nextPoint[2] = 16, /wall\.nextPoint\[2\]/],
    [({ sector }) => sector.wallCount[3] = 5, /sector 3 claims walls/],
    [({ sector }) => sector.floorTile[1] = -5, /sector\.floorTile\[1\]/],
    [({ level }) => level.counts.motions = 2 ** 30, /counts\.motions/],
    [({ players }) => players[0].weapon = 12, /players\.0\.weapon/],
  ];
  for (const [damage, message] of faults) {
    const world = workshop();
    damage(world);
    assertRefused(() => load(saveWorld(world)), message);
  }
  const edits: [Parameters<typeof tamper>[1], RegExp][] = [
    [({ directory }) => directory.walls = 1e9, /count of walls/],
    [({ directory }) => directory.state["wall.x"].rows = 1e9, /length of wall\.x/],
    [({ summary }) => summary.options.capacity = 1e9, /^slot 1: capacity/],
    [({ summary }) => summary.options.weaponPreferences = [[40]], /weaponPreferences/],
    [({ scripts }) => scripts.fill(0x7b, 30, 60), /scripts do not compile/],
  ];
  for (const [edit, message] of edits) assertRefused(() => load(tamper(saveWorld(playing), edit)), message);
  assert.equal(hashState(playing), before);
});

Deno.test("mutated saves load or are refused, even with their checksums made good", () => {
  const bytes = saveWorld(workshop());
  assertResultOrRefusal(mutationsOf(bytes), /^slot 1$/, load);
  const section = fc.constantFrom("summary", "directory", "columns", "scripts");
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...new TextEncoder().encode('\0\x7f019-"{x '))), {
    maxLength: 3,
  });
  assertResultOrRefusal(fc.tuple(section, edits), /^slot 1$/, ([name, changes]) => {
    const mutant = tamper(bytes, (sections) => {
      if (!ArrayBuffer.isView(sections[name])) {
        sections[name] = new TextEncoder().encode(JSON.stringify(sections[name]));
      }
      for (const [place, byte] of changes) sections[name][place % sections[name].length] = byte;
    });
    play(load(mutant), 5, { forward: 80 });
  });
});

Deno.test("a save of any state is refused or can be played", () => {
  const world = workshop();
  playAtRandom(world, 3, 100);
  const bytes = saveWorld(world);
  const fault = fc.tuple(fc.boolean(), fc.nat(), fc.constantFrom(1, 2, 7), fc.constantFrom(...AWKWARD_VALUES));
  assertResultOrRefusal(fc.array(fault, { minLength: 1, maxLength: 4 }), /^slot 1$/, (faults) => {
    const damaged = load(bytes);
    for (const each of faults) corrupt(damaged, each);
    play(load(saveWorld(damaged)), 20, { forward: 80, turn: 9, buttons: Button.Fire | Button.Use });
  });
});
