/** Copies of the work in the browser's storage, written after every step. */
import { type MapFile, writeMap } from "../../engine/formats/map.ts";
import { complain } from "../notices.ts";
import { askToKeepStorage, Store, type Stored } from "../storage/store.ts";

export interface Draft {
  readonly name: string;
  readonly date: number;
  readonly bytes: Uint8Array;
  /** It was downloaded as it stands. It is kept even so, because a page cannot tell that a download was finished. */
  readonly isSaved: boolean;
}

const DRAFTS: Store<Draft> = new Store("drafts");

export async function listDrafts(): Promise<Stored<Draft>[]> {
  const drafts = await DRAFTS.list().catch((error) => (complain(error), []));
  return drafts.sort((a, b) => b.value.date - a.value.date);
}

/** Keeps one opened map. Each has a key of its own, so that two tabs never write over each other's work. */
export class DraftKeeper {
  readonly key: string = `${Date.now()}:${Math.random().toString(36).slice(2)}`;
  /** The latest work is not in storage. */
  isBehind = false;
  private writes = Promise.resolve();
  private latest: Draft | undefined;

  /** `forerunner` is the draft that this one carries on. It goes once this one is safe. */
  constructor(private readonly name: string, private forerunner?: string) {}

  /** Gives whether this very map is now in storage. */
  async keep(map: MapFile, isSaved: boolean): Promise<boolean> {
    if (!this.latest) askToKeepStorage();
    const draft = this.latest = { name: this.name, date: Date.now(), bytes: writeMap(map), isSaved };
    this.isBehind = true;
    await (this.writes = this.writes.then(() => this.write(draft)).catch(complain));
    return !this.isBehind;
  }

  async discard(): Promise<void> {
    await this.writes;
    for (const key of [this.key, this.forerunner]) if (key) await DRAFTS.delete(key, "The draft is still there");
  }

  private async write(draft: Draft): Promise<void> {
    if (draft !== this.latest) return;
    await DRAFTS.put(this.key, draft, "Your work is not being kept; save it to a file");
    this.isBehind = draft !== this.latest;
    if (this.forerunner) await DRAFTS.delete(this.forerunner, "An older draft is still there");
    this.forerunner = undefined;
  }
}
