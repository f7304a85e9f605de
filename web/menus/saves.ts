/** The lists of saved games. */
import { pick } from "../data/intake.ts";
import { download, make } from "../dom.ts";
import type { Game } from "../game.ts";
import { SAVE_EXTENSION, type Slot, SlotKey, THUMBNAIL } from "../storage/save_slots.ts";
import type { Page } from "./menus.ts";
import { button, caption, confirm, item, note, row } from "./widgets.ts";
import { clockTime, dateOf, skillName } from "./words.ts";

const KINDS = { quick: "Quicksave", auto: "Autosave", manual: "Saved" } as const;

const titleOf = ({ info }: Slot): string => info ? info.title || info.map || "Untitled" : "A save that cannot be read";

/** The image is the save's own, so it is only ever decoded to pixels. One that is no image leaves a blank. */
function thumbnailOf({ info }: Slot): HTMLElement {
  const canvas = make("canvas", { ...THUMBNAIL, className: "thumbnail" });
  if (info?.thumbnail) {
    createImageBitmap(new Blob([info.thumbnail as BlobPart])).then(
      (image) => canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height),
      () => {},
    );
  }
  return canvas;
}

function describe(game: Game, slot: Slot): HTMLElement[] {
  const { info, kind } = slot;
  const remark = info
    ? `${KINDS[kind]} ${info.date ? dateOf(info.date) : ""}\n` +
      `${skillName(game.library.data.program, info.options.skill)} · ${
        clockTime(info.tic / info.profile.ticsPerSecond)
      }`
    : "It is damaged, or of a later release";
  return [thumbnailOf(slot), caption(titleOf(slot), remark)];
}

async function listSlots({ saving }: Game): Promise<{ slots: Slot[]; failure?: HTMLElement }> {
  try {
    return { slots: await saving.slots.list() };
  } catch (error) {
    return { slots: [], failure: note((error as Error).message) };
  }
}

export function loadPage(game: Game): Page {
  const { saving, menus } = game;
  function slotItem(slot: Slot): HTMLElement {
    const title = titleOf(slot), remove = (): Promise<void> => saving.slots.delete(slot).finally(() => menus.refresh());
    return item(
      describe(game, slot),
      () => saving.load(slot.bytes, title),
      button("Export", () => download(`${title}${SAVE_EXTENSION}`, slot.bytes)),
      button("Delete", () => confirm(game, "Delete?", `The save of ${title} will be gone for good.`, "Delete", remove)),
    );
  }
  return {
    title: "Load game",
    layout: "sheet",
    async build(): Promise<(HTMLElement | false)[]> {
      const { slots, failure } = await listSlots(game);
      return [
        ...slots.map(slotItem),
        slots.length === 0 && (failure ?? note("There are no saves yet.")),
        row(button("Import a save", () => pick("files"))),
      ];
    },
  };
}

export function savePage(game: Game): Page {
  const { saving, menus } = game;
  const save = (key: string): Promise<void> =>
    game.task("Saving", async () => {
      if (await saving.save(key)) menus.back();
    });
  const replace = (slot: Slot): void =>
    confirm(game, "Overwrite?", `The save of ${titleOf(slot)} will be replaced.`, "Overwrite", () => save(slot.key));
  const saveToFile = (): void => download(`${game.playing!.session.stop.title}${SAVE_EXTENSION}`, saving.capture());
  return {
    title: "Save game",
    layout: "sheet",
    async build(): Promise<(HTMLElement | undefined)[]> {
      const { slots, failure } = await listSlots(game);
      return [
        row(
          button("New save", () => save(SlotKey.unused())),
          button("Save to a file", () => game.task("Saving", saveToFile)),
        ),
        failure,
        ...slots.filter(({ kind }) => kind === "manual").map((slot) => item(describe(game, slot), () => replace(slot))),
      ];
    },
  };
}
