// The chart of docs/performance.md: each headline row's speed over its rival's, a dot for each host.
import { speedup } from './results.js';

const [WIDTH, PLOT_LEFT, PLOT_RIGHT, TOP, ROW] = [1000, 600, 972, 62, 22];
/** The scale's ends, as powers of two. Ratios beyond them sit on the edge. */
const [LOW, HIGH] = [-2, 5];
const COLOURS = ['#0d9488', '#3b82f6', '#d97706', '#c026d3'];

const STYLE = `text { font: 12px system-ui, sans-serif; fill: #1a1c22 } .soft { fill: #5b5f6b }
.paper { fill: #fff } .rule { stroke: #e4e4df } .even { stroke: #8f929b } .goal { stroke: #1a1c22; stroke-width: 2 }
@media (prefers-color-scheme: dark) { text { fill: #e9ebf0 } .soft { fill: #a2a8b6 } .paper { fill: #14171d }
.rule { stroke: #2f343f } .goal { stroke: #e9ebf0 } }`;

const escape = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const label = (x, y, words, anchor = 'start', kind = '') =>
  `<text class="${kind}" x="${x}" y="${y + 4}" text-anchor="${anchor}">${escape(words)}</text>`;
const dot = (x, y, host) => `<circle cx="${x}" cy="${y}" r="3.5" fill="${COLOURS[host]}"/>`;
const goalMark = (x, y) => `<path class="goal" d="M${x} ${y - 7}v14"/>`;

function xOf(ratio) {
  const share = (Math.min(HIGH, Math.max(LOW, Math.log2(ratio))) - LOW) / (HIGH - LOW);
  return Math.round(PLOT_LEFT + share * (PLOT_RIGHT - PLOT_LEFT));
}

function drawScale(bottom) {
  return Array.from({ length: HIGH - LOW + 1 }, (_, i) => {
    const ratio = 2 ** (LOW + i);
    const line = `<path class="${ratio === 1 ? 'even' : 'rule'}" d="M${xOf(ratio)} ${TOP}V${bottom}"/>`;
    return (
      line +
      label(xOf(ratio), TOP - 12, `${{ [LOW]: '≤', [HIGH]: '≥' }[LOW + i] ?? ''}${ratio}x`, 'middle', 'soft')
    );
  });
}

function drawRow({ name, rival, goal, byHost }, i, rows) {
  const y = TOP + ROW * (i + 0.5);
  const heading = `<path class="rule" d="M16 ${y - ROW / 2}H${PLOT_RIGHT}"/>${label(16, y, name)}`;
  // Each host has its own height in the row, so that equal results stay visible.
  const heightOf = (host) => y + 3 * host - 1.5 * (byHost.length - 1);
  return [
    name === rows[i - 1]?.name ? '' : heading,
    label(PLOT_LEFT - 14, y, rival, 'end', 'soft'),
    goalMark(xOf(goal), y),
    ...byHost.map((result, host) => (result ? dot(xOf(speedup(result)), heightOf(host), host) : '')),
  ].join('');
}

/**
 * @param {Array<{ name: string, rival: string, goal: number, byHost: object[] }>} rows
 * @param {string[]} hosts
 */
export function drawChart(rows, hosts) {
  const bottom = TOP + ROW * rows.length;
  const legend = [...hosts, 'goal'].map((words, i) => {
    const x = WIDTH - 70 - 112 * (hosts.length - i);
    return (i < hosts.length ? dot(x, 20, i) : goalMark(x, 20)) + label(x + 9, 20, words);
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 12}" width="${WIDTH}">`,
    `<style>${STYLE}</style><rect class="paper" width="100%" height="100%" rx="8"/>`,
    label(16, 20, 'How many times as fast as each rival tilerand runs'),
    ...legend,
    ...drawScale(bottom),
    ...rows.map(drawRow),
    '</svg>\n',
  ].join('\n');
}
