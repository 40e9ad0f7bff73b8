// A program as text, one typed equation a line.
import * as abi from '../../wasm/abi.js';
import { FftType } from '../fft/lax.js';
import { equationOffset, OP_NAMES } from './builder.js';
import { readType, showType } from './types.js';

/** @import { Core } from '../core/boundary.js' */

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const WITHOUT_VALUE = ['output', 'set', 'addUpdate'];

/** Variables are a to z, then a1 to z1 and so on. @param {number} nth */
const variableName = (nth) => `${LETTERS[nth % LETTERS.length]}${Math.floor(nth / LETTERS.length) || ''}`;

/** What follows the `=`. @param {Core} core @param {number} equation @param {string} op @param {string[]} names */
function showCall(core, equation, op, names) {
  const count = core.getU32(equation + abi.TR_EQUATION_AT_OPERAND_COUNT);
  const operands = core.getWords(equation + abi.TR_EQUATION_AT_OPERANDS, count);
  const call = [op, ...operands.map((index) => names[index])].join(' ');
  const parameter = core.getU32(equation + abi.TR_EQUATION_AT_PARAMETER);
  const sizes = core.getShape(equation + abi.TR_EQUATION_AT_EXTRA);
  switch (op) {
    case 'fori':
      return `${call} {`;
    case 'sum':
      return `${call} axes=[${[...Array(abi.TR_MAX_RANK).keys()].filter((axis) => (parameter >> axis) & 1)}]`;
    case 'fft':
      return `${call} ${Object.keys(FftType)[parameter]} lengths=[${sizes}]`;
    case 'blockedFoldIn':
      return `${call} tiles=[${sizes}]`;
    default:
      return parameter ? `sampleBlock ${call} tileSize=[${sizes}]` : call;
  }
}

/** @param {Core} core @param {number} program @param {string[]} labels Of its literals, in order. */
export function printProgram(core, program, labels) {
  const length = core.getU32(program + abi.TR_PROGRAM_AT_LENGTH);
  /** @type {string[]} */
  const names = [];
  const lines = [];
  for (let index = 0, depth = 0, literals = 0, variables = 0; index < length; index++) {
    const equation = program + equationOffset(index);
    const op = OP_NAMES[core.getU32(equation + abi.TR_EQUATION_AT_OP)];
    if (op === 'literal') {
      names[index] = labels[literals++];
    } else if (op === 'end') {
      lines.push(`${'  '.repeat(--depth)}}`);
    } else {
      let line = showCall(core, equation, op, names);
      if (!WITHOUT_VALUE.includes(op)) {
        names[index] = variableName(variables++);
        line = `${names[index]}: ${showType(readType(core, equation + abi.TR_EQUATION_AT_TYPE))} = ${line}`;
      }
      lines.push('  '.repeat(depth) + line);
      if (op === 'fori') depth++;
    }
  }
  return lines.join('\n');
}
