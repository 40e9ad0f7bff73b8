// Turns vector constants into globals, in the text that wasm-dis prints (standard input to standard output).
// LLVM spells a constant out, in 18 bytes, wherever it is used, and newer V8 builds it there in three
// instructions, on every trip of a loop. A global is stored once, and costs one load.
import { readFileSync } from 'node:fs';

/** Zero is left alone, since every engine makes it in one instruction. */
const CONSTANT = /\(v128\.const i32x4(?!( 0x0+){4})[^)]*\)/g;

const text = readFileSync(0, 'utf8');
const codeStart = text.indexOf('\n (func ');
const code = text.slice(codeStart);
const constants = [...new Set(code.match(CONSTANT))];
const nameOf = (constant) => `$constant${constants.indexOf(constant)}`;

process.stdout.write(
  text.slice(0, codeStart) +
    constants.map((constant) => `\n (global ${nameOf(constant)} v128 ${constant})`).join('') +
    code.replace(CONSTANT, (constant) => `(global.get ${nameOf(constant)})`),
);
