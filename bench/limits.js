// Limits that rows of several suites share.

/** @param {number} mebibytes Of the arrays that a call makes. @param {string} what */
export const freshPages = (mebibytes, what) => ({
  limit: `a browser takes 0.5 ms or more to supply each fresh MiB, of which ${what} takes ${mebibytes}`,
});
