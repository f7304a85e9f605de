/** The laboratory's front: one world, and everything that can be done to it. The work is in the files beside this. */
import { query, type QueryTerm } from "bitecs";
import { TICS_PER_SECOND } from "../components/game.ts";
import type { Player } from "../components/player.ts";
import { Status } from "../components/status.ts";
import { NONE } from "../engine/formats/columns.ts";
import { normalName, type Report } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { writeMap } from "../engine/formats/map.ts";
import { type BuildMap, STANDING_HEIGHT } from "../engine/formats/map_schema.ts";
import { HALF_TURN } from "../engine/math/angle.ts";
import { createWorld } from "../systems/create_world.ts";
import { describeWorld, liveIds } from "../systems/describe.ts";
import { type GameData, loadMap } from "../systems/game_data.ts";
import { DEFAULT_OPTIONS, type GameOptions } from "../systems/options.ts";
import type { Controls } from "../systems/player/controls.ts";
import type { ViewSettings } from "../systems/present/mod.ts";
import { applyOperation, applySpawn } from "../systems/runs/operations.ts";
import type { Operation, SpawnOperation } from "../systems/runs/run.ts";
import { startLevel } from "../systems/start_level.ts";
import { step } from "../systems/step.ts";
import { prepareShot } from "../systems/weapons/shot.ts";
import type { World } from "../systems/world.ts";
import { checkKeys, checkWhole, matchName } from "./checks.ts";
import { Entity } from "./entity.ts";
import { loadGame } from "./game.ts";
import { History, type Snapshot } from "./history.ts";
import { type Log, LOG_KINDS, type LogEntry, Logger, type LogKind } from "./log.ts";
import { inputsFor, type Moves, readMoves } from "./moves.ts";
import { type TileName, tileNumber, type WeaponName, weaponNumber } from "./names.ts";
import { takePicture } from "./picture.ts";
import { findPlace, offsetPlace, type Where } from "./places.ts";
import { furnishRooms, type RoomPlan } from "./room.ts";
import { type Observer, Runner } from "./runner.ts";
import { compileEdited, installProgram, type ScriptEdits, unusedName } from "./scripts.ts";
import { Stopwatch, type Timing } from "./stopwatch.ts";
import { Recording, type Table, tableOf } from "./table.ts";
import type { Position, SystemFunction, SystemRow, Timetable } from "./timetable.ts";
import { type Sample, Track } from "./track.ts";
import { createTwin, shapeOf } from "./twin.ts";
import { writeRun } from "./write_run.ts";

export interface LabOptions extends Partial<GameOptions> {
  /** `Lab.data` by default. */
  readonly data?: GameData;
  /** How many tics can be rewound: five minutes' worth by default. With 0, tics are many times quicker. */
  readonly history?: number;
}

/** What has been changed about the rules. */
export interface Rules {
  readonly scripts: ScriptEdits;
  readonly timetable: Timetable;
}

/** Moves to hold, or a function that chooses them before each tic. */
export type Driver = Moves | ((lab: Lab) => Moves);

const DEFAULT_HISTORY = 5 * 60 * TICS_PER_SECOND;
const DEFAULT_PATIENCE = 60 * TICS_PER_SECOND;
const SPAWN_DISTANCE = 2048;
const ROOM_NAME = "ROOM.MAP";
const OPTION_KEYS = [...Object.keys(DEFAULT_OPTIONS), "capacity", "data", "history"];

/** A world under study. Methods that give nothing else give the lab, so calls chain and a prompt shows the result. */
export class Lab {
  static #data: GameData | undefined;

  /** The game that labs play unless they are given another. At first it is the built-in one. */
  static get data(): GameData {
    return Lab.#data ??= loadGame();
  }

  static set data(data: GameData) {
    Lab.#data = data;
  }

  /** An empty room, 8,192 units square unless the plan says otherwise. The players look ahead, ready to fire. */
  static room(plan: RoomPlan = {}, options: LabOptions = {}): Lab {
    checkKeys(options, OPTION_KEYS, "option");
    const { data = Lab.data, history, ...rest } = options;
    const map = furnishRooms(plan, rest);
    const lab = new Lab(createWorld(data, map, rest, { mapName: ROOM_NAME }), history, map);
    for (const { number, weapon } of lab.players) lab.#operate(["steady", number]).#operate(["wield", number, weapon]);
    return lab;
  }

