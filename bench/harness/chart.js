// The chart of docs/performance.md: each headline row's speed over its rival's, a dot for each host.
import { formatRatio, speedup } from './results.js';

const [WIDTH, LABELS, RIGHT, TOP, ROW] = [860, 400, 24, 62, 24];
const COLOURS = ['#0d9488', '#3b82f6', '#d97706', '#c026d3'];

const STYLE = `text { font: 12px system-ui, sans-serif; fill: #1a1c22 } .soft { fill: #5b5f6b }
.paper { fill: #fff } .rule { stroke: #e4e4df } .even, .goal { stroke: #1a1c22 } .goal { stroke-width: 2 }
@media (prefers-color-scheme: dark) { text { fill: #e9ebf0 } .soft { fill: #a2a8b6 } .paper { fill: #14171d }
.rule { stroke: #2f343f } .even, .goal { stroke: #e9ebf0 } }`;

const escape = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {Array<{ name: string, rival: string, goal: number, byHost: object[] }>} rows
 * @param {string[]} hosts
 */
export function drawChart(rows, hosts) {
  const ratios = rows.flatMap(({ goal, byHost }) => [goal, ...byHost.filter(Boolean).map(speedup)]);
  const low = Math.floor(Math.log2(Math.min(1, ...ratios)));
  const high = Math.ceil(Math.log2(Math.max(2, ...ratios)));
  const x = (ratio) =>
    (LABELS + ((Math.log2(ratio) - low) / (high - low)) * (WIDTH - LABELS - RIGHT)).toFixed(1);
  const bottom = TOP + ROW * rows.length;
  const dot = (cx, cy, host) => `<circle cx="${cx}" cy="${cy}" r="4" fill="${COLOURS[host]}"/>`;

  const legend = [...hosts, 'goal'].map((label, i) => {
    const left = LABELS + 100 * i - 30;
    const mark = i < hosts.length ? dot(left, 18, i) : `<path class="goal" d="M${left} 11v14"/>`;
    return `${mark}<text x="${left + 9}" y="22">${label}</text>`;
  });
  const scale = Array.from({ length: high - low + 1 }, (_, i) => 2 ** (low + i)).map(
    (ratio) =>
      `<path class="${ratio === 1 ? 'even' : 'rule'}" d="M${x(ratio)} ${TOP - 6}V${bottom}"/>` +
      `<text class="soft" x="${x(ratio)}" y="${TOP - 12}" text-anchor="middle">${formatRatio(ratio)}</text>`,
  );
  const lines = rows.map(({ name, rival, goal, byHost }, i) => {
    const y = TOP + ROW * (i + 0.5);
    return [
      `<text x="${LABELS - 14}" y="${y + 4}" text-anchor="end">${escape(name)} <tspan class="soft">vs ${escape(rival)}</tspan></text>`,
      `<path class="rule" d="M${LABELS} ${y}H${WIDTH - RIGHT}"/><path class="goal" d="M${x(goal)} ${y - 7}v14"/>`,
      ...byHost.map((result, host) => (result ? dot(x(speedup(result)), y, host) : '')),
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 12}" width="${WIDTH}">`,
    `<style>${STYLE}</style><rect class="paper" width="100%" height="100%" rx="8"/>`,
    '<text x="16" y="22" font-weight="600">Times as fast as the rival (log scale)</text>',
    ...legend,
    ...scale,
    ...lines,
    '</svg>\n',
  ].join('\n');
}
