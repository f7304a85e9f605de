/** The room's page: the lobby before a match, and the menu during one. It pauses nothing. */
import { TEXT_LIMIT } from "../../systems/net/protocol/fields.ts";
import { DEFAULT_RULES } from "../../systems/net/protocol/setup.ts";
import { download, make } from "../dom.ts";
import type { Game } from "../game.ts";
import type { Page } from "../menus/menus.ts";
import { optionsPage } from "../menus/options.ts";
import { button, note, row, subheading } from "../menus/widgets.ts";
import { chatField } from "./chat.ts";
import type { RoomAct } from "./room_act.ts";
import { type Draft, ruleRows } from "./rules.ts";

function field(label: string, properties: Partial<HTMLInputElement>): HTMLElement {
  return make("label", { className: "room-field" }, label, make("input", { type: "text", ...properties }));
}

export function roomPage(game: Game, act: RoomAct): Page {
  const { client, library, scores } = act, draft: Draft = { ...client.match?.rules ?? DEFAULT_RULES };
  const link = new URL(`?${new URLSearchParams({ room: act.room })}`, location.href).href;
  const saveRun = (which: "this" | "last") => (): void =>
    download("match.jsonl", new TextEncoder().encode(client.runText(which)));
  const start = (label: string): HTMLElement => row(button(label, () => client.start(draft)));
  return {
    title: client.match ? "Room" : "Lobby",
    layout: "sheet",
    back: () => game.resume(),
    build(): (HTMLElement | false)[] {
      const { match, mismatch } = client, isHost = client.self?.isHost ?? false;
      return [
        mismatch !== undefined && note(`You cannot play this match (${mismatch.message}). You stay for the next.`),
        match ? row(button("Resume", () => game.resume())) : isHost && start("Start"),
        field("Link to share", {
          value: link,
          readOnly: true,
          onfocus: ({ target }) => (target as HTMLInputElement).select(),
        }),
        field("Your name", {
          value: client.self?.name ?? "",
          maxLength: TEXT_LIMIT.name,
          onchange: ({ target }) => act.rename((target as HTMLInputElement).value),
        }),
        make("label", { className: "room-field" }, "Chat", chatField((text) => client.say(text))),
        scores.inMenu,
        ...isHost ? [subheading("Rules"), ...ruleRows(library, draft)] : [],
        isHost && match !== undefined && start("Start again with these rules"),
        !isHost && client.isInLobby && note("The host will start the match."),
        row(
          button("Options", () => game.menus.push(optionsPage(game))),
          button("Save as a run", match && saveRun("this")),
          ...client.hasLastMatch ? [button("Save the last match", saveRun("last"))] : [],
          button("Leave", () => game.director.showTitle()),
        ),
      ];
    },
  };
}
