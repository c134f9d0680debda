// Gzip spends less on a repeat the nearer it is, so like functions should be neighbours. order.txt lists a good order,
// which find-order.mjs searches for. A name that it lacks stays behind the one that it follows in the source.
import { readFileSync } from 'node:fs';
import { types } from '@babel/core';
import { runsAtLoad } from './syntax-passes.mjs';

export const ORDER_FILE = new URL('order.txt', import.meta.url);

/** Each top-level variable, with the others that it mentions and those that must have a value before it gets its own. */
export function variablesOf(program) {
  const variables = new Map();
  for (const [name, { path, kind }] of Object.entries(program.scope.bindings)) {
    if (kind === 'module') continue;
    if (!path.isVariableDeclarator() || path.node.id.name !== name) throw new Error(`cannot move ${name}`);
    variables.set(name, { name, path, mentions: new Set(), needs: new Set() });
  }
  const ownerOf = (path) => variables.get(path.find((each) => each.parentPath?.parentPath === program)?.node.id?.name);
  for (const name of variables.keys()) {
    const { referencePaths, constantViolations } = program.scope.bindings[name];
    for (const use of [...referencePaths, ...constantViolations]) {
      ownerOf(use)?.mentions.add(name);
      if (runsAtLoad(use)) ownerOf(use)?.needs.add(name);
    }
  }
  program.traverse({
    'CallExpression|NewExpression'(call) {
      if (!runsAtLoad(call)) return;
      const { needs, mentions } = ownerOf(call);
      const reached = new Set(mentions);
      for (const name of reached) for (const next of variables.get(name).mentions) reached.add(next);
      for (const name of reached) needs.add(name);
    },
  });
  return variables;
}

/** The names in the order wanted, except that each comes after those that it needs. */
export function withNeedsFirst(names, variables) {
  const seen = new Set();
  const placed = [];
  const place = (name) => {
    if (seen.has(name)) return;
    seen.add(name);
    for (const needed of variables.get(name)?.needs ?? []) place(needed);
    placed.push(name);
  };
  for (const name of names) place(name);
  return placed;
}

const listed = readFileSync(ORDER_FILE, 'utf8').split(/\s+/);

export const followOrder = {
  Program(program) {
    program.scope.crawl();
    const variables = variablesOf(program);
    const inSource = [...variables.values()].sort((a, b) => a.path.node.start - b.path.node.start);
    const ranks = new Map();
    let rank = -1;
    for (const { name, path } of inSource) {
      if (listed.includes(name)) rank = listed.indexOf(name);
      // A minifier folds a variable that a page never sets only if it has met it before its uses.
      ranks.set(name, path.parent.kind === 'const' ? rank : -2);
    }
    const wanted = [...ranks.keys()].sort((a, b) => ranks.get(a) - ranks.get(b));
    const declarations = withNeedsFirst(wanted, variables).map((name) => {
      const { node, parent } = variables.get(name).path;
      return types.variableDeclaration(parent.kind, [node]);
    });
    const rest = program.node.body.filter((node) => !types.isVariableDeclaration(node));
    const stray = rest.find((node) => !types.isImportOrExportDeclaration(node));
    if (stray) throw new Error(`core must do nothing as it loads, but has a top-level ${stray.type}`);
    const [imports, exports] = [true, false].map((is) => rest.filter((node) => types.isImportDeclaration(node) === is));
    program.node.body = [...imports, ...declarations, ...exports];
  },
};
