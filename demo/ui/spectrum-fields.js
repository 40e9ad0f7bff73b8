// The settings that describe a power spectrum, for the two views that draw fields.
import { choice, slider } from './fields.js';

const PARAMETERS = { powerLaw: ['beta', 'outerScale'], matern: ['nu', 'length'], gaussian: ['length'] };

const usedBy = (name) => (values) => PARAMETERS[values.spectrum].includes(name);

/** @param {number} longest The greatest correlation length that the view has room to show. */
export const spectrumFields = (initial, longest) => ({
  spectrum: choice('Spectrum', initial.spectrum, [
    ['powerLaw', 'Power law'],
    ['matern', 'Matérn'],
    ['gaussian', 'Gaussian'],
  ]),
  beta: slider('Slope β', initial.beta, { min: 1, max: 5, step: 0.1, when: usedBy('beta') }),
  outerScale: slider('Outer scale', initial.outerScale, {
    min: 20,
    max: 500,
    step: 10,
    when: usedBy('outerScale'),
  }),
  nu: slider('Smoothness ν', initial.nu, { min: 0.3, max: 3, step: 0.1, when: usedBy('nu') }),
  length: slider('Length', initial.length, { min: 2, max: longest, step: 1, when: usedBy('length') }),
});

/**
 * The `spectrum` option that the settings describe.
 * @returns {any}
 */
export const spectrumOf = (values) => ({
  type: values.spectrum,
  ...Object.fromEntries(PARAMETERS[values.spectrum].map((name) => [name, values[name]])),
});
