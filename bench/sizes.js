/** The last is prime, so that no block, lane or transform divides it. */
const SIZES = [1, 16, 1000, 2_000_003];

/**
 * Makes a sweep's rows: each case at each size. README.md explains the cases.
 * @param {{ name: string, ours: (n: number, context: object) => Function, sizes?: number[], python?: object }[]} cases
 */
export const atEachSize = (cases) =>
  cases.flatMap(({ ours, sizes = SIZES, ...fields }) =>
    sizes.map((size) => ({ ...fields, size, ours: (context) => ours(size, context) })),
  );
