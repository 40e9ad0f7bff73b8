'use client';
import { createElement, useEffect, useState } from 'react';
import * as tilerand from 'tilerand';
import { createPool } from 'tilerand/pool';
import { fingerprintWithPool } from '../../../fingerprint.js';

export default function Page() {
  const [text, setText] = useState('');
  useEffect(() => void fingerprintWithPool(tilerand, createPool).catch(String).then(setText), []);
  return createElement('output', null, text);
}
