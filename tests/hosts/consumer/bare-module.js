import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const bytes = readFileSync(createRequire(import.meta.url).resolve('tilerand/wasm'));
const { instance } = await WebAssembly.instantiate(bytes);
console.log(Object.keys(instance.exports).join(' '));
