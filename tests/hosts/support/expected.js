// What every host must print: the fingerprint of the source tree, which the other suites hold to the references.
import * as tilerand from '../../../js/index.js';
import { createPool } from '../../../js/pool/node.js';
import { fingerprint, fingerprintWithPool } from '../../support/fingerprint.js';

export const FINGERPRINT = fingerprint(tilerand);
export const FINGERPRINT_WITH_POOL = await fingerprintWithPool(tilerand, createPool);
