// This suite imports the package's entry only inside its row, since loading is what it times.
export default [
  {
    name: 'import to first number',
    headline: true,
    unit: 'ms',
    atMost: 20,
    tries: 5,
    async measure() {
      const start = performance.now();
      const { random } = await import('../../wasm/bundle.js');
      random.uniform(random.key(0));
      return performance.now() - start;
    },
  },
];
