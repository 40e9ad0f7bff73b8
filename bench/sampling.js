import { random } from '../js/index.js';

/** Sets up one call of a sampler, with `out`. */
export function sampling(name, shape, options, keyOptions) {
  return () => {
    const key = random.key(0, keyOptions);
    const withOut = { ...options, out: random[name](key, shape, options).data };
    return () => random[name](key, shape, withOut);
  };
}
