/** Runs routines as closures, for pages whose content-security policy forbids making code. */
import { Outcome, type Script, type ScriptHost } from "./host.ts";
import type { Block, Branch, Statement } from "./ir.ts";
import type { Linkage } from "./link.ts";

/** Gives how the routine ends, or undefined to go on. */
type Step<Run> = (run: Run) => Outcome | undefined;

export function buildClosure<Run>(number: number, body: Block, { host, guard, made }: Linkage<Run>): Script<Run> {
  function bind(operation: keyof ScriptHost<Run>, values: readonly number[]): (run: Run) => boolean {
    const call = host[operation] as (run: Run, ...values: readonly number[]) => boolean;
    return (run) => call(run, ...values);
  }

  function buildBranch(branch: Branch): Step<Run> {
    const tests = branch.tests.map(({ operation, values }) => bind(operation, values));
    const then = buildBlock(branch.then), otherwise = buildBlock(branch.otherwise);
    return (run) => {
      let passed = 0;
      while (passed < tests.length && tests[passed](run)) passed++;
      const outcome = passed === tests.length ? then(run) : otherwise(run);
      for (let asked = Math.min(passed, tests.length - 1); asked >= 0; asked--) {
        const { sequel } = branch.tests[asked];
        if (sequel && (asked < passed || !sequel.onlyIfTrue)) host[sequel.operation](run);
      }
      return outcome;
    };
  }

  function buildStatement(statement: Statement): Step<Run> {
    switch (statement.kind) {
      case "command":
      case "attempt": {
        const call = bind(statement.operation, statement.values), mayStop = statement.kind === "attempt";
        return (run) => !call(run) && mayStop ? Outcome.Stopped : undefined;
      }
      case "call":
        return (run) => {
          const outcome = made[statement.routine](run);
          return outcome === Outcome.Finished ? undefined : outcome;
        };
      case "branch":
        return buildBranch(statement);
      case "break":
        return () => Outcome.Finished;
      case "kill":
        return () => Outcome.Killed;
    }
  }

  function buildBlock(block: Block): Step<Run> {
    const steps = block.map(buildStatement);
    return (run) => {
      let outcome: Outcome | undefined;
      for (let index = 0; index < steps.length && outcome === undefined; index++) outcome = steps[index](run);
      return outcome;
    };
  }

  const step = buildBlock(body);
  return guard(number, (run) => step(run) ?? Outcome.Finished);
}
