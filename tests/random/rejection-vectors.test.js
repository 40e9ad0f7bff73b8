import { testAgainstJax } from '../support/samplers.js';

describe('the gamma family is close to JAX', () => testAgainstJax('gamma-family', () => false));
describe('counts are identical to JAX', () => testAgainstJax('counts', () => true));
describe('picks are identical to JAX', () => testAgainstJax('picks', () => true));
describe('matrices are close to JAX', () => testAgainstJax('matrices', () => false));
