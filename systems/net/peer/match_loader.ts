/** Makes a host's setup, and the match of anyone's. The page must fetch maps first; a script has them at once. */
import type { GameData } from "../../game_data.ts";
import { checkRules, DEFAULT_RULES, type Rules, type Setup } from "../protocol/setup.ts";
import { compareManifests, manifestOf, mapsOfMatch } from "./manifest.ts";
import { Match } from "./match.ts";

type Failed = (error: Error) => void;

export class MatchLoader {
  constructor(
    private readonly data: GameData,
    private readonly fetchMaps?: (names: readonly string[]) => Promise<void>,
  ) {}

  /** A fault that is found without waiting for maps is thrown, and any other goes to `failed`. */
  prepare(given: Partial<Rules>, then: (setup: Setup) => void, failed: Failed): void {
    const rules = checkRules({ ...DEFAULT_RULES, ...given });
    this.withMaps(rules, () => {
      // A level that cannot be played is the host's error, and never reaches the others.
      new Match(this.data, rules);
      then({ rules, manifest: manifestOf(this.data, rules) });
    }, failed);
  }

  /** `failed` gets the reason that the setup cannot be played here. */
  load({ rules, manifest }: Setup, then: (match: Match) => void, failed: Failed): void {
    try {
      this.withMaps(rules, () => {
        compareManifests(manifestOf(this.data, rules), manifest);
        then(new Match(this.data, rules));
      }, failed);
    } catch (error) {
      failed(error as Error);
    }
  }

  private withMaps(rules: Rules, work: () => void, failed: Failed): void {
    const fetched = this.fetchMaps?.(mapsOfMatch(this.data, rules));
    if (fetched) fetched.then(work).catch(failed);
    else work();
  }
}
