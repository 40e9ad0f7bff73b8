// Keys from text, such as the name of a world.
import { refuseExtra } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { readKey, readKind } from './key.js';
import { foldInEach, key } from './keys.js';

/** @import { Key, KeyOptions } from './key.js' */

/** The count goes first, so that 'ab' then 'c' differs from 'a' then 'bc'.
 * @template {Key} K @param {string} fn @param {K} parent @param {unknown} text @returns {K} */
function withText(fn, parent, text) {
  if (typeof text !== 'string') throw wrongType(fn, 'text', 'a string', text);
  const words = [0];
  for (const character of text.normalize('NFC')) words.push(Number(character.codePointAt(0)));
  words[0] = words.length - 1;
  return /** @type {K} */ (foldInEach(parent, words));
}

/**
 * Folds in the number of the text's code points, after NFC, and then each of them.
 * @template {Key} K @param {K} key One key, or a batch. @param {string} text @returns {K}
 */
export function foldInText(key, text) {
  const fn = 'random.foldInText';
  if (arguments.length > 2)
    refuseExtra(fn, arguments, 'key, text', 'For two texts, call foldInText(foldInText(key, a), b)');
  return withText(fn, /** @type {K} */ (readKey(fn, key)), text);
}

/**
 * `foldInText(key(0, options), text)`.
 * @template {boolean} [X=false]
 * @param {string} text @param {KeyOptions<X>} [options] @returns {Key<NoInfer<X>>}
 */
export function keyFromText(text, options) {
  const fn = 'random.keyFromText';
  if (arguments.length > 2)
    refuseExtra(fn, arguments, 'text, options', 'Mix in further texts with random.foldInText');
  // So that a refusal names this function.
  readKind(fn, options);
  return withText(fn, key(0, options), text);
}
