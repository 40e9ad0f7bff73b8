// Writes wasm/bundle.js, the package's ES entry: js/ and the module's bytes as one file, since every further file
// costs a page a round trip. It is committed with the rest of wasm/, so that `import` needs no install script.
import { buildSync } from 'esbuild';

buildSync({
  entryPoints: ['js/index.js'],
  outfile: 'wasm/bundle.js',
  bundle: true,
  format: 'esm',
  target: 'es2022',
  banner: { js: '// Generated from js/ by `make wasm`.' },
  // Names and short lines keep stack traces readable.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 110,
});
