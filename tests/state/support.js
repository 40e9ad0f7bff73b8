/** A run's results as plain lists. */
export const valuesOf = (results) => results.map(({ data }) => [...data]);
