import { blocked, random } from '../../js/index.js';
import { atEachSize } from '../sizes.js';

const key = random.key(0);

const square = (n) => [Math.ceil(Math.sqrt(n)), Math.ceil(Math.sqrt(n))];
const eachCell = (size) => ({ data: new Float32Array(size[0] * size[1]).fill(0.3), shape: size });
const ownSampler = (tileKey, shape) => random.uniform(tileKey, shape);

/** `sizeOf` gives the region's size for `n` values, and `optionsFor` the options for that. */
const region = (name, sampler, tileSize, sizeOf, optionsFor = () => ({}), sizes) => ({
  name: `${name}, in ${tileSize.join('x')} tiles`,
  ours(n) {
    const box = { tileSize, start: [-77, 501], size: sizeOf(n), parameterShape: 'region' };
    const options = optionsFor(box.size);
    return () => blocked.sampleRegion(sampler, key, box, options);
  },
  sizes,
});

const FEWER = [1, 16, 1000, 200_003];

export default atEachSize([
  region('uniform', random.uniform, [64, 64], square),
  region('uniform', random.uniform, [7, 11], square),
  region('uniform, a row', random.uniform, [64, 64], (n) => [1, n]),
  region('uniform, a column', random.uniform, [64, 64], (n) => [n, 1]),
  region('bernoulli, p for each cell', random.bernoulli, [64, 64], square, (size) => ({ p: eachCell(size) })),
  region('gamma, a for each cell', random.gamma, [64, 64], square, (size) => ({ a: eachCell(size) }), FEWER),
  region("a user's sampler", ownSampler, [64, 64], square),
  region("a user's sampler", ownSampler, [4, 4], square, undefined, FEWER),
  {
    name: 'blockedFoldIn, n tiles',
    ours: (n) => () => blocked.blockedFoldIn(key, [8 * n], [8 * n], [8], [0]),
  },
  {
    name: 'sampleBlock, one tile',
    ours(n) {
      const keys = blocked.blockedFoldIn(key, [n], [n], [n], [0]);
      return () => blocked.sampleBlock(random.uniform, keys, [n], [n]);
    },
  },
]);
