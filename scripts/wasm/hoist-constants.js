// Moves vector constants out of loops, in the text that wasm-dis prints (standard input to standard output).
// LLVM puts a constant wherever it is used, and newer V8 builds it there, in three instructions, on every trip.
import { readFileSync } from 'node:fs';

/** @param {string} line */
const depth = (line) => line.search(/\S/);

/** Rewrites one function, so that each innermost loop reads its constants from locals set just before it.
 * @param {string} source */
function hoist(source) {
  /** @type {{ depth: number, line: number, constants: Map<string, string> }[]} */
  const loops = [];
  const lines = source.split('\n');
  const locals = new Set();
  lines.forEach((line, index) => {
    const loop = loops.at(-1);
    if (/^ *\(loop\b/.test(line) && !line.endsWith('))')) {
      loops.push({ depth: depth(line), line: index, constants: new Map() });
    } else if (loop && depth(line) === loop.depth) {
      loops.pop();
      if (loop.constants.size === 0) return;
      const result = /\(result .*\)/.exec(lines[loop.line])?.[0] ?? '';
      const sets = [...loop.constants].map(([constant, local]) => `(local.set ${local} ${constant})`);
      lines[loop.line] = `(block ${result} ${sets.join(' ')} ${lines[loop.line]}`;
      lines[index] += ')';
    } else if (loop) {
      lines[index] = line.replace(/\(v128\.const [^)]*\)/, (constant) => {
        const local = loop.constants.get(constant) ?? `$constant${locals.size}`;
        loop.constants.set(constant, local);
        locals.add(local);
        return `(local.get ${local})`;
      });
    }
  });
  lines[0] += [...locals].map((local) => ` (local ${local} v128)`).join('');
  return lines.join('\n');
}

const parts = readFileSync(0, 'utf8').split(/^(?= \(func )/m);
process.stdout.write(parts.map(hoist).join(''));
