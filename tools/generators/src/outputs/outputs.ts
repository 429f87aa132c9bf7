/** What each command prints with `--json`: the types of the values that its action can hand to the CLI's `result`. */
import { resolve } from 'node:path';
import { present } from '@moim/testing/harness';
import ts from 'typescript';
import type { Schema } from '../json-schema';
import { findActions, type Place } from './actions';
import { anyOf, schemaOf } from './type-schema';

/** By command. What any command prints when it fails stands under `moim`. */
export type Outputs = Record<string, Schema>;

function* nodesIn(node: ts.Node): Generator<ts.Node> {
  yield node;
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) yield* nodesIn(child);
}

const declarationOfFunction = (node: ts.Node) => (ts.isArrowFunction(node) ? node.parent : node);

class CliSource {
  private readonly folder: string;
  private readonly program: ts.Program;
  private readonly checker: ts.TypeChecker;
  private readonly result: ts.Node;
  readonly reportFailure: ts.Node;

  constructor(checkout: string) {
    this.folder = resolve(checkout, 'apps/cli/src');
    const { config } = ts.readConfigFile(resolve(checkout, 'tsconfig.base.json'), (path) =>
      ts.sys.readFile(path),
    ) as { config: unknown };
    const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve(checkout));
    const typeRoots = [resolve(checkout, 'node_modules/@types')];
    this.program = ts.createProgram([`${this.folder}/main.ts`], { ...options, typeRoots });
    this.checker = this.program.getTypeChecker();
    const functions = this.file(`${this.folder}/output.ts`).statements.filter(ts.isFunctionDeclaration);
    const named = (name: string) =>
      present(
        functions.find((each) => each.name?.text === name),
        `the CLI's function ${name}`,
      );
    [this.result, this.reportFailure] = [named('result'), named('reportFailure')];
  }

  /** The arguments of the call whose function's name stands there. */
  argumentsAt({ file, line, column }: Place): readonly ts.Node[] {
    const source = this.file(file);
    const position = source.getPositionOfLineAndCharacter(line - 1, column - 1);
    const calls = [...nodesIn(source)].filter(ts.isCallExpression);
    const call = calls.findLast(({ expression }) => expression.pos <= position && position <= expression.end);
    // In a chain of calls, the later ones contain the earlier ones.
    return present(call, `a call at ${file}:${line}`).arguments;
  }

  /** All that this code can print, by itself or through the functions of the CLI that it names. */
  printedBy(code: readonly ts.Node[]): Schema[] {
    const reached = new Set(code);
    const calls: ts.CallExpression[] = [];
    for (const root of reached) {
      for (const node of nodesIn(root)) {
        if (ts.isCallExpression(node)) calls.push(node);
        const declaration = ts.isIdentifier(node) && this.declarationOf(node);
        if (declaration && declaration !== this.reportFailure && this.isOwnCode(declaration))
          reached.add(declaration);
      }
    }
    return this.passed(calls, this.result, 0).flatMap((value) => this.schemasOf(value, calls));
  }

  /** A value such as `{ ...reply, ...facts }` has more fields than its type, if `facts` is a parameter of type `object`. */
  private schemasOf(value: ts.Expression, calls: ts.CallExpression[]): Schema[] {
    const own = schemaOf(this.checker, this.checker.getTypeAtLocation(value));
    const spreads = ts.isObjectLiteralExpression(value) ? value.properties.filter(ts.isSpreadAssignment) : [];
    const given = spreads
      .map(({ expression }) => this.declarationOf(expression))
      .filter((each) => each !== undefined && ts.isParameter(each))
      .filter(({ type }) => type?.kind === ts.SyntaxKind.ObjectKeyword)
      .flatMap((each) =>
        this.passed(calls, declarationOfFunction(each.parent), each.parent.parameters.indexOf(each)),
      )
      .flatMap((argument) => this.schemasOf(argument, calls));
    if (given.length === 0) return [own];
    return given.map(({ properties, required = [] }) => ({
      ...own,
      properties: { ...own.properties, ...properties },
      required: [...(own.required ?? []), ...required],
    }));
  }

  /** What these calls give that function as one of its arguments. */
  private passed(calls: ts.CallExpression[], callee: ts.Node, index: number): ts.Expression[] {
    return calls
      .filter(({ expression }) => this.declarationOf(expression) === callee)
      .flatMap((call) => call.arguments[index] ?? []);
  }

  private declarationOf(node: ts.Node): ts.Declaration | undefined {
    const symbol = this.checker.getSymbolAtLocation(node);
    const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isImported ? this.checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }

  private isOwnCode(node: ts.Declaration): boolean {
    const isCode = ts.isFunctionLike(node) || ts.isVariableDeclaration(node) || ts.isClassDeclaration(node);
    return isCode && node.getSourceFile().fileName.startsWith(this.folder);
  }

  private file(path: string): ts.SourceFile {
    return present(this.program.getSourceFile(path), path);
  }
}

export function readOutputs(checkout = '.'): Outputs {
  const source = new CliSource(checkout);
  const printed = Object.entries(findActions(checkout)).map(([command, stack]) => {
    const schemas = source.printedBy(stack.flatMap((place) => source.argumentsAt(place)));
    if (schemas.length === 0) throw new Error(`"${command}" prints nothing with --json`);
    return [command, anyOf(schemas)] as const;
  });
  return { moim: anyOf(source.printedBy([source.reportFailure])), ...Object.fromEntries(printed) };
}
