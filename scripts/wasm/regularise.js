// Spells like code alike, so that it compresses better, in the text that wasm-dis prints (standard input to standard
// output). Engines compile the result to the same machine code.
import { readFileSync } from 'node:fs';

const LOCAL = /^ {2}\(local (\S+) (\w+)\)\n/gm;
const MEMORY_ACCESS = /(\(\w+\.(?:load|store)\w*(?: offset=\d+)?)(?: align=\d+)?/g;
const TYPE_ORDER = ['i32', 'v128', 'i64', 'f32', 'f64'];
/** The commonest opcodes start here, so these bytes have the shortest codes. */
const FIRST_VECTOR = 0x20;

/** Numbers a function's locals by type, the busiest first, with its vectors from a fixed index. @param {string} func */
function renumberLocals(func) {
  const code = func.replace(LOCAL, '');
  const signature = code.slice(0, code.indexOf('\n') + 1);
  const words = code.split(/[\s)]+/);
  const locals = Array.from(func.matchAll(LOCAL), ([line, name, type]) => ({
    line,
    type,
    uses: words.filter((word) => word === name).length,
  }));
  locals.sort((a, b) => TYPE_ORDER.indexOf(a.type) - TYPE_ORDER.indexOf(b.type) || b.uses - a.uses);
  const lines = locals.map(({ line }) => line);
  const vectors = locals.findIndex(({ type }) => type === 'v128');
  const parameters = signature.split('(param ').length - 1;
  for (let index = parameters + vectors; vectors >= 0 && index < FIRST_VECTOR; index++) {
    lines.splice(vectors, 0, `  (local $unused${index} i32)\n`);
  }
  return signature + lines.join('') + code.slice(signature.length);
}

// An alignment is only a hint, and the least one is always true.
const text = readFileSync(0, 'utf8').replace(MEMORY_ACCESS, '$1 align=1');
const [head, ...functions] = text.split(/^(?= \(func )/m);
process.stdout.write(head + functions.map(renumberLocals).join(''));
