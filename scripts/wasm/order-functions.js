// Puts similar functions side by side: gzip sees a repeat only within 32 KB, and a kernel's float and double twins
// may be linked further apart. Usage: order-functions.js MODULE.wasm < MODULE.wat > ORDERED.wat
import { readFileSync } from 'node:fs';

const CODE_SECTION = 10;
const PHRASE_BYTES = 7;
/** A phrase counts for half once it lies this many bytes back. */
const HALF_DISTANCE = 8000;
/** Keeps tiny functions, which match anything, from going first. */
const LEAST_PHRASES = 100;

/** Each function's bytes, a character a byte. @param {Buffer} module */
function bodiesOf(module) {
  let at = 8;
  function readLength() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (module[at] & 127) << shift;
      if (module[at++] < 128) return value;
    }
  }
  function readItem() {
    const length = readLength();
    return module.toString('latin1', at, (at += length));
  }
  while (module[at++] !== CODE_SECTION) readItem();
  readLength();
  return Array.from({ length: readLength() }, readItem);
}

/** Takes next, each time, the function with the most phrases seen lately. @param {string[]} bodies */
function order(bodies) {
  const known = new Map();
  const phraseAt = (body, at) => {
    const text = body.slice(at, at + PHRASE_BYTES);
    if (!known.has(text)) known.set(text, { seenAt: -Infinity });
    return known.get(text);
  };
  const waiting = bodies.map((body, index) => ({
    index,
    phrases: [...new Set(Array.from(body, (_, at) => phraseAt(body, at)))],
  }));
  let position = 0;
  function familiarity({ phrases }) {
    let sum = 0;
    for (const { seenAt } of phrases) sum += HALF_DISTANCE / (HALF_DISTANCE + position - seenAt);
    return sum / (phrases.length + LEAST_PHRASES);
  }
  return bodies.map(() => {
    const scores = waiting.map(familiarity);
    const [{ index, phrases }] = waiting.splice(scores.indexOf(Math.max(...scores)), 1);
    position += bodies[index].length;
    for (const phrase of phrases) phrase.seenAt = position;
    return index;
  });
}

const text = readFileSync(0, 'utf8');
const codeEnd = text.lastIndexOf('\n )\n') + '\n )\n'.length;
const [head, ...functions] = text.slice(0, codeEnd).split(/^(?= \(func )/m);
const ordered = order(bodiesOf(readFileSync(process.argv[2]))).map((index) => functions[index]);
process.stdout.write(head + ordered.join('') + text.slice(codeEnd));
