import { state } from '../js/index.js';

/**
 * A row for the program that `make` traces, and one that holds its discharged form to the traced one's speed.
 * `runner` gives the call to time, for a program and whether it is discharged.
 */
export function bothForms({ name, make, runner, elements, ...fields }) {
  const traced = () => runner(make(), false);
  return [
    { name: `program: ${name}`, elements, ours: traced, ...fields },
    {
      name: `discharged: ${name}`,
      elements,
      ours: () => runner(state.discharge(make()), true),
      against: [{ name: 'the traced form', goal: 1 / 1.2, setup: traced }],
    },
  ];
}
