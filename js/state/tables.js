// A program's tables, copied out of the module and back, and read where they are kept.
import * as abi from '../../wasm/abi.js';
import { getShape } from '../core/structs.js';
import { readType } from './types.js';

/** @import { Core } from '../core/boundary.js' */

/** @typedef {Record<keyof typeof TABLES, Uint32Array>} Tables */

/** Where each lies in a `tr_program`, and the bytes in an item. */
const TABLES = {
  variables: [abi.TR_PROGRAM_AT_VARIABLES, abi.TR_VARIABLE_BYTES],
  equations: [abi.TR_PROGRAM_AT_EQUATIONS, abi.TR_EQUATION_BYTES],
  regions: [abi.TR_PROGRAM_AT_REGIONS, abi.TR_REGION_BYTES],
  draws: [abi.TR_PROGRAM_AT_DRAWS, abi.TR_DRAW_BYTES],
  uses: [abi.TR_PROGRAM_AT_USES, 4],
};
const TABLE_NAMES = /** @type {(keyof Tables)[]} */ (Object.keys(TABLES));

export const OP_NAMES = Object.keys(abi.tr_op);

/** @param {Core} core @param {number} program @returns {Tables} */
export function getTables(core, program) {
  const tables = TABLE_NAMES.map((name) => {
    const [offset, itemBytes] = TABLES[name];
    const words = new Uint32Array((core.getU32(program + offset + abi.TR_TABLE_AT_COUNT) * itemBytes) / 4);
    core.read(core.getU32(program + offset + abi.TR_TABLE_AT_ITEMS), words);
    return [name, words];
  });
  return Object.fromEntries(tables);
}

/** Scratch holding a `tr_program`. @param {Core} core @param {Tables} tables */
export function putProgram(core, tables) {
  const program = core.reserve(abi.TR_PROGRAM_BYTES);
  for (const name of TABLE_NAMES) {
    const [offset, itemBytes] = TABLES[name];
    core.setU32(program + offset + abi.TR_TABLE_AT_ITEMS, core.put(tables[name]));
    core.setU32(program + offset + abi.TR_TABLE_AT_COUNT, tables[name].byteLength / itemBytes);
  }
  return program;
}

/** Reads the fields of one item, by their offsets. @param {Tables} tables @param {keyof Tables} name @param {number} nth */
function item(tables, name, nth) {
  const getU32 = (/** @type {number} */ offset) => tables[name][(nth * TABLES[name][1] + offset) / 4];
  /** @param {number} offset */
  const getSpan = (offset) =>
    Array.from(
      { length: getU32(offset + abi.TR_SPAN_AT_COUNT) },
      (_, i) => getU32(offset + abi.TR_SPAN_AT_FIRST) + i,
    );
  /** @param {number} offset */
  const getUses = (offset) => getSpan(offset).map((use) => tables.uses[use]);
  return { getU32, getSpan, getUses };
}

/** @param {Tables} tables */
export const variableCount = (tables) => tables.variables.byteLength / abi.TR_VARIABLE_BYTES;

/** @param {Tables} tables @param {number} variable */
export const typeAt = (tables, variable) =>
  readType(item(tables, 'variables', variable), abi.TR_VARIABLE_AT_TYPE);

/** @param {Tables} tables @param {number} variable */
export const isLiteral = (tables, variable) =>
  item(tables, 'variables', variable).getU32(abi.TR_VARIABLE_AT_IS_LITERAL) > 0;

/** @param {Tables} tables @param {number} nth */
export const opAt = (tables, nth) =>
  tables.equations[(nth * abi.TR_EQUATION_BYTES + abi.TR_EQUATION_AT_OP) / 4];

/** @param {Tables} tables @param {number} nth */
export function equationAt(tables, nth) {
  const fields = item(tables, 'equations', nth);
  const { getU32, getSpan, getUses } = fields;
  return {
    op: opAt(tables, nth),
    operands: getUses(abi.TR_EQUATION_AT_OPERANDS),
    results: getSpan(abi.TR_EQUATION_AT_RESULTS),
    regions: getSpan(abi.TR_EQUATION_AT_REGIONS),
    option: getU32(abi.TR_EQUATION_AT_ATTRIBUTES + abi.TR_ATTRIBUTES_AT_OPTION),
    sizes: getShape(fields, abi.TR_EQUATION_AT_ATTRIBUTES + abi.TR_ATTRIBUTES_AT_SIZES),
  };
}

/** @param {Tables} tables @param {number} nth */
export function regionAt(tables, nth) {
  const { getSpan, getUses } = item(tables, 'regions', nth);
  return {
    parameters: getSpan(abi.TR_REGION_AT_PARAMETERS),
    equations: getSpan(abi.TR_REGION_AT_EQUATIONS),
    results: getUses(abi.TR_REGION_AT_RESULTS),
  };
}
