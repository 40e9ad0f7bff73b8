// Where the compiled module comes from.
import { byRank, text } from '../../wasm/bytes.js';
import { decodeBytes } from './byte-text.js';

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** For hosts that refuse to compile bytes. @param {WebAssembly.Module} module */
export function provideModule(module) {
  compiled = module;
}

export function compiledModule() {
  return (compiled ??= new WebAssembly.Module(decodeBytes(text, byRank)));
}