  /** A level of the campaign by its number, from 1, or a mounted map by its name, just as the game starts it. */
  static level(level: number | string = 1, options: LabOptions = {}): Lab {
    checkKeys(options, OPTION_KEYS, "option");
    const { data = Lab.data, history, ...rest } = options, world = startLevel(data, level, rest);
    return new Lab(world, history, loadMap(data, world.map.name, () => {}));
  }

  readonly #runner: Runner;
  readonly #history: History;
  readonly #map: BuildMap | undefined;
  #scripts: ScriptEdits = new Map();

  /** Takes over any world; `step(world)` then goes through the lab too. `run` needs the `map` that it started from. */
  constructor(readonly world: World, history: number = DEFAULT_HISTORY, map?: BuildMap) {
    if (world.probe) throw new InputError("world", "another lab has it already");
    this.#history = new History(world, checkWhole("history", history, 0));
    this.#map = map;
    world.probe = this.#runner = new Runner(world);
    this.observe(this.#history);
  }

  // Looking

  get tic(): number {
    return this.world.game.tic;
  }

  /** The first player. Health is their `body`'s. */
  get player(): Player {
    return this.world.players[0];
  }

  get players(): readonly Player[] {
    return this.world.players;
  }

  /** The first player's entity. */
  get body(): Entity {
    return this.entity(this.player.id);
  }

  entity(id: number): Entity {
    return new Entity(this.world, checkWhole("id", id, 0, this.world.capacity - 1));
  }

  /** The entities of any of these kinds, or all of them. */
  find(...names: TileName[]): Table<Entity> {
    const { world } = this, tiles = names.map((name) => tileNumber(world.program, name));
    return this.#entities(liveIds(world).filter((id) => names.length === 0 || tiles.includes(world.sprite.tile[id])));
  }

  /** bitECS's `query`, as a table. The game's components are in `world.components`. */
  query(...terms: QueryTerm[]): Table<Entity> {
    return this.#entities(Array.from(query(this.world, terms)).sort((a, b) => a - b));
  }

  /** What a player sees, as the bytes of a PNG file. */
  png(view: Partial<ViewSettings> = {}, player: number = 0): Uint8Array {
    return takePicture(this.world, this.#playerAt(player).number, view);
  }

  toString(): string {
    return describeWorld(this.world);
  }

  [Symbol.for("Deno.customInspect")](): string {
    return this.toString();
  }

  // Setting up

  /** As if the map had placed it, so a monster sleeps until it sees a player. By default it is ahead, facing back. */
  spawn(name: TileName, where: Where = { ahead: SPAWN_DISTANCE }): Entity {
    const { world, player } = this, tile = tileNumber(world.program, name);
    const { x, y, z, sector, angle } = findPlace(world, player, { angle: player.angle + HALF_TURN, ...where });
    if (world.enemyTiles[tile] && !world.options.monsters) throw new InputError(`${name}`, "monsters are switched off");
    if (world.byStatus.first[Status.Free] === NONE) {
      throw new InputError(`${name}`, "the world is full; raise capacity");
    }
    const operation: SpawnOperation = ["spawn", 0, x, y, z, sector, angle, tile];
    this.#history.note(operation);
    return this.entity(applySpawn(world, operation));
  }

  /** Stands a player somewhere, at rest. `z` is the eye's. */
  place(where: Where, player: number = 0): this {
    const { x, y, z, sector, angle } = findPlace(this.world, this.#playerAt(player), where, STANDING_HEIGHT);
    return this.#operate(["warp", player, x, y, z, sector, angle]);
  }

  /** Gives a player every weapon, item and key, full ammunition and armour, and `weapon` in hand, ready to fire. */
  arm(weapon: WeaponName = "Pistol", player: number = 0): this {
    const slot = weaponNumber(weapon);
    return this.#operate(["arm", this.#playerAt(player).number]).#operate(["wield", player, slot]);
  }

  heal(player: number = 0): this {
    return this.#operate(["heal", this.#playerAt(player).number]);
  }

  /**
   * Fires one shot, such as "Rocket" or "Pellet", with no weapon and no wait. `where` counts from the muzzle, and autoaim
   * has its usual say. Gives the projectile, or a bullet's spark.
   */
  shoot(name: TileName, where: Where = {}, from: Entity = this.body): Entity | undefined {
    const { world } = this, tile = tileNumber(world.program, name), fire = world.behaviours.shoot.get(tile);
    if (!fire) throw new InputError(`${name}`, "it is no kind of shot; try Bullet, Pellet, Rocket or FreezeBolt");
    const muzzle = prepareShot(world, from.id, tile), { sector } = findPlace(world, muzzle, where);
    const shot = { ...muzzle, ...offsetPlace(muzzle, where), sector }, { first } = world.byStatus;
    const newest = first[Status.Projectile];
    this.#runner.fired(shot);
    fire(world, shot);
    return first[Status.Projectile] === newest ? undefined : this.entity(first[Status.Projectile]);
  }

  // Playing

  play(tics: number = 1, driver: Driver = {}): this {
    this.#drive(checkWhole("tics", tics, 0), driver, () => false);
    return this;
  }

  /** Plays until `done` holds. It throws if `limit` tics, a minute's by default, are not enough. */
  playUntil(done: (lab: Lab) => unknown, driver: Driver = {}, limit: number = DEFAULT_PATIENCE): this {
    if (this.#drive(checkWhole("limit", limit, 0), driver, done)) return this;
    throw new InputError("playUntil", `${done} is still false after ${limit} tics`);
  }

  /** Runs one system, and gives its name. `moves` count when it begins a tic. Playing or going back finishes the tic. */
  stepSystem(moves: Moves = {}): string {
    return this.#runner.stepSystem(inputsFor(this.players, readMoves(this.world, moves)));
  }

  /** Plays, and gives what each system took. */
  time(tics: number = 10 * TICS_PER_SECOND, driver: Driver = {}): Table<Timing> {
    const stopwatch = new Stopwatch(), stop = this.observe(stopwatch);
    try {
      this.play(tics, driver);
    } finally {
      stop();
    }
    return stopwatch.timings();
  }

  // Going back

  /** `reuse` is an old snapshot whose memory it may take. */
  snapshot(reuse?: Snapshot): Snapshot {
    this.#runner.finishTic();
    return this.#history.snapshot(reuse);
  }

  /** Changes to scripts and systems stay, so the same moment can be tried under other rules. */
  restore(snapshot: Snapshot): this {
    this.#runner.finishTic();
    this.#history.restore(snapshot);
    return this;
  }

  /** The tics that `seek` can reach. */
  get timeline(): { readonly earliest: number; readonly latest: number } {
    return { earliest: this.#history.earliest, latest: this.#history.latest };
  }

  /** Goes to a tic that has been played. The later ones stay within reach until another is played. */
  seek(tic: number): this {
    this.#runner.finishTic();
    const { earliest, latest } = this.timeline;
    this.#history.seek(checkWhole("the tic to go to", tic, earliest, latest));
    return this;
  }

  rewind(tics: number = 1): this {
    return this.seek(this.tic - tics);
  }

  /** A lab with the same state, past, scripts and systems, that goes its own way. Logs and tracks stay with this one. */
  fork(history: number = this.#history.limit): Lab {
    const { world } = this, snapshot = this.snapshot();
    const fork = new Lab(createTwin(world.data, shapeOf(world), world.report), history, this.#map);
    installProgram(fork.world, world.program);
    fork.#scripts = this.#scripts;
    fork.#runner.timetable = this.#runner.timetable;
    return fork.restore(snapshot);
  }

  /** All that has been played, as the JSON Lines that `deno task cli replay` plays and checks. */
  run(): string {
    this.#runner.finishTic();
    return writeRun(this.world, this.#knownMap(), this.#history.moments());
  }

  /** The map that it started from, as a file. A room's run asks for it as ROOM.MAP. */
  mapFile(): Uint8Array {
    return writeMap(this.#knownMap());
  }

  // Changing the rules

  /** Sets one of the scripts' `define`s. An actor's strength counts from its next spawn. */
  define(name: string, value: number): this {
    const { program } = this.world.data;
    const known = matchName(name, [...program.defines.keys()], "define in the game's scripts");
    return this.compile(
      `define ${known} ${checkWhole(known, value, -(2 ** 31))}`,
      unusedName(program, `DEFINE-${known}-`),
    );
  }

  /**
   * Compiles CON text after the game's scripts. Its `define`s and actors replace the game's. If `file` names one of the
   * game's scripts or an earlier snippet, the text replaces that. After an error, nothing has changed.
   */
  compile(text: string, file: string = unusedName(this.world.program, "SNIPPET"), report: Report = console.warn): this {
    const name = normalName(file), scripts = new Map(this.#scripts);
    if (/[\s,"]|^$/.test(name)) throw new InputError(file, "a script's name must be one word");
    scripts.delete(name);
    installProgram(this.world, compileEdited(this.world.data, scripts.set(name, text), name, report));
    this.#scripts = scripts;
    return this;
  }

  /** The text of a script or a snippet, as it now stands. */
  source(file: string): string {
    const { sources } = this.world.program;
    return new TextDecoder().decode(sources.get(matchName(file, [...sources.keys()], "script")));
  }

  /** In the order in which they run. */
  get systems(): Table<SystemRow> {
    return tableOf(this.#runner.timetable.rows());
  }

  /** Adds a system to this world's schedule, or replaces one that was added. */
  addSystem(name: string, run: SystemFunction, position: Position = {}): this {
    checkKeys(position, ["before", "after"], "position");
    this.#runner.timetable = this.#runner.timetable.adding({ name, run, ...position });
    return this;
  }

  switchOff(...systems: string[]): this {
    this.#runner.timetable = this.#runner.timetable.switching(systems, false);
    return this;
  }

  switchOn(...systems: string[]): this {
    this.#runner.timetable = this.#runner.timetable.switching(systems, true);
    return this;
  }

  /** Set one lab's on another to give it the same changes. */
  get rules(): Rules {
    return { scripts: this.#scripts, timetable: this.#runner.timetable };
  }

  set rules({ scripts, timetable }: Rules) {
    installProgram(this.world, compileEdited(this.world.data, scripts));
    this.#scripts = scripts;
    this.#runner.timetable = timetable;
  }

  // Asking why

  /** A table that fills with these kinds of event, or with all, until its `stop` is called. */
  log(...kinds: LogKind[]): Log {
    const chosen = kinds.length > 0 ? kinds.map((kind) => matchName(kind, LOG_KINDS, "kind of event")) : LOG_KINDS;
    return Recording.start(new Recording<LogEntry>(), (log) => this.observe(new Logger(this.world, log, chosen)));
  }

  /** A table of these values, now and after each tic, until its `stop` is called. */
  track<Name extends string>(values: Record<Name, (lab: Lab) => number | boolean>): Track<Name> {
    const readers: [string, (lab: Lab) => unknown][] = Object.entries(values);
    return Recording.start(new Track<Name>(), (track) => {
      const ticEnds = (): void => {
        const sample = Object.fromEntries(readers.map(([name, read]) => [name, Number(read(this))]));
        track.dropAfter(this.tic - 1);
        track.push({ tic: this.tic, ...sample } as Sample<Name>);
      };
      ticEnds();
      return this.observe({ ticEnds });
    });
  }

  /** Calls `observer` as things happen. Gives the function that stops that. */
  observe(observer: Observer): () => void {
    return this.#runner.observe(observer);
  }

  /** Gives whether `done` came to hold. */
  #drive(tics: number, driver: Driver, done: (lab: Lab) => unknown): boolean {
    const { world } = this, held = typeof driver === "function" ? [] : readMoves(world, driver);
    const controls = (): Controls[] => typeof driver === "function" ? readMoves(world, driver(this)) : held;
    this.#runner.finishTic();
    for (let played = 0; !done(this); played++) {
      if (played === tics) return false;
      step(world, inputsFor(world.players, controls()));
    }
    return true;
  }

  #operate(operation: Operation): this {
    applyOperation(this.world, operation);
    this.#history.note(operation);
    return this;
  }

  #playerAt(number: number): Player {
    return this.players[checkWhole("player", number, 0, this.players.length - 1)];
  }

  #entities(ids: readonly number[]): Table<Entity> {
    return tableOf(ids.map((id) => this.entity(id)));
  }

  #knownMap(): BuildMap {
    if (this.#map) return this.#map;
    throw new InputError("lab", "its map is not known; start it with Lab.room or Lab.level");
  }
}
