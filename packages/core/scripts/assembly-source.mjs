// Turns one of the engine's TypeScript files into what the AssemblyScript compiler reads.
import ts from 'typescript';

const PLANE_LOOP = 'for (let x: int = 0; x < span(); x += COLUMNS)';
/**
 * A function of at most this many characters is inlined, as is any that takes or gives `Lanes`. The tags `@inline` and
 * `@noinline` overrule that, where a profile or the binary's size asks for it.
 */
const SHORT_BODY = 200;

const isPlaneLoop = (node) => ts.isForStatement(node) && node.getText().startsWith(PLANE_LOOP);

function isWorthInlining(node) {
  if (!ts.isFunctionDeclaration(node) || !node.body || node.getText().startsWith('@')) return false;
  const types = [node.type, ...node.parameters.map(({ type }) => type)].map((type) => type?.getText());
  const tags = ts.getJSDocTags(node).map(({ tagName }) => tagName.text);
  if (tags.includes('noinline')) return false;
  return tags.includes('inline') || types.includes('Lanes') || node.body.getText().length <= SHORT_BODY;
}

/** `word(record + Row.Plane)`, and the same with `setWord`. */
function isFieldAccess(node) {
  if (!ts.isCallExpression(node) || !['word', 'setWord'].includes(node.expression.getText())) return false;
  const [at] = node.arguments;
  return at.operatorToken?.kind === ts.SyntaxKind.PlusToken && ts.isPropertyAccessExpression(at.right);
}

/** The field's place becomes part of the instruction, which the compiler cannot do for a sum that might wrap. */
function withOffset(node, columns) {
  const [{ left, right }, ...values] = node.arguments;
  const parts = [`(${rewrite(left, columns)}) << 2`, ...values.map((value) => rewrite(value, columns))];
  return ` ${values.length ? 'store' : 'load'}<i32>(${parts.join(',')}, ${right.getText()} << 2)`;
}

/** Called from outside, such a function takes the default whatever it is given, so the builds would disagree. */
function refuseOptionalParameters(node) {
  if (!ts.isFunctionDeclaration(node) || !node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword))
    return;
  const optional = node.parameters.find(({ initializer, questionToken }) => initializer ?? questionToken);
  if (optional) throw new Error(`${node.name.text} is exported, so its ${optional.name.text} cannot be optional`);
}

/**
 * Where a plane is a known number of vectors, a loop over it is written out. Each address is then a constant, and the
 * compiler knows which neighbours are off the board.
 */
function rewrite(node, columns) {
  const text = node.getSourceFile().text;
  refuseOptionalParameters(node);
  if (columns && isPlaneLoop(node)) {
    const body = rewrite(node.statement, columns);
    if (/\b(break|continue);/.test(body))
      throw new Error(`a loop over a plane cannot be left early: ${node.getText()}`);
    const copies = columns.map((x) => `{ const x: int = ${x}; ${body} }`).join('\n');
    return `${text.slice(node.pos, node.getStart())}{ ${copies} }`;
  }
  if (isFieldAccess(node)) return withOffset(node, columns);
  let result = isWorthInlining(node) ? '\n@inline ' : '';
  let done = node.pos;
  node.forEachChild((child) => {
    result += text.slice(done, child.pos) + rewrite(child, columns);
    done = child.end;
  });
  return result + text.slice(done, node.end);
}

export function toAssemblyScript(source, { laneBits, vectors }) {
  const columns = laneBits === 16 ? Array.from({ length: vectors }, (_, vector) => 8 * vector) : null;
  const isTwin = /^@inline/m.test(source);
  const text = isTwin
    ? source
    : rewrite(ts.createSourceFile('engine.ts', source, ts.ScriptTarget.Latest, true), columns);
  return text.replace(/(from '[^']+)\.js'/g, "$1'").replace(/\btype (int|real|Lanes)\b(?! =)/g, '$1');
}
