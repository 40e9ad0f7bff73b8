// The table that a run prints.
import { formatGoal, formatOutcome, formatTime, margin, withGroupMeans } from './results.js';

const COLUMNS = {
  '': (result) => (margin(result) < 1 ? 'MISS' : ''),
  margin: (result) => margin(result).toFixed(2),
  result: formatOutcome,
  goal: formatGoal,
  ours: ({ ours }) => formatTime(ours),
  each: ({ ours, elements }) => (elements ? formatTime(ours / elements) : ''),
  theirs: ({ theirs }) => formatTime(theirs),
};

const describe = ({ suite, name, rival }) => `${suite}: ${name}${rival ? `  vs ${rival}` : ''}`;

/** Lists the results from the worst gap down; `margin` is the result over its goal. */
export function formatTable(results) {
  const sorted = withGroupMeans(results).sort((a, b) => margin(a) - margin(b));
  const cells = [
    Object.keys(COLUMNS),
    ...sorted.map((result) => Object.values(COLUMNS).map((cell) => cell(result))),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  const names = ['row', ...sorted.map(describe)];
  const lines = cells.map((line, i) => [
    ...line.map((cell, column) => cell.padStart(widths[column])),
    names[i],
  ]);
  const met = sorted.filter((result) => margin(result) >= 1).length;
  return `${lines.map((line) => line.join('  ')).join('\n')}\n${met} of ${sorted.length} goals met`;
}
