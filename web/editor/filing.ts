/** Opening and saving, and which map a reload comes back to. */
import { emptyMap } from "../../engine/edit/mod.ts";
import { baseName, normalName } from "../../engine/formats/files.ts";
import { type MapFile, readMap, writeMap } from "../../engine/formats/map.ts";
import { download, make } from "../dom.ts";
import { complain, notify } from "../notices.ts";
import type { Stored } from "../storage/store.ts";
import { type Draft, DraftKeeper, listDrafts } from "./drafts.ts";
import type { Editor } from "./editor.ts";

const NEW_NAME = "NEW.MAP";

export class Filing {
  readonly menu: HTMLSelectElement = make("select", { ariaLabel: "Open" });
  readonly picker: HTMLInputElement = make("input", { type: "file", accept: ".map", hidden: true });
  keeper: DraftKeeper = new DraftKeeper(NEW_NAME);
  isUnsaved = false;
  private address: Record<string, string> = { edit: "" };
  private openers: (() => void | Promise<void>)[] = [];

  constructor(private readonly editor: Editor) {
    this.menu.onchange = () => {
      const open = this.openers[Number(this.menu.value)];
      this.menu.value = "";
      this.menu.blur();
      Promise.resolve().then(open).catch(complain);
    };
    this.picker.onchange = () => {
      this.openFile(this.picker.files![0]);
      this.picker.value = "";
    };
  }

  /** Unsaved work on the map of this name, if there is any, and else the map. With no name, any unsaved work. */
  async resume(name: string, draftKey: string | null): Promise<void> {
    const drafts = await listDrafts();
    const bare = (file: string): string => normalName(baseName(file)).replace(/\.MAP$/, "");
    const draft = drafts.find(({ key }) => key === draftKey) ??
      drafts.find(({ value }) => !value.isSaved && (name === "" || bare(value.name) === bare(name)));
    if (draft) this.openDraft(draft);
    else if (name === "") this.openNew();
    else await this.openMounted(this.editor.library.itinerary.byName(name).file);
  }

  async openFile(file: File | undefined): Promise<void> {
    try {
      if (file) this.open(readMap(new Uint8Array(await file.arrayBuffer()), file.name), file.name, { edit: "" });
    } catch (error) {
      complain(error);
    }
  }

  save(): void {
    download(this.editor.name, writeMap(this.editor.history.settled));
    if (this.isUnsaved) this.keep({ isSaved: true });
  }

  async discard(): Promise<void> {
    if (!confirm(`Close ${this.editor.name} and delete the browser's draft of it?`)) return;
    await this.keeper.discard();
    this.keeper.isBehind = false;
    this.openNew();
  }

  async keep({ isSaved }: Pick<Draft, "isSaved">): Promise<void> {
    const { keeper, editor } = this, isFirst = this.address.draft !== keeper.key;
    this.isUnsaved = !isSaved;
    this.address = { ...this.address, draft: keeper.key };
    const isKept = await keeper.keep(editor.history.settled, isSaved);
    editor.isPlanStale = true;
    if (isKept && editor.isOnStage) this.showAddress();
    if (isFirst) this.fillMenu();
  }

  showAddress(): void {
    const address = new URL(location.href);
    for (const name of ["level", "map", "draft"]) address.searchParams.delete(name);
    for (const [name, value] of Object.entries(this.address)) address.searchParams.set(name, value);
    if (address.href !== location.href) history.replaceState(null, "", address);
  }

  private openNew(): void {
    this.open(emptyMap(), NEW_NAME, { edit: "" });
  }

  private async openMounted(file: string): Promise<void> {
    this.open(readMap(await this.editor.library.read(file), file), baseName(file), { edit: file });
  }

  private openDraft({ key, value: { name, bytes, isSaved } }: Stored<Draft>): void {
    if (!this.open(readMap(bytes, name), name, { edit: "", draft: key })) return;
    this.isUnsaved = !isSaved;
    if (!isSaved) notify(`Your unsaved work on ${name} is back`);
  }

  private open(map: MapFile, name: string, address: Record<string, string>): boolean {
    const isAtRisk = this.isUnsaved && this.keeper.isBehind;
    if (isAtRisk && !confirm(`The latest work on ${this.editor.name} is not kept. Close it anyway?`)) return false;
    Object.assign(this, { address, isUnsaved: false, keeper: new DraftKeeper(name, address.draft) });
    this.editor.load(map, name);
    this.showAddress();
    this.fillMenu();
    return true;
  }

  private async fillMenu(): Promise<void> {
    const drafts = await listDrafts(), { campaign, userMaps } = this.editor.library.itinerary;
    this.openers = [];
    const option = (label: string, open: () => void | Promise<void>): HTMLOptionElement =>
      new Option(label, `${this.openers.push(open) - 1}`);
    const others = drafts.filter(({ key }) => key !== this.address.draft).map(({ key, value }) =>
      option(
        `${value.name}, ${new Date(value.date).toLocaleString()}${value.isSaved ? "" : ", unsaved"}`,
        () => this.resume(value.name, key),
      )
    );
    const maps = [...campaign, ...userMaps].map(({ title, file }) => option(title, () => this.openMounted(file)));
    this.menu.replaceChildren(
      new Option("Open…", ""),
      option("A new map", () => this.openNew()),
      option("A file…", () => this.picker.click()),
      make("optgroup", { label: "Drafts", hidden: others.length === 0 }, ...others),
      make("optgroup", { label: "Maps" }, ...maps),
    );
  }
}
