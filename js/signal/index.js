export { convolve } from './convolve.js';
export { istft, stft } from './stft.js';
export { stftStream } from './stream.js';
