// Babel visitors for the engine, which is written so that AssemblyScript can compile it too.
import { types } from '@babel/core';

/** The engine has only numbers and booleans, never NaN, and never compares one with the other. */
export const testIntegersDirectly = {
  BinaryExpression(path) {
    const { operator, left, right } = path.node;
    // A record's first field.
    if (operator === '+' && types.isNumericLiteral(right, { value: 0 })) return void path.replaceWith(left);
    if (!/^[!=]==$/.test(operator) || types.isNullLiteral(right)) return;
    const not = (value) => types.unaryExpression('!', value);
    if (types.isNumericLiteral(right, { value: 0 })) path.replaceWith(operator === '===' ? not(left) : not(not(left)));
    else path.node.operator = operator.slice(0, 2);
  },
};

/** The variables that an expression reads, in order; a null stands for anything but operators and numbers. */
function readsOf(node) {
  if (types.isIdentifier(node)) return [node.name];
  if (types.isNumericLiteral(node)) return [];
  if (types.isUnaryExpression(node)) return readsOf(node.argument);
  if (types.isBinaryExpression(node)) return [...readsOf(node.left), ...readsOf(node.right)];
  return [null];
}

/** What a top-level constant stands for, through any aliases. */
function meaningOf(node, scope) {
  const binding = types.isIdentifier(node) && scope.getBinding(node.name);
  const init = binding?.kind === 'const' && binding.scope.path.isProgram() && binding.path.node.init;
  return init ? meaningOf(init, binding.scope) : node;
}

/**
 * Writes `and(a, b)` as `a & b`. It takes any arrow function that only applies operators to its parameters, each once
 * and in order, so the arguments are evaluated just as they were.
 */
export const inlineOperators = {
  CallExpression: {
    exit(path) {
      const callee = meaningOf(path.node.callee, path.scope);
      if (!types.isArrowFunctionExpression(callee) || !callee.params.every((param) => types.isIdentifier(param)))
        return;
      const values = [...path.node.arguments];
      if (values.length !== callee.params.length || values.some((value) => types.isSpreadElement(value))) return;
      if (JSON.stringify(readsOf(callee.body)) !== JSON.stringify(callee.params.map(({ name }) => name))) return;
      const fill = (node) => {
        if (types.isIdentifier(node)) return values.shift();
        if (types.isUnaryExpression(node)) return types.unaryExpression(node.operator, fill(node.argument));
        if (!types.isBinaryExpression(node)) return types.cloneNode(node);
        return types.binaryExpression(node.operator, fill(node.left), fill(node.right));
      };
      path.replaceWith(fill(callee.body));
    },
  },
};
