// Babel visitors that give a bundled file one way to say each thing, since gzip pays for every variation.
import { types } from '@babel/core';

/** Top-level functions and classes become constants, which V8 also calls faster. followOrder stands in for hoisting. */
export const useConstants = {
  'FunctionDeclaration|ClassDeclaration'(path) {
    const { id, params, body, async, generator, superClass } = path.node;
    if (!path.parentPath.isProgram()) return;
    const value = path.isClassDeclaration()
      ? types.classExpression(null, superClass, body)
      : generator
        ? types.functionExpression(null, params, body, generator, async)
        : types.arrowFunctionExpression(params, body, async);
    path.replaceWith(types.variableDeclaration('const', [types.variableDeclarator(id, value)]));
  },
  VariableDeclaration(path) {
    const isConstant = ({ id, init }) => init && path.scope.getBinding(id.name)?.constant;
    if (path.node.kind === 'var' && path.parentPath.isProgram() && path.node.declarations.every(isConstant))
      path.node.kind = 'const';
  },
};

/** Writes out the numbers of a public table, which a page can then do without. */
export const inlineNumbers = (name, table) => ({
  MemberExpression(path) {
    const { object, property, computed } = path.node;
    if (types.isIdentifier(object, { name }) && !computed) path.replaceWith(types.numericLiteral(table[property.name]));
  },
});

/** Only within functions. At the top level, V8 builds the value of a `const` into the code that reads it. */
export const useLet = {
  VariableDeclaration(path) {
    if (path.node.kind === 'const' && path.getFunctionParent()) path.node.kind = 'let';
  },
};

export const runsAtLoad = (path) => !path.findParent((parent) => parent.isFunction() || parent.isClassProperty());

/** Spares a name: an alias gives way to what it stands for, and a value that is used once is written where it is used. */
export const inlineConstants = {
  Scopable({ scope }) {
    // What is moved must not be captured by a local of the same name.
    const outer = scope.getProgramParent();
    for (const name in scope.bindings) if (scope !== outer && outer.hasOwnBinding(name)) scope.rename(name);
  },
  Program: {
    exit({ scope }) {
      scope.crawl();
      const isExport = (use) => use.parentPath.isExportSpecifier() || use.isExportDeclaration();
      const constants = Object.values(scope.bindings).filter(({ kind }) => kind === 'const');
      for (const { path, referencePaths } of constants) {
        const { init } = path.node;
        if (!types.isIdentifier(init) || scope.getBinding(init.name)?.kind !== 'const') continue;
        for (const use of referencePaths) if (!isExport(use)) use.node.name = init.name;
      }
      scope.crawl();
      for (const { kind, path, referencePaths: uses } of Object.values(scope.bindings)) {
        if (kind !== 'const' || uses.length !== 1 || isExport(uses[0])) continue;
        const { init } = path.node;
        if (!types.isFunction(init) && !runsAtLoad(uses[0])) continue;
        // The node is changed in place, since the paths to it go stale as its surroundings move.
        Object.assign(uses[0].node, { name: undefined }, init);
        if (uses[0].parent.shorthand) uses[0].parent.shorthand = false;
        path.remove();
      }
    },
  },
};

/** Loading core has no effects, so a page's bundler may drop any value that the page does not use. */
export const markPure = {
  'CallExpression|NewExpression|MemberExpression|SpreadElement'(path) {
    const declarator = runsAtLoad(path) && path.findParent((parent) => parent.isVariableDeclarator());
    if (!declarator || declarator.getData('isMarked')) return;
    const call = types.callExpression(types.arrowFunctionExpression([], declarator.node.init), []);
    declarator.node.init = types.addComment(call, 'leading', ' @__PURE__ ');
    declarator.setData('isMarked', true);
  },
};
