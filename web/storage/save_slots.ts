/** Saved games in the browser. Each slot holds the very bytes of a save file. */
import { reportingErrors } from "../../engine/formats/files.ts";
import { readSaveInfo, type SaveInfo } from "../../systems/saves/mod.ts";
import { Store } from "./store.ts";

export const SAVE_EXTENSION = ".nxsave";
export const THUMBNAIL = { width: 192, height: 120 } as const;

export const SlotKey = {
  Quick: "quick",
  /** The last level that was started afresh. It has a slot of its own, so that it replaces no campaign's autosave. */
  FreshStart: "auto",
  arrivalAt: (map: string): string => `auto:${map}`,
  unused: (): string => `manual:${Date.now()}:${Math.random().toString(36).slice(2)}`,
} as const;

export interface Slot {
  readonly key: string;
  readonly kind: "quick" | "auto" | "manual";
  readonly bytes: Uint8Array;
  /** Absent if the save is damaged, or of a later format. */
  readonly info: SaveInfo | undefined;
}

export class SaveSlots {
  private readonly store = new Store<{ readonly bytes: Uint8Array }>("saves");

  /** Imported saves that the browser would not store. */
  private readonly unstored = new Map<string, Uint8Array>();

  /** The newest first. */
  async list(): Promise<Slot[]> {
    const stored = await this.store.list().catch((error) => this.unstored.size > 0 ? [] : Promise.reject(error));
    return [...stored.map(({ key, value }) => [key, value.bytes] as const), ...this.unstored].map((
      [key, bytes],
    ): Slot => ({
      key,
      kind: key.split(":")[0] as Slot["kind"],
      bytes,
      info: reportingErrors(console.warn, () => readSaveInfo(bytes)),
    })).sort((one, other) => (other.info?.date ?? 0) - (one.info?.date ?? 0));
  }

  /** It reads no other save, however many there are. */
  async quicksave(): Promise<Uint8Array | undefined> {
    return (await this.store.list(SlotKey.Quick)).at(0)?.value.bytes;
  }

  async put(key: string, bytes: Uint8Array, outcomeOfFailure: string): Promise<void> {
    await this.store.put(key, { bytes }, outcomeOfFailure);
    this.unstored.delete(key);
  }

  holdForVisit(bytes: Uint8Array): void {
    this.unstored.set(SlotKey.unused(), bytes);
  }

  async delete({ key }: Slot): Promise<void> {
    if (!this.unstored.delete(key)) await this.store.delete(key, "The save was not deleted");
  }
}
