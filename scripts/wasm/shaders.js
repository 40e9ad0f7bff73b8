// Prints wasm/shaders.js: the text of js/gpu's .wgsl files, with the constants that they take from the C.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** @typedef {{ kind: string, name?: string, value?: string, opcode?: string, inner?: AstNode[] }} AstNode */

const SOURCES = ['src/math', 'src/prng'].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /\.[ch]$/.test(file))
    .map((file) => `${folder}/${file}`),
);

/** An initialiser's numbers, in order. @param {AstNode} node @returns {number[]} */
function numbersIn({ kind, value, opcode, inner = [] }) {
  if (kind === 'IntegerLiteral' || kind === 'FloatingLiteral') return [Number(value)];
  if (kind === 'UnaryOperator' && opcode === '-') return numbersIn(inner[0]).map((number) => -number);
  if (kind === 'InitListExpr' || kind === 'ImplicitCastExpr') return inner.flatMap(numbersIn);
  throw new Error(`A constant that the shaders read must be made of literals, but holds a ${kind}`);
}

/** The numbers of a constant or table, as clang reads them. @param {string} name */
function fromC(name) {
  const definition = new RegExp(`\\b${name}(\\[\\w*\\])* =`);
  const files = SOURCES.filter((file) => definition.test(readFileSync(file, 'utf8')));
  if (files.length !== 1)
    throw new Error(`The shaders need one definition of ${name}, but ${files.length} files have it`);
  const flags = `-fsyntax-only -w -msimd128 -Isrc -Xclang -ast-dump=json -Xclang -ast-dump-filter=${name}`;
  const dump = execFileSync('emcc', [...flags.split(' '), files[0]], { encoding: 'utf8' });
  /** @type {AstNode[]} Each declaration whose name holds this one. */
  const matches = JSON.parse(`[${dump.replace(/^}\s*{$/gm, '},{')}]`);
  const [initialiser] = matches.find((node) => node.name === name && node.inner)?.inner ?? [];
  return numbersIn(initialiser);
}

/** @param {number} value */
const float = (value) => `${Math.fround(value).toPrecision(9)}f`;

/** Written out by Horner's rule, since not every compiler unrolls a loop over a table.
 * @param {string} name @param {number[]} terms The highest first. */
function polynomial(name, terms) {
  const sum = terms.map(float).reduce((higher, term) => `(${higher} * x + ${term})`);
  return `fn ${name}(x: f32) -> f32 { return ${sum}; }`;
}

const rotations = fromC('ROTATIONS_2X32');
const constants = [
  `const TR_PARITY = ${fromC('PARITY')}u;`,
  `const TR_ROTATIONS = array(vec4u(${rotations.slice(0, 4)}), vec4u(${rotations.slice(4)}));`,
  `const TR_LN2 = ${float(Math.LN2)};`,
  `const TR_SQRT_HALF = ${float(Math.SQRT1_2)};`,
  `const TR_SQRT_TWO = ${float(Math.SQRT2)};`,
  `const TR_CENTRE = ${fromC('CENTRE_f32').map(float)};`,
  `const TR_TAIL_CENTRE = ${fromC('TAIL_CENTRE_f32').map(float)};`,
  polynomial('tr_log_series', fromC('TR_LOG_SERIES')),
  polynomial('tr_erfinv_central', fromC('CENTRAL_f32')),
  polynomial('tr_erfinv_tail', fromC('TAIL_f32')),
];

/** @param {string} name @param {string[]} [head] */
function exported(name, head = []) {
  const lines = readFileSync(`js/gpu/${name}.wgsl`, 'utf8').split('\n');
  const code = lines.map((line) => line.replace(/ *\/\/.*/, '')).filter(Boolean);
  return `/** @type {string} */\nexport const ${name.toUpperCase()} = \`\n${[...head, ...code].join('\n')}\n\`;`;
}

console.log([exported('library', constants), exported('kernels'), exported('walk')].join('\n'));
