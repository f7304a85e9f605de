/** Parses the code inside a state or an actor. */
import { type Declarations, DIRECTIVES } from "./declarations.ts";
import type { Block, Statement, Test } from "./ir.ts";
import { KEYWORDS, type Row, ROWS } from "./keywords.ts";
import { locate, quote, type Token } from "./lexer.ts";
import type { ScriptReader } from "./reader.ts";

/** Counts braces, conditions and each `else` of a ladder. */
const NESTING_LIMIT = 400;

const CLOSERS: ReadonlySet<string> = new Set(["}", "ends", "enda"]);
const BARE_STATEMENTS: ReadonlyMap<string, Block> = new Map([
  ["break", [{ kind: "break" }]],
  ["killit", [{ kind: "kill" }]],
  ["nullop", []],
]);

export interface Scope {
  readonly reader: ScriptReader;
  readonly declared: Declarations;
  /** The routine of each state, by name. */
  readonly states: Map<string, number>;
}

/** The statements from after `opener` up to `closer`. */
export function parseBlock(scope: Scope, opener: Token, closer: string, depth: number = 0): Block {
  const { reader } = scope;
  const block: Statement[] = [];
  for (let token = reader.peek(); token.text !== closer; token = reader.peek()) {
    if (token.text === "") reader.fail(opener, `the file ends before the '${closer}' of this ${quote(opener)}`);
    if (CLOSERS.has(token.text) || token.text === "actor" || token.text === "useractor") {
      reader.fail(
        token,
        `found ${quote(token)}, but the ${quote(opener)} at ${locate(opener)} needs its '${closer}' first`,
      );
    }
    for (const statement of parseStatement(scope, depth)) block.push(statement);
  }
  reader.next();
  return block;
}

/** One statement, as the list of what it does. A condition takes the next `else` only if `takesElse`. */
export function parseStatement(scope: Scope, depth: number, takesElse: boolean = true): Block {
  const { reader } = scope;
  const token = reader.next();
  checkNesting(reader, token, depth);
  const row = ROWS.get(token.text);
  if (row?.kind === "condition") return parseBranch(scope, token, depth, takesElse);
  if (row) return [{ kind: row.kind, operation: row.operation, values: readValues(reader, token, row) } as Statement];
  if (token.text === "{") return parseBlock(scope, token, "}", depth + 1);
  if (token.text === "state") return [parseCall(scope, token)];
  if (token.text === "else") return skipStrayElse(scope, token, depth);
  return BARE_STATEMENTS.get(token.text) ?? parseDirective(scope, token);
}

function checkNesting(reader: ScriptReader, token: Token, depth: number): void {
  if (depth > NESTING_LIMIT) reader.fail(token, `${quote(token)} is nested more than ${NESTING_LIMIT} deep`);
}

function readValues(reader: ScriptReader, keyword: Token, row: Row): number[] {
  return row.parameters.map((parameter) => reader.value(keyword, parameter));
}

function parseCall({ reader, states }: Scope, keyword: Token): Statement {
  const name = reader.name(keyword);
  const routine = states.get(name.text) ??
    reader.fail(name, `state ${quote(name)} is not defined above; if it starts here, an 'ends' or 'enda' is missing`);
  return { kind: "call", routine };
}

function parseDirective({ reader, declared }: Scope, token: Token): Block {
  const declare = DIRECTIVES.get(token.text);
  if (declare) declare(reader, token, declared);
  else if (KEYWORDS.has(token.text)) reader.fail(token, `${quote(token)} does not belong here`);
  else reader.failOnUnknown(token, `expected a keyword, but found ${quote(token)}`);
  return [];
}

/** The one statement that a condition or an `else` governs. */
function parseArm(scope: Scope, owner: Token, depth: number, takesElse: boolean): Block {
  const next = scope.reader.peek();
  if (next.text !== "" && !CLOSERS.has(next.text)) return parseStatement(scope, depth + 1, takesElse);
  if (next.text !== "") scope.reader.warn(owner, `${quote(owner)} has no statement before ${quote(next)}`);
  return [];
}

/** A comment straight after `else` counts as its statement, so what follows always runs. Stock scripts rely on it. */
function parseElseArm(scope: Scope, keyword: Token, depth: number, takesElse: boolean): Block {
  return scope.reader.peek().followsComment ? [] : parseArm(scope, keyword, depth, takesElse);
}

/** An `else` that no condition leads to skips its statement every time. */
function skipStrayElse(scope: Scope, keyword: Token, depth: number): Block {
  parseElseArm(scope, keyword, depth, false);
  return [];
}

function parseBranch(scope: Scope, first: Token, depth: number, takesElse: boolean): Block {
  const { reader } = scope;
  const tests: Test[] = [];
  let keyword = first;
  for (let row = ROWS.get(first.text); row?.kind === "condition"; row = ROWS.get(reader.peek().text)) {
    if (tests.length > 0) keyword = reader.next();
    tests.push({ operation: row.operation, values: readValues(reader, keyword, row), sequel: row.sequel });
    checkNesting(reader, keyword, tests.length);
  }
  const then = parseArm(scope, keyword, depth, false);
  const hasElse = takesElse && reader.peek().text === "else";
  return [{ kind: "branch", tests, then, otherwise: hasElse ? parseElseArm(scope, reader.next(), depth, true) : [] }];
}
