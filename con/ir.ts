/** Checked script code. It holds only integers and names of host functions, never text from a script. */
import type { ScriptAttempts, ScriptCommands, ScriptConditions, ScriptSequels } from "./host.ts";

export type CommandName = keyof ScriptCommands<unknown>;
export type AttemptName = keyof ScriptAttempts<unknown>;
export type ConditionName = keyof ScriptConditions<unknown>;

export interface Sequel {
  readonly operation: keyof ScriptSequels<unknown>;
  readonly onlyIfTrue: boolean;
}

export interface Test {
  readonly operation: ConditionName;
  readonly values: readonly number[];
  readonly sequel?: Sequel;
}

/** A chain of unbraced conditions. `otherwise` runs as soon as any of them fails. */
export interface Branch {
  readonly kind: "branch";
  readonly tests: readonly Test[];
  readonly then: Block;
  readonly otherwise: Block;
}

export type Statement =
  | Branch
  | { readonly kind: "command"; readonly operation: CommandName; readonly values: readonly number[] }
  | { readonly kind: "attempt"; readonly operation: AttemptName; readonly values: readonly number[] }
  | { readonly kind: "call"; readonly routine: number }
  | { readonly kind: "break" | "kill" };

export type Block = readonly Statement[];

/** A state or an actor. It calls only itself and routines with lower numbers. */
export interface Routine {
  /** For messages, such as "GAME.CON:12:7: state burning". It never reaches generated code. */
  describe(): string;
  readonly body: Block;
}

/** The routines that a block calls, added to `found`. */
export function calleesOf(block: Block, found: Set<number> = new Set()): Set<number> {
  for (const statement of block) {
    if (statement.kind === "call") found.add(statement.routine);
    else if (statement.kind === "branch") calleesOf(statement.otherwise, calleesOf(statement.then, found));
  }
  return found;
}
