// A finished program: running, printing and discharging it.
import { TR_FAILURE_BYTES } from '../../wasm/abi.js';
import STATE_MODULE from '../../wasm/modules/state.js';
import { refuseExtra } from '../core/checks.js';
import { wrongType } from '../core/errors.js';
import { coreFor } from '../core/instances.js';
import { makeKeys } from '../random/key.js';
import { readCall } from './arguments.js';
import { build } from './builder.js';
import { checkFault, refuseRun } from './faults.js';
import { printProgram } from './print.js';
import { putProgram } from './tables.js';
import { keyKind, readValue, writeValue } from './types.js';

/** @import { ArrayInput, NDArray } from '../core/array.js' */
/** @import { DataByDtype, Dtype } from '../core/dtypes.js' */
/** @import { TypedArray } from '../core/typed-array.js' */
/** @import { Key, KeyBatch } from '../random/key.js' */
/** @import { Draw, Executable } from './builder.js' */
/** @import { Tables } from './tables.js' */
/** @import { Type } from './types.js' */

/** A program as it was built. `labels` says how its literals print.
 * @typedef {{ tables: Tables, clamps: boolean, constants: TypedArray[], labels: string[], draws: Draw[] }} Source */

/** What `run` takes for each argument.
 * @template Args
 * @typedef {{ -readonly [I in keyof Args]: Args[I] extends Type<infer D extends Dtype, true>
 *   ? DataByDtype[D] | { data: DataByDtype[D], shape: readonly number[] }
 *   : Args[I] extends Type<'key', true> ? Uint32Array | { data: Uint32Array, shape: readonly number[] }
 *   : Args[I] extends Type<'key'> ? Key : ArrayInput }} Inputs */
/** @template Args
 * @typedef {{ [I in keyof Args]: Args[I] extends Type<infer D> ? Type<D, false> : never }} AsValues */
/** @template Args
 * @typedef {Args extends readonly [infer First, ...infer Rest]
 *   ? First extends Type<infer D extends Dtype, true> ? [NDArray<D>, ...FinalValues<Rest>]
 *     : First extends Type<'key', true, infer X> ? [KeyBatch<X>, ...FinalValues<Rest>] : FinalValues<Rest>
 *   : Args extends readonly [] ? [] : NDArray[]} FinalValues */

const RUN = 'program.run';

/** @type {(program: object) => Source | undefined} */
let sourceOf;

/**
 * What `trace` and `discharge` give. It holds nothing inside the module, so there is nothing to dispose.
 * @template {readonly Type[]} [Args=Type[]] @template {unknown[]} [Outputs=NDArray[]]
 */
export class Program {
  #source;
  #executable;
  #writtenRefs;
  #workingBytes;

  static {
    sourceOf = (program) => (#source in program ? program.#source : undefined);
  }

  /** @param {Source} source @param {Executable} executable @param {number[]} writtenRefs By argument number. */
  constructor(source, executable, writtenRefs) {
    this.#source = source;
    this.#executable = executable;
    this.#writtenRefs = writtenRefs;
    this.#workingBytes =
      executable.workingBytes + source.draws.reduce((most, { call }) => Math.max(most, call.workingBytes), 0);
  }

  /**
   * Runs the program in one call into the module. Refs change only if the whole run succeeds. After the arguments
   * may come options: `out`, with a typed array or `undefined` for each output, and `maxSteps`, the most trips that
   * all its loops may make.
   * @param {Inputs<Args> | [...Inputs<Args>, { out?: (TypedArray | undefined)[], maxSteps?: number }]} args
   * @returns {Outputs}
   */
  run(...args) {
    const { bytes, runBytes, inputs, constants, outputs } = this.#executable;
    const { given, targets, maxSteps } = readCall(RUN, this.#executable, args);
    coreFor(STATE_MODULE, this.#workingBytes).scope(RUN, (core) => {
      const block = core.reserve(runBytes + TR_FAILURE_BYTES);
      core.write(block, bytes);
      for (let i = 0; i < inputs.length; i++) writeValue(core, block + inputs[i].address, given[i]);
      for (let i = 0; i < constants.length; i++)
        writeValue(core, block + constants[i].address, this.#source.constants[i]);
      const failure = block + runBytes;
      const fault = core.c.tr_program_run(block, maxSteps ?? -1, failure);
      if (fault) refuseRun(RUN, core, this.#source, fault, failure, maxSteps);
      for (let i = 0; i < outputs.length; i++) readValue(core, block + outputs[i].address, targets[i]);
      for (const i of this.#writtenRefs) readValue(core, block + inputs[i].address, given[i]);
    });
    const results = outputs.map((type, i) => {
      const { dtype } = type;
      const shape = [...type.shape];
      if (dtype !== 'key') return { data: targets[i], shape, dtype };
      return makeKeys(keyKind(type), shape, /** @type {Uint32Array} */ (targets[i]));
    });
    return /** @type {Outputs} */ (results);
  }

  /** The program, one typed equation a line. */
  toString() {
    return printProgram(this.#source);
  }
}

/**
 * The same program as a pure function. It takes values in place of refs, and returns the outputs followed by every
 * ref's final value.
 * @template {readonly Type[]} Args @template {unknown[]} Outputs
 * @param {Program<Args, Outputs>} program @returns {Program<AsValues<Args>, [...Outputs, ...FinalValues<Args>]>}
 */
export function discharge(program) {
  const fn = 'state.discharge';
  refuseExtra(fn, arguments, 'program');
  const source = sourceOf(Object(program));
  if (!source) throw wrongType(fn, 'program', 'from state.trace', program);
  const { tables, executable } = build(fn, source.clamps, ({ core, address }) =>
    checkFault(fn, core.c.tr_program_discharge(putProgram(core, source.tables), address)),
  );
  return new Program({ ...source, tables }, executable, []);
}
