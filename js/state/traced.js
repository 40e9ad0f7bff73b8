// What a traced function holds in place of an array: a variable, hidden from it.
import { show } from '../core/errors.js';
import { showType } from './types.js';

/** @import { Variable } from './tracer.js' */
/** @import { ElementType } from './types.js' */

/** @type {(value: object) => Variable | undefined} */
let ownVariable;

/** Undefined unless `value` is a traced value or a ref. @param {unknown} value */
export const variableOf = (value) =>
  typeof value === 'object' && value !== null ? ownVariable(value) : undefined;

/** What values and refs have in common. @template {ElementType} D */
export class Traced {
  #variable;

  static {
    ownVariable = (value) => (#variable in value ? value.#variable : undefined);
  }

  /** @param {Variable} variable */
  constructor(variable) {
    this.#variable = variable;
    /** @readonly */
    this.shape = Object.freeze([...variable.shape]);
    /** @readonly */
    this.dtype = /** @type {D} */ (variable.dtype);
  }

  get [Symbol.toStringTag]() {
    return `traced ${showType(this.#variable)}`;
  }

  /** @param {string} hint */
  [Symbol.toPrimitive](hint) {
    if (hint === 'string') return show(this);
    throw new TypeError(
      `state: a ${show(this)} has no number until the program runs; use state.ops, not operators`,
    );
  }
}
