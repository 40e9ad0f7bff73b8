// Where compiled modules come from.
import { decodeBytes } from './byte-text.js';
import { FUSED_MULTIPLY_ADD } from './fused.js';

/** One of wasm/modules. instances.js keeps its shared instance on it. In a build that carries the whole
 * in its place, it has no bytes, and `servedBy` is the whole.
 * @typedef {{ name: string, notice?: string, text: string, fusable?: number[], decode?: typeof decodeBytes, servedBy?: Module,
 *   shared?: import('./boundary.js').Core }} Module */

/** `i32.const 0; i8x16.splat`. */
const VECTOR = [65, 0, 253, 15];

/** Whether the engine takes a module of one function, which runs `code` and drops its result. @param {number[]} code */
function supports(code) {
  const head = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10];
  return WebAssembly.validate(
    Uint8Array.of(...head, code.length + 5, 1, code.length + 3, 0, ...code, 26, 11),
  );
}

/** @type {Record<string, WebAssembly.Module>} By name. */
const compiled = {};
/** @type {Module | undefined} */
let whole;

/** Engines report these faults as an opcode or a policy, which tells a user little. @param {unknown} cause */
function whyNotCompiled(cause) {
  if (typeof WebAssembly === 'undefined')
    return 'needs WebAssembly, which this engine lacks or has turned off';
  if (!supports(VECTOR)) {
    return 'needs WebAssembly SIMD, which this engine or processor lacks; use a current browser, or Node 20 or later';
  }
  if (String(cause).includes('on the main thread')) {
    return 'needs Chromium 115 or later, since this one refuses to compile its WebAssembly on the main thread; update the browser, or call it from a worker';
  }
  return (
    `could not compile its WebAssembly module (${cause}); a Content-Security-Policy must allow ` +
    "'wasm-unsafe-eval', and a bundle for Cloudflare Workers must use the 'workerd' export condition"
  );
}

/** Saves compiling a module that another thread has compiled. @param {string} name @param {WebAssembly.Module} code */
export function provideModule(name, code) {
  compiled[name] = code;
}

/** For hosts that refuse to compile bytes: tilerand.wasm then serves in place of every module.
 * @param {WebAssembly.Module} code */
export function provideWhole(code) {
  whole = { name: 'whole', text: '' };
  provideModule(whole.name, code);
}

/** @param {Module} module */
export const servingModule = (module) => whole ?? module.servedBy ?? module;

/** @param {Module} module */
function bytesOf({ text, decode = decodeBytes, fusable = [] }) {
  const bytes = decode(text);
  if (fusable.length > 0 && supports([...VECTOR, ...VECTOR, ...VECTOR, ...FUSED_MULTIPLY_ADD])) {
    for (const at of fusable) bytes.set(FUSED_MULTIPLY_ADD, at);
  }
  return bytes;
}

/** @param {Module} module */
export function compiledModule(module) {
  const serving = servingModule(module);
  try {
    return (compiled[serving.name] ??= new WebAssembly.Module(bytesOf(serving)));
  } catch (cause) {
    throw new Error(`tilerand ${whyNotCompiled(cause)}`, { cause });
  }
}
