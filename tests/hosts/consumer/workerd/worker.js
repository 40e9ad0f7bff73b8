import * as tilerand from 'tilerand';
import { fingerprint } from '../fingerprint.js';

export default {
  test() {
    console.log(fingerprint(tilerand));
  },
};
