// This suite imports the package's entry only inside its row, since loading is what it times.
export default [
  {
    name: 'import to first number',
    headline: true,
    unit: 'ms',
    atMost: 20,
    tries: 5,
    limit:
      'Firefox compiles every function as it loads: 13 ms for 165 KB of JavaScript and 4 ms for 200 KB of WebAssembly, beside 9 ms to fetch, scan and decode one file and 3 ms to run it.',
    async measure() {
      const start = performance.now();
      const { random } = await import('../../wasm/bundle.js');
      random.uniform(random.key(0));
      return performance.now() - start;
    },
  },
];
