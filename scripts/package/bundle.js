// Writes wasm/bundle.js, the package's ES entry: js/ as one file, which loads in a sixth of the time of its many
// modules. It is committed with the rest of wasm/, so that `import` needs no install script.
import { buildSync } from 'esbuild';

buildSync({
  entryPoints: ['js/index.js'],
  outfile: 'wasm/bundle.js',
  bundle: true,
  format: 'esm',
  target: 'es2022',
  external: ['./wasm/bytes.js'],
  banner: { js: '// Generated from js/ by `make wasm`.' },
  // Names and short lines keep stack traces readable.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 110,
});
