// The C builder, which checks each equation, and the lowering of what it has built.
import * as abi from '../../wasm/abi.js';
import STATE_MODULE from '../../wasm/modules/state.js';
import { setWords, zero } from '../core/boundary.js';
import { DTYPES } from '../core/dtypes.js';
import { ownCore } from '../core/instances.js';
import { sizeOf } from '../core/shape.js';
import { setShape } from '../core/structs.js';
import { addressOf } from '../engine/record.js';
import { checkFault } from './faults.js';
import { equationAt, getTables, opAt, regionAt, typeAt, variableCount } from './tables.js';
import { keyKind, MAX_LENGTH, readType, writeType, writeValue } from './types.js';

/** @import { Core } from '../core/boundary.js' */
/** @import { Dtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Call } from '../engine/call.js' */
/** @import { Tables } from './tables.js' */
/** @import { Type } from './types.js' */

/** A call to a sampler, without its parameters' data. @typedef {{ name: string, call: Call, isTiled: boolean }} Draw */
/** What an equation states besides its op and operands; see tr_statement.
 * @typedef {Partial<Type> & { option?: number, sizes?: readonly number[], draw?: Draw }} Details */
/** An input, constant or output: what errors call it, its offset in a run's block, and its typed array's length.
 * @typedef {Type & { name: string, address: number, length: number }} Slot */
/** A lowered program. @typedef {{ bytes: Uint8Array, runBytes: number, workingBytes: number,
 *   inputs: Slot[], constants: Slot[], outputs: Slot[] }} Executable */

/** @param {Core} core @param {Draw} draw */
function putDraw(core, { call, isTiled }) {
  const draw = core.reserve(abi.TR_DRAW_BYTES);
  zero(core, draw, abi.TR_DRAW_BYTES);
  core.setU32(draw + abi.TR_DRAW_AT_SAMPLER, addressOf(core, call.sampler));
  core.setU32(draw + abi.TR_DRAW_AT_BIAS, call.bias);
  core.setU32(draw + abi.TR_DRAW_AT_IS_TILED, Number(isTiled));
  setWords(core, draw + abi.TR_DRAW_AT_SETTINGS, call.settings);
  setShape(core, draw + abi.TR_DRAW_AT_DRAW_SHAPE, call.drawShape);
  call.parameters.forEach(({ shape }, i) =>
    setShape(core, draw + abi.TR_DRAW_AT_PARAMETER_SHAPES + i * abi.TR_SHAPE_BYTES, shape),
  );
  return draw;
}

/** @param {Details} details */
const hasLongAxis = ({ shape }) => shape?.some((length) => length > MAX_LENGTH);

/** Each method that calls C gives a `tr_fault`. */
export class Builder {
  #fn;

  /** @param {string} fn @param {Core} core */
  constructor(fn, core) {
    this.#fn = fn;
    this.core = core;
    this.address = core.reserve(abi.TR_BUILDER_BYTES);
    this.program = this.address + abi.TR_BUILDER_AT_PROGRAM;
  }

  get variableCount() {
    return this.core.getU32(this.program + abi.TR_PROGRAM_AT_VARIABLES + abi.TR_TABLE_AT_COUNT);
  }

  /** Which result the last refusal of a yield was about. */
  get culprit() {
    return this.core.getU32(this.address + abi.TR_BUILDER_AT_CULPRIT);
  }

  /** @param {number} variable */
  typeOf(variable) {
    const variables = this.core.getU32(this.program + abi.TR_PROGRAM_AT_VARIABLES + abi.TR_TABLE_AT_ITEMS);
    return readType(this.core, variables + variable * abi.TR_VARIABLE_BYTES + abi.TR_VARIABLE_AT_TYPE);
  }

