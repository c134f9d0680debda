import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { INTERNAL_NAMES } from '../bundler/internal-names.mjs';

const root = join(import.meta.dirname, '..');

/** Where the source uses one of the names in a way that shortening it would break. */
function unsafeUses(names: readonly string[]): string[] {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const isOwn = (symbol?: ts.Symbol) =>
    symbol?.declarations?.every((each) => fileNames.includes(each.getSourceFile().fileName)) &&
    symbol.flags & (ts.SymbolFlags.Property | ts.SymbolFlags.Method | ts.SymbolFlags.Accessor);
  const propertyOf = (type: ts.Type | undefined, name: string) => type?.getNonNullableType().getProperty(name);

  function isSafe(node: ts.Identifier | ts.StringLiteralLike): boolean {
    const { parent, text } = node;
    // As in `'key' in value`. A literal type leaves no code.
    if (!ts.isIdentifier(node)) return ts.isLiteralTypeNode(parent);
    if (ts.isPropertyAccessExpression(parent) && parent.name === node)
      return !!isOwn(checker.getSymbolAtLocation(node));
    if (
      ts.isObjectBindingPattern(parent.parent) &&
      node === ((parent as ts.BindingElement).propertyName ?? parent.name)
    )
      return !!isOwn(propertyOf(checker.getTypeAtLocation(parent.parent), text));
    if (!ts.isObjectLiteralExpression(parent.parent) || parent.name !== node) return true;
    const wanted = checker.getContextualType(parent.parent);
    const property = propertyOf(wanted, text);
    return property ? !!isOwn(property) : !wanted?.getNonNullableType().getStringIndexType();
  }

  const found = new Set<string>();
  const visit = (node: ts.Node): void => {
    if ((ts.isIdentifier(node) || ts.isStringLiteralLike(node)) && names.includes(node.text) && !isSafe(node))
      found.add(`${node.text} in ${node.getSourceFile().fileName.split('/src/').at(-1)}`);
    node.forEachChild(visit);
  };
  for (const name of fileNames) visit(program.getSourceFile(name) as ts.SourceFile);
  return [...found];
}

test("no shortened name is a key in text, a key of a table, or another library's", () => {
  const unsafe = ['countdown', 'hole', 'host', 'toLowerCase'];
  const uses = unsafeUses([...INTERNAL_NAMES, ...unsafe]);
  const isBait = (use: string) => unsafe.includes(use.split(' ')[0]);
  expect(uses.filter((use) => !isBait(use))).toEqual([]);
  expect(new Set(uses.map((use) => use.split(' ')[0]))).toEqual(new Set(unsafe));
});

test('no shortened name is public, or a key of a level', () => {
  const members = [...readFileSync(join(root, 'api.md'), 'utf8').matchAll(/^\s+(?:readonly )?(\w+)\??[:(]/gm)];
  const keys: string[] = [];
  JSON.parse(readFileSync(join(root, 'level.schema.json'), 'utf8'), (key, value) => {
    if (key === 'properties') keys.push(...Object.keys(value));
    return value;
  });
  const known = [...members.map(([, name]) => name), ...keys];
  expect(known).toEqual(expect.arrayContaining(['legalMoves', 'onCleared', '$schema']));
  expect(INTERNAL_NAMES.filter((name) => known.includes(name))).toEqual([]);
});
