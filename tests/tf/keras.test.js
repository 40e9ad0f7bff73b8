import { jest } from '@jest/globals';
import { expectAsRecorded, titledCases } from './support.js';

jest.spyOn(console, 'log').mockImplementation(() => {});
const { denseKernel } = await import('../../examples/keras-weights.js');

test.each(titledCases('keras'))(
  "the example rebuilds Keras's kernel: %s",
  (_, { initializer, inputs, units, seed, want }) => {
    expectAsRecorded(denseKernel(initializer, inputs, units, seed), want);
  },
);
