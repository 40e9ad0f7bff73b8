import { svg } from '../../ui/dom.js';
import { linearAxis } from '../../ui/plot.js';

const MOST_BINS = 48;
/** The share of a bin's width that its bar leaves clear. */
const GAP = 0.14;
/** This share of each tail is left out, so that one far value cannot squeeze the rest into a bin. */
const TAIL = 0.0005;

/** The chart of an array's values. Whole numbers get bins of whole width, centred on them. */
export function histogram(data) {
  const sorted = data.slice().sort();
  const skipped = Math.floor(sorted.length * TAIL);
  const [least, most] = [sorted[skipped], sorted.at(-1 - skipped)];
  const whole = sorted.every(Number.isInteger);
  const span = whole ? most - least + 1 : most - least || 1;
  const width = whole ? Math.ceil(span / MOST_BINS) : span / MOST_BINS;
  const low = whole ? least - 0.5 : least;

  const percents = new Array(whole ? Math.ceil(span / width) : MOST_BINS).fill(0);
  for (const value of sorted.subarray(skipped, sorted.length - skipped)) {
    percents[Math.min(percents.length - 1, Math.floor((value - low) / width))] += 100 / sorted.length;
  }

  const edge = (bin) => low + bin * width;
  return {
    xAxis: linearAxis('Value', low, edge(percents.length), { whole }),
    yAxis: linearAxis('% of draws', 0, 1.05 * Math.max(...percents)),
    marks: (x, y) =>
      percents.map((percent, bin) =>
        svg('rect', {
          class: 'bar',
          x: x(edge(bin + GAP / 2)),
          y: y(percent),
          width: x(edge(1 - GAP)) - x(low),
          height: y(0) - y(percent),
        }),
      ),
  };
}
