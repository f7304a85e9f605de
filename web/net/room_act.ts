/** A room on the stage: its lobby, and then its match, which goes on behind any menu. */
import { NO_INPUT } from "../../components/input.ts";
import { type ClientOptions, RoomClient } from "../../systems/net/peer/client.ts";
import type { Match } from "../../systems/net/peer/match.ts";
import type { PendingLook, ViewSettings } from "../../systems/present/mod.ts";
import type { World } from "../../systems/world.ts";
import type { Act, SharedGame } from "../acts/act.ts";
import type { Library } from "../data/library.ts";
import type { Game } from "../game.ts";
import { isTyped } from "../input/devices.ts";
import { lacksPointer } from "../input/pointer_lock.ts";
import { stopOf } from "../itinerary.ts";
import type { Page } from "../menus/menus.ts";
import { complain, showProgress } from "../notices.ts";
import { dropFromAddress } from "../address.ts";
import { TicClock } from "../tic_clock.ts";
import { Chat } from "./chat.ts";
import { roomPage } from "./lobby.ts";
import { recall, remember } from "./memory.ts";
import { Scores } from "./scores.ts";

/** They yield to any action that the player binds to them. */
const RoomKey = { Chat: "KeyT", Scores: "KeyB", NextView: "KeyK" } as const;
const CATCHING_UP = "Catching up with the match";

export class RoomAct implements Act, SharedGame {
  readonly library: Library;
  readonly client: RoomClient;
  readonly room: string;
  readonly scores: Scores = new Scores();
  /** Settles when the lobby or the match is first shown, or the room cannot be entered. */
  readonly arrival: Promise<void>;
  view: Partial<ViewSettings> = {};

  private readonly chat = new Chat((text) => this.client.say(text));
  private readonly clock = new TicClock();
  private readonly arriving = Promise.withResolvers<void>();
  private readonly listening = new AbortController();
  private shownMatch: Match | undefined;
  private shownMismatch: Error | undefined;
  private shownMap: string | undefined;
  private wasHost = false;
  private watched = 0;
  private wantsScores = false;

  constructor(private readonly game: Game, options: Pick<ClientOptions, "room" | "name" | "isSpectator" | "rules">) {
    const library = this.library = game.library;
    this.room = options.room;
    this.arrival = this.arriving.promise;
    this.client = new RoomClient(library.data, location.href, {
      ...options,
      name: options.name ?? recall("name"),
      key: recall(`seat.${this.room}`),
      fetchMaps: (names) => library.fetch(names),
      onChange: () => this.follow(),
      onChat: (line) => this.chat.show(line),
    });
  }

  get shared(): SharedGame {
    return this;
  }

  get world(): World | undefined {
    return this.client.world;
  }

  get fraction(): number {
    return this.client.match?.isOver() ? 1 : this.clock.fraction;
  }

  get look(): PendingLook | undefined {
    return this.client.player && this.game.inputs.pilot.look;
  }

  get seat(): number {
    const present = this.world?.players.filter(({ hasQuit }) => !hasQuit) ?? [];
    return this.client.player?.number ?? present[this.watched % present.length]?.number ?? 0;
  }

  get advice(): string {
    const { isConnected, match, player, progress } = this.client;
    if (!isConnected) return "The link has broken. Trying again…";
    if (progress !== undefined) return `${CATCHING_UP}: ${Math.floor(100 * progress)}%`;
    if (!match) return "Loading the match";
    if (match.isOver()) return "The next level starts in a moment";
    if (!player) return "Watching · K for the next player · T to chat";
    if (player.deathTilt !== 0) return `Press ${this.game.inputs.capFor("use")} to come back`;
    return lacksPointer() ? "Click to look with the mouse · T to chat · B for scores" : "";
  }

  menu(): Page {
    return roomPage(this.game, this);
  }

  rename(name: string): void {
    remember("name", name);
    this.client.rename(name);
  }

  advance(seconds: number): void {
    const { game, client, scores } = this, { pilot } = game.inputs, { match } = client;
    if (client.player) pilot.pass(client.player, seconds);
    for (let tics = this.clock.advance(seconds); tics > 0; tics--) this.playTic();
    scores.overGame.hidden = game.isPaused || !(this.wantsScores || match?.isOver() || client.player?.deathTilt);
    if (game.isPaused || !scores.overGame.hidden) scores.show(client);
    if (match && match.world.map.name !== this.shownMap) this.presentLevel(match.world);
    game.redraw();
  }

  leave(): void {
    this.client.leave();
    this.listening.abort();
    this.chat.box.remove();
    this.scores.overGame.remove();
    dropFromAddress("room", "mode", "name", "spectate", "seats", "frags", "minutes");
  }

  private playTic(): void {
    const { client, game } = this, { pilot } = game.inputs, { player, world } = client;
    if (!world) return;
    const isTaken = client.play(player ? pilot.takeInput(player) : NO_INPUT);
    if (player && isTaken && !client.match!.isOver(world)) pilot.look.settle(player);
    else pilot.look.clear();
    game.audio.hear(world, this.seat);
  }

  private presentLevel(world: World): void {
    this.shownMap = world.map.name;
    this.game.viewport.settings.mapTitle = stopOf(world).title;
    this.game.playSong(this.library.songOf(world));
  }

  private follow(): void {
    const { game, client } = this, { error, match, self, attendees, progress } = client;
    if (error) return this.fail(error);
    remember(`seat.${this.room}`, client.key);
    if (game.act !== this && progress !== undefined) showProgress(CATCHING_UP, progress);
    // Until a running match has been caught up with, there is nothing to show.
    if (!match && !client.isInLobby && !client.mismatch) return;
    const playerNames: string[] = [];
    for (const { name, seat } of attendees) if (seat !== undefined) playerNames[seat] = name.toUpperCase();
    this.view = { playerNames };
    this.scores.show(client);
    const isFirst = game.act !== this, isHost = self?.isHost ?? false;
    if (isFirst) this.takeStage();
    const isMenuStale = isFirst || isHost !== this.wasHost || match !== this.shownMatch ||
      client.mismatch !== this.shownMismatch;
    if (match && match !== this.shownMatch) {
      game.menus.close();
      game.inputs.pilot.look.clear();
    } else if (isMenuStale && (!match || game.isPaused)) game.menus.open(this.menu());
    this.shownMismatch = client.mismatch;
    this.shownMatch = match;
    this.wasHost = isHost;
    this.arriving.resolve();
  }

  private fail(error: Error): void {
    if (this.game.act !== this) return this.arriving.reject(error);
    this.game.director.showTitle();
    complain(error);
  }

  private takeStage(): void {
    const { signal } = this.listening;
    this.game.enter(this, "Multiplayer");
    document.body.append(this.chat.box, this.scores.overGame);
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("keyup", ({ code }) => this.wantsScores &&= code !== RoomKey.Scores, { signal });
  }

  private press(event: KeyboardEvent): void {
    const { inputs } = this.game, { code } = event;
    if (!inputs.isPlaying || isTyped(event) || event.ctrlKey || event.metaKey || inputs.keymap.actionOf(code)) return;
    if (code === RoomKey.Scores) this.wantsScores = true;
    else if (code === RoomKey.NextView) this.watched++;
    else if (code === RoomKey.Chat) {
      event.preventDefault();
      inputs.keys.clear();
      this.chat.open();
    }
  }
}
