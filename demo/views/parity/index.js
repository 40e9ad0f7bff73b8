import { listing } from '../../ui/code.js';
import { card, h } from '../../ui/dom.js';
import { choice, number, seed } from '../../ui/fields.js';
import { plot } from '../../ui/plot.js';
import { formatCount, formatWord } from '../../ui/text.js';
import { histogram } from './histogram.js';
import {
  callOf,
  draw,
  isTensorFlow,
  javaScriptFor,
  parametersOf,
  pythonFor,
  SAMPLERS,
  SHOWN,
} from './samplers.js';

export const title = 'Same seed, same numbers, in Python and here.';
export const intro =
  'These values were just drawn in your browser. Paste the Python into a notebook, and it prints them too.';

const parameterFields = Object.keys(SAMPLERS).flatMap((name) =>
  parametersOf(name).map(([parameter, { initial, ...range }]) => [
    `${name}.${parameter}`,
    number(parameter, initial, { ...range, when: ({ sampler }) => sampler === name }),
  ]),
);

export const fields = {
  seed: seed(42),
  sampler: choice(
    'Sampler',
    'normal',
    Object.keys(SAMPLERS).map((name) => [name, isTensorFlow(name) ? `tf.${name}` : name]),
  ),
  count: choice(
    'Draws',
    100000,
    [100, 1000, 10000, 100000].map((count) => [count, formatCount(count)]),
  ),
  ...Object.fromEntries(parameterFields),
};

function valueRows({ data }) {
  const first = data.slice(0, SHOWN);
  const words = first.BYTES_PER_ELEMENT === 4 ? new Uint32Array(first.buffer) : first;
  return Array.from(first, (value, i) =>
    h(
      'tr',
      {},
      h('td', {}, i),
      h('td', { class: value < 0 ? 'negative' : undefined }, value),
      h('td', {}, formatWord(words[i])),
    ),
  );
}

export function mount() {
  const rows = h('tbody');
  const head = h(
    'thead',
    {},
    h(
      'tr',
      {},
      ['Index', 'Value', 'Bits'].map((text) => h('th', {}, text)),
    ),
  );
  const promise = h('span');
  const summary = h('span');
  const chart = plot('A histogram of the values');
  const javaScript = listing('JavaScript');
  const python = listing('Python');

  return {
    stage: h(
      'div',
      { class: 'stage pair' },
      card(`The first ${SHOWN} values`, promise, h('table', { class: 'numbers' }, head, rows)),
      card('Histogram', summary, chart.element),
      javaScript.element,
      python.element,
    ),
    update(values) {
      const call = callOf(values);
      const { name, count } = call;
      const array = draw(call);
      const reference = isTensorFlow(name) ? 'TensorFlow 2.19' : 'JAX 0.10';
      promise.textContent = `Equal to ${reference} on a CPU, ${SAMPLERS[name].identical ? 'bit for bit' : 'apart from rounding'}.`;
      summary.textContent = `${formatCount(count)} ${array.dtype} values.`;
      rows.replaceChildren(...valueRows(array));
      chart.show(histogram(array.data));
      javaScript.show(javaScriptFor(call));
      python.show(pythonFor(call));
    },
  };
}
