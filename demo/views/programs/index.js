import { state } from '../../tilerand.js';
import { listing } from '../../ui/code.js';
import { h } from '../../ui/dom.js';
import { choice, number, seed } from '../../ui/fields.js';
import { EXAMPLES, sourceOf } from './examples.js';

export const title = 'Write it with mutation. Get a pure function.';
export const intro =
  'A traced program runs inside the module in one call, and changes its refs in place. Discharge rewrites it into a function with no side effects, safe to replay, retry or shard.';

export const fields = {
  example: choice(
    'Program',
    'cell',
    Object.entries(EXAMPLES).map(([name, { label }]) => [name, label]),
  ),
  index: number('Index', 2, { min: -99, max: 99, whole: true, when: ({ example }) => example === 'cell' }),
  seed: { ...seed(42), when: ({ example }) => example !== 'cell' },
};

const REF_OPS = /\bref\b|\b(get|swap|set|add_?update)\b/i;
const SLICE_OPS = /dynamic/i;

const formatValues = (data) => Array.from(data, (value) => Number(value.toPrecision(4))).join(', ');

/** Runs a program on fresh inputs, and lists what it returns and what becomes of the arrays passed as refs. */
function outcomeOf(program, example, values, outputNames) {
  const inputs = example.inputs(values);
  const before = example.refs.map((name) => formatValues(inputs[name]));
  const outputs = program.run(...Object.values(inputs));
  const returned = outputs.map(
    ({ data, shape }, i) =>
      `${outputNames[i]} = ${shape.length > 0 ? `[${formatValues(data)}]` : formatValues(data)}`,
  );
  const refs = example.refs.flatMap((name, i) => {
    const after = formatValues(inputs[name]);
    return [h('dt', {}, after === before[i] ? 'Leaves' : 'Changes'), h('dd', {}, `${name} = [${after}]`)];
  });
  return [h('dt', {}, 'Returns'), h('dd', {}, returned.join('\n') || 'nothing'), ...refs];
}

function programCard(heading, marked) {
  const { element, show } = listing(heading, marked);
  const outcome = h('dl', { class: 'readout' });
  element.append(outcome);
  return {
    element,
    show(program, ...run) {
      show(String(program));
      outcome.replaceChildren();
      return () => outcome.append(...outcomeOf(program, ...run));
    },
  };
}

export function mount() {
  const source = listing('JavaScript');
  const traced = programCard('Traced, with refs', REF_OPS);
  const discharged = programCard('Discharged, with none', SLICE_OPS);
  source.element.classList.add('wide');

  return {
    stage: h('div', { class: 'stage pair' }, source.element, traced.element, discharged.element),
    update(values) {
      const example = EXAMPLES[values.example];
      const program = example.trace();
      source.show(sourceOf(example));
      // Both are listed before either runs, since a run may refuse its index.
      const runs = [
        traced.show(program, example, values, example.outputs),
        discharged.show(state.discharge(program), example, values, [...example.outputs, ...example.refs]),
      ];
      for (const run of runs) run();
    },
  };
}
