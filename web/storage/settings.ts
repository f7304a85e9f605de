/** Keeps the options and the bindings from visit to visit. Only what the player has changed is stored. */
import type { Report } from "../../engine/formats/files.ts";
import { Keymap } from "../input/keymap.ts";
import { DEFAULT_PREFERENCES, type PreferenceName, type Preferences, readPreferences } from "../preferences.ts";
import { storageFailure } from "./store.ts";

const STORAGE_KEY = "nextsector.settings";
const VERSION = 1;

interface StoredSettings {
  version: number;
  /** In the words of the address. */
  preferences: Record<string, string>;
  bindings: Record<string, unknown>;
}

export class Settings {
  readonly preferences: Preferences = { ...DEFAULT_PREFERENCES };
  readonly keymap: Keymap;

  /** `overrides` hold for this visit. `storage` is a function since a browser may throw at the very mention of it. */
  constructor(
    private readonly storage: () => Pick<Storage, "getItem" | "setItem">,
    overrides: URLSearchParams,
    private readonly report: Report,
  ) {
    const { preferences, bindings } = this.read();
    readPreferences(this.preferences, new URLSearchParams(preferences), () => {});
    readPreferences(this.preferences, overrides, report);
    this.keymap = new Keymap(bindings);
  }

  prefer(name: PreferenceName, value: string): void {
    readPreferences(this.preferences, new URLSearchParams({ [name]: value }), this.report);
    this.write((stored) => stored.preferences[name] = String(this.preferences[name]));
  }

  /** Call it after changing `keymap`. */
  keepBindings(): void {
    this.write((stored) => stored.bindings = { ...this.keymap.unknown, ...this.keymap.changes() });
  }

  private read(): StoredSettings {
    try {
      const stored = JSON.parse(this.storage().getItem(STORAGE_KEY) ?? "{}");
      return { version: VERSION, ...stored, preferences: { ...stored.preferences }, bindings: { ...stored.bindings } };
    } catch {
      return { version: VERSION, preferences: {}, bindings: {} };
    }
  }

  /** It reads first, so that what another tab or a later release has stored stays. */
  private write(change: (stored: StoredSettings) => void): void {
    const stored = this.read();
    change(stored);
    try {
      this.storage().setItem(STORAGE_KEY, JSON.stringify(stored));
    } catch (error) {
      this.report(storageFailure("The options last for this visit only", error).message);
    }
  }
}
