/**
 * Stops runaway scripts. CON has no loops, so the most that a routine can do is known before it runs, unless it calls
 * itself. Only routines that recurse or are very large pay for a check; stock scripts have none.
 */
import { Outcome, type Script, type ScriptHost } from "./host.ts";
import type { Block, Routine } from "./ir.ts";
import { SPAWNERS } from "./keywords.ts";

/** Statements that one actor may run in one tic, counting the longer arm of each branch, and each piece of debris. */
const WORK_LIMIT = 200_000;
/** Calls and branches that may be open at once. It keeps well inside any JavaScript stack. */
const DEPTH_LIMIT = 1200;
/** A routine that cannot use more than this share of either limit runs unchecked. */
const UNCHECKED_SHARE = 1 / 8;

/** The worst case of a block, leaving out guarded routines, which count for themselves. */
interface Cost {
  work: number;
  depth: number;
  isGuarded: boolean;
}

const GUARDED_CALL: Cost = { work: 0, depth: 0, isGuarded: true };
const NO_COST: Cost = { work: 0, depth: 0, isGuarded: false };

/** Adds the worse of two things, of which one will run. */
function addLarger(total: Cost, one: Cost, other: Cost): void {
  total.work += Math.max(one.work, other.work);
  total.depth = Math.max(total.depth, one.depth + 1, other.depth + 1);
  total.isGuarded ||= one.isGuarded || other.isGuarded;
}

function measure(block: Block, known: readonly Cost[]): Cost {
  const total: Cost = { work: block.length, depth: 1, isGuarded: false };
  for (const statement of block) {
    if (statement.kind === "branch") {
      total.work += statement.tests.length;
      addLarger(total, measure(statement.then, known), measure(statement.otherwise, known));
    } else if (statement.kind === "call") {
      const callee = known[statement.routine];
      addLarger(total, callee && !callee.isGuarded ? callee : GUARDED_CALL, NO_COST);
    } else if (statement.kind === "command" && SPAWNERS.has(statement.operation)) {
      total.work += Math.abs(statement.values.at(-1)!);
    }
  }
  return total;
}

/** Gives a routine's code back, wrapped in a check if it needs one. */
export type Guard<Run> = (routine: number, script: Script<Run>) => Script<Run>;

export function createGuard<Run>(routines: readonly Routine[], host: ScriptHost<Run>): Guard<Run> {
  const costs: Cost[] = [];
  for (const { body } of routines) {
    const cost = measure(body, costs);
    cost.isGuarded ||= cost.work > WORK_LIMIT * UNCHECKED_SHARE || cost.depth > DEPTH_LIMIT * UNCHECKED_SHARE;
    costs.push(cost);
  }
  // Both are 0 between scripts, so worlds that share this code cannot affect each other.
  let work = 0, depth = 0;
  return (routine, script) => {
    const cost = costs[routine];
    if (!cost.isGuarded) return script;
    let message: string | undefined;
    return (run) => {
      work += cost.work;
      depth += cost.depth;
      try {
        if (work <= WORK_LIMIT && depth <= DEPTH_LIMIT) return script(run);
        message ??= `${routines[routine].describe()} was stopped: it recurses or works past the limit for one tic`;
        host.reportRunaway(run, message);
        return Outcome.Stopped;
      } finally {
        depth -= cost.depth;
        if (depth === 0) work = 0;
      }
    };
  };
}
