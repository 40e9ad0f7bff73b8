import { createElement } from 'react';
import * as tilerand from 'tilerand';
import { createPool } from 'tilerand/pool';
import { fingerprintWithPool } from '../../../fingerprint.js';

export const dynamic = 'force-dynamic';

export default async function Page() {
  return createElement('output', null, await fingerprintWithPool(tilerand, createPool).catch(String));
}
