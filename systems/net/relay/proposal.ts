/** A host's setup is put to the others before it starts, since only they can tell whether they can play it. */
import { unguessableName } from "../../../engine/net/link.ts";
import type { Setup } from "../protocol/setup.ts";
import { type Member, tell } from "./member.ts";

/** Whoever has not answered by then is taken to agree. */
const ANSWER_MS = 10_000;

export class Proposal {
  /** The match's, if it starts. */
  readonly id: string = unguessableName();
  private readonly objections = new Map<Member, string>();
  private readonly awaited: Set<Member>;
  private readonly askedCount: number;

  constructor(
    readonly host: Member,
    readonly setup: Setup,
    members: readonly Member[],
    private readonly since: number,
  ) {
    this.awaited = new Set(members.filter((member) => member.link && member !== host));
    this.askedCount = this.awaited.size;
    for (const { link } of this.awaited) tell(link, { type: "propose", match: this.id, setup });
  }

  answer(member: Member, objection: string): void {
    if (this.awaited.delete(member) && objection !== "") this.objections.set(member, objection);
  }

  isDecided(now: number): boolean {
    return now - this.since > ANSWER_MS || this.awaited.values().every(({ link }) => !link);
  }

  /**
   * Why it must not start, if so. A match goes on unless all its players can follow, so a host can take nobody out of
   * one. A lobby is held back only by most of those in it, so one guest cannot keep it from starting.
   */
  obstacle(isLobby: boolean): string | undefined {
    const objectors = [...this.objections.keys()].filter(({ seat }) => isLobby || seat !== undefined);
    const [first] = objectors;
    if (!first || (isLobby && 2 * objectors.length <= this.askedCount + 1)) return undefined;
    return `${first.name} cannot play it (${this.objections.get(first)})`;
  }
}
