/** Keeps settings from visit to visit. The address overrides them for as long as it names them. */
import type { Report } from "../engine/formats/files.ts";
import { DEFAULT_PREFERENCES, type PreferenceName, type Preferences, readPreferences } from "./preferences.ts";

const STORAGE_KEY = "nextsector.preferences";

/** A browser may forbid storage; the settings then last for one visit. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function stored(): URLSearchParams {
  return new URLSearchParams(withStorage((storage) => storage.getItem(STORAGE_KEY)) ?? "");
}

/** Changes the address in place, so that a reload comes back to the same game. */
export function editAddress(edit: (parameters: URLSearchParams) => void): void {
  const address = new URL(location.href);
  edit(address.searchParams);
  if (address.href !== location.href) history.replaceState(null, "", address);
}

export function loadPreferences(report: Report): Preferences {
  const preferences = { ...DEFAULT_PREFERENCES };
  readPreferences(preferences, stored(), () => {});
  readPreferences(preferences, new URLSearchParams(location.search), report);
  return preferences;
}

export function changePreference(preferences: Preferences, name: PreferenceName, value: string): void {
  const kept = stored();
  readPreferences(preferences, new URLSearchParams({ [name]: value }), console.warn);
  kept.set(name, String(preferences[name]));
  withStorage((storage) => storage.setItem(STORAGE_KEY, kept.toString()));
  editAddress((parameters) => parameters.delete(name));
}