  /** @param {number[]} variables */
  #putList(variables) {
    const list = this.core.reserve(4 * variables.length);
    setWords(this.core, list, variables);
    return list;
  }

  /** @param {Type} type */
  input(type) {
    if (hasLongAxis(type)) return abi.TR_FAULT_TOO_LARGE;
    return this.core.scope(this.#fn, (core) => {
      const address = core.reserve(abi.TR_TYPE_BYTES);
      writeType(core, address, type);
      return core.c.tr_builder_input(this.address, address);
    });
  }

  /** @param {Dtype} dtype @param {TypedArray} number */
  literal(dtype, number) {
    return this.core.scope(this.#fn, (core) => {
      const bits = core.reserve(8);
      writeValue(core, bits, number);
      return core.c.tr_builder_literal(this.address, DTYPES[dtype].code, bits);
    });
  }

  /** @param {number} op @param {number[]} operands @param {Details} details */
  append(op, operands, details) {
    if (hasLongAxis(details)) return abi.TR_FAULT_TOO_LARGE;
    return this.core.scope(this.#fn, (core) => {
      const { option = 0, sizes = [], draw } = details;
      const statement = core.reserve(abi.TR_STATEMENT_BYTES);
      const attributes = statement + abi.TR_STATEMENT_AT_ATTRIBUTES;
      core.setU32(statement + abi.TR_STATEMENT_AT_OP, op);
      core.setU32(statement + abi.TR_STATEMENT_AT_OPERAND_COUNT, operands.length);
      core.setU32(statement + abi.TR_STATEMENT_AT_OPERANDS, this.#putList(operands));
      core.setU32(statement + abi.TR_STATEMENT_AT_DRAW, draw ? putDraw(core, draw) : 0);
      writeType(core, statement + abi.TR_STATEMENT_AT_TYPE, details);
      core.setU32(attributes + abi.TR_ATTRIBUTES_AT_OPTION, option);
      setShape(core, attributes + abi.TR_ATTRIBUTES_AT_SIZES, sizes);
      return core.c.tr_builder_append(this.address, statement);
    });
  }

  switchBranch() {
    return this.core.c.tr_builder_switch(this.address);
  }

  /** @param {number[]} results */
  endRegion(results) {
    return this.core.scope(this.#fn, (core) =>
      core.c.tr_builder_yield(this.address, this.#putList(results), results.length),
    );
  }
}

/** @param {string} fn @param {Core} core @param {number} program @param {Tables} tables @returns {Executable} */
function lower(fn, core, program, tables) {
  const pointer = core.reserve(4);
  const addresses = core.reserve(4 * variableCount(tables));
  checkFault(fn, core.c.tr_program_lower(program, pointer, addresses));
  const executable = core.getU32(pointer);
  const field = (/** @type {number} */ offset) => core.getU32(executable + offset);
  /** @param {number} variable @param {string} name @returns {Slot} */
  const slot = (variable, name) => {
    const type = typeAt(tables, variable);
    const { dtype, shape, isRef, prng, x64 } = type;
    const address = field(abi.TR_EXECUTABLE_AT_MEMORY_OFFSET) + core.getU32(addresses + 4 * variable);
    const parts = dtype === 'key' ? keyKind(type).width : DTYPES[dtype].parts;
    return { dtype, shape, isRef, prng, x64, name, address, length: sizeOf(shape) * parts };
  };
  try {
    const bytes = new Uint8Array(field(abi.TR_EXECUTABLE_AT_IMAGE_BYTES));
    core.read(executable, bytes);
    const { parameters, equations, results } = regionAt(tables, 0);
    return {
      bytes,
      runBytes: field(abi.TR_EXECUTABLE_AT_RUN_BYTES),
      workingBytes: field(abi.TR_EXECUTABLE_AT_WORKING_BYTES),
      inputs: parameters.map((variable, i) => slot(variable, `argument ${i}`)),
      constants: equations
        .filter((nth) => opAt(tables, nth) === abi.TR_OP_CONSTANT)
        .map((nth) => slot(equationAt(tables, nth).results[0], 'a constant')),
      outputs: results.map((variable, i) => slot(variable, `out[${i}]`)),
    };
  } finally {
    core.c.tr_free(executable);
  }
}

/** A program's length is not known until it is built, and a module's memory never shrinks. So building has an
 * instance of its own, which is let go once it has grown. @type {Core | undefined} */
let workshop;
const MOST_KEPT_BYTES = 8 << 20;

/** Builds and lowers a program, and copies both forms out, so that nothing of it stays in the module.
 * @param {string} fn @param {boolean} clamps @param {(builder: Builder) => void} fill */
export function build(fn, clamps, fill) {
  return (workshop ??= ownCore(STATE_MODULE)).scope(fn, (core) => {
    const builder = new Builder(fn, core);
    try {
      checkFault(fn, core.c.tr_builder_start(builder.address, Number(clamps)));
      fill(builder);
      const tables = getTables(core, builder.program);
      return { tables, executable: lower(fn, core, builder.program, tables) };
    } finally {
      core.c.tr_builder_release(builder.address);
      if (core.heapBytes > MOST_KEPT_BYTES) workshop = undefined;
    }
  });
}
