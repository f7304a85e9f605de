/** The table of who is in the room, and how they stand. */
import type { RoomClient } from "../../systems/net/peer/client.ts";
import type { Attendee } from "../../systems/net/protocol/notices.ts";
import { tallyOf } from "../../systems/tally.ts";
import { make } from "../dom.ts";

function labelOf({ name, seat, isHost, isConnected, isSittingOut }: Attendee): string {
  const remarks = [
    isHost && "host",
    seat === undefined && (isSittingOut ? "other data" : "watching"),
    !isConnected && "away",
  ].filter(Boolean);
  return remarks.length > 0 ? `${name} (${remarks.join(", ")})` : name;
}

/** Of the settled world, so that no score is shown and then taken back. */
function rowsOf({ attendees, match }: RoomClient): string[][] {
  if (!match) return [["Name"], ...attendees.map((attendee) => [labelOf(attendee)])];
  const { players } = tallyOf(match.world), { deathmatch } = match.world;
  const rows = attendees.map((attendee) => {
    const score = attendee.seat === undefined ? undefined : players[attendee.seat];
    return { label: labelOf(attendee), points: deathmatch ? score?.frags : score?.kills, deaths: score?.deaths };
  });
  rows.sort((one, other) => (other.points ?? -Number.MAX_SAFE_INTEGER) - (one.points ?? -Number.MAX_SAFE_INTEGER));
  return [
    ["Name", deathmatch ? "Frags" : "Kills", "Deaths"],
    ...rows.map(({ label, points = "", deaths = "" }) => [label, `${points}`, `${deaths}`]),
  ];
}

export class Scores {
  readonly overGame: HTMLElement = make("table", { id: "scores", className: "scores", hidden: true });
  readonly inMenu: HTMLElement = make("table", { className: "scores" });
  private shown = "";

  show(client: RoomClient): void {
    const rows = rowsOf(client), text = JSON.stringify(rows);
    if (text === this.shown) return;
    this.shown = text;
    for (const table of [this.overGame, this.inMenu]) {
      table.replaceChildren(
        ...rows.map((cells, index) => make("tr", {}, ...cells.map((cell) => make(index ? "td" : "th", {}, cell)))),
      );
    }
  }
}
