// An endless Poisson-disc pattern. src/field/scatter.h says how it is made.
import {
  TR_SCATTER_AT_COUNT,
  TR_SCATTER_AT_FIRST,
  TR_SCATTER_AT_IS_DECIDED,
  TR_SCATTER_AT_MARGIN,
  TR_SCATTER_AT_SIZE,
  TR_SCATTER_BYTES,
  TR_SCATTER_CELL,
  TR_SCATTER_CELL_POINTS,
  TR_SCATTER_ROUNDS,
  TR_SCATTER_TILE_CELLS,
} from '../../wasm/abi.js';
import FIELD_MODULE from '../../wasm/modules/field.js';
import { checkStatus, setWords } from '../core/boundary.js';
import { sharedCore } from '../core/instances.js';
import { checkFinite, checkOptions, refuseExtra } from '../core/checks.js';
import { wrongType, wrongValue } from '../core/errors.js';
import { showShape, sizeOf } from '../core/shape.js';
import { isList } from '../core/typed-array.js';
import { bits } from '../random/basic.js';
import { grown, piecesOf } from './boxes.js';
import { describeWhite, ownKey, putNoise, readOneKey } from './noise.js';
import { checkMagnitude } from './spectrum.js';

/** @import { NDArray } from '../core/array.js' */
/** @import { Core } from '../core/boundary.js' */
/** @import { Box } from '../core/box.js' */
/** @import { Key } from '../random/key.js' */
/** @import { Call } from '../random/sampler.js' */

/** @typedef {readonly number[] | Float32Array | Float64Array | Int32Array | Uint32Array} Pair */

const FN = 'field.scatter';
/** Past those of the levels of any field. */
const KEY_NUMBER = 64;
/** In cells, which are `minDistance` a side. */
const [PIECE_SIDE, REACH, MOST_CELLS] = [128, 2 ** 32, 2 ** 27];
/** The first decides nine small boxes in ten, and the second nearly any piece. */
const [NARROW_MARGIN, WIDE_MARGIN, MOST_NARROW_CELLS] = [4, 5, 1600];

/** @param {string} name @param {unknown} value */
function checkPair(name, value) {
  if (!isList(value)) throw wrongType(FN, name, 'a list of two numbers', value);
  if (value.length !== 2) throw wrongValue(FN, name, 'a list of two numbers', value);
  return Array.from(value, (number, axis) => checkFinite(FN, `${name}[${axis}]`, number));
}

/** The cells that hold a box, with room for rounding. @param {Box} box @param {number} distance @returns {Box} */
function cellsHolding({ start, size }, distance) {
  const slack = 1 / TR_SCATTER_CELL;
  const first = start.map((from) => Math.floor(from / distance - slack));
  const ends = start.map((from, axis) => Math.floor((from + size[axis]) / distance + slack) + 1);
  const cells = { start: first, size: ends.map((end, axis) => end - first[axis]) };
  const got = () => `but got start ${showShape(start)} and size ${showShape(size)}`;
  if ([...first, ...ends].some((cell) => Math.abs(cell) > REACH))
    throw new RangeError(`${FN}: a box may lie at most 2^32 times minDistance from the origin, ${got()}`);
  if (sizeOf(grown(cells, WIDE_MARGIN).size) > MOST_CELLS)
    throw new RangeError(
      `${FN}: a box may hold 2^27 squares of minDistance, ${got()}; work in smaller pieces`,
    );
  return cells;
}

/** The points in some cells, counted from the margin's corner; or undefined if it is too narrow to decide them.
 * @param {Core} core @param {Call} darts @param {Box} cells @param {number} margin */
function pointsIn(core, darts, cells, margin) {
  const { start, size } = grown(cells, margin);
  const tile = start.map((cell) => Math.floor(cell / TR_SCATTER_TILE_CELLS));
  const first = start.map((cell, axis) => cell - tile[axis] * TR_SCATTER_TILE_CELLS);
  const tiles = first.map((cell, axis) => Math.ceil((cell + size[axis]) / TR_SCATTER_TILE_CELLS) + 1);
  const drawn = { start: [...tile, 0], size: [...tiles, TR_SCATTER_ROUNDS] };

  const box = core.reserve(TR_SCATTER_BYTES);
  setWords(core, box + TR_SCATTER_AT_FIRST, first);
  setWords(core, box + TR_SCATTER_AT_SIZE, size);
  core.setU32(box + TR_SCATTER_AT_MARGIN, margin);
  const found = core.reserve(sizeOf(cells.size) * TR_SCATTER_CELL_POINTS * 2 * Int32Array.BYTES_PER_ELEMENT);
  checkStatus(FN, core.c.tr_field_scatter(box, putNoise(core, darts, drawn), found));
  if (!core.getU32(box + TR_SCATTER_AT_IS_DECIDED)) return undefined;
  const points = new Int32Array(2 * core.getU32(box + TR_SCATTER_AT_COUNT));
  core.read(found, points);
  return points;
}

/** The coordinates of the points of some cells that lie in a box.
 * @param {Call} darts @param {Box} cells @param {Box} box @param {number} distance */
function scatterPiece(darts, cells, { start: [top, left], size: [height, width] }, distance) {
  let margin = sizeOf(cells.size) <= MOST_NARROW_CELLS ? NARROW_MARGIN : WIDE_MARGIN;
  let points;
  while (!(points = sharedCore(FIELD_MODULE).scope(FN, (core) => pointsIn(core, darts, cells, margin))))
    margin++;
  const [firstRow, firstColumn] = cells.start.map((cell) => (cell - margin) * TR_SCATTER_CELL);
  const unit = distance / TR_SCATTER_CELL;
  const kept = new Float64Array(points.length);
  let length = 0;
  for (let i = 0; i < points.length; i += 2) {
    const y = (firstRow + points[i]) * unit;
    const x = (firstColumn + points[i + 1]) * unit;
    if (y < top || y >= top + height || x < left || x >= left + width) continue;
    kept[length++] = y;
    kept[length++] = x;
  }
  return kept.subarray(0, length);
}

/**
 * The points of an endless Poisson-disc pattern that lie in a half-open box, as `[n, 2]`. No two points of the
 * pattern are nearer than `minDistance`, and a point is the same from any box that holds it.
 * @param {Key} key @param {{ minDistance: number, start: Pair, size: Pair }} options
 * @returns {NDArray<'float64'>}
 */
export function scatter(key, options) {
  if (arguments.length > 2) refuseExtra(FN, arguments, 'key, options');
  const own = ownKey(readOneKey(FN, key), KEY_NUMBER);
  const given = checkOptions(FN, options, ['minDistance', 'start', 'size']);
  const distance = checkMagnitude(FN, 'minDistance', given.minDistance);
  const box = { start: checkPair('start', given.start), size: checkPair('size', given.size) };
  if (box.size.some((length) => length < 0))
    throw wrongValue(FN, 'size', '0 or more on each axis', given.size);
  const cells = cellsHolding(box, distance);

  const darts = describeWhite(FN, bits, own, [1, 1, TR_SCATTER_ROUNDS], 'uint32');
  const pieces = piecesOf(cells, [PIECE_SIDE, PIECE_SIDE]).map((piece) =>
    scatterPiece(darts, piece, box, distance),
  );
  const data = new Float64Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    data.set(piece, offset);
    offset += piece.length;
  }
  return { data, shape: [data.length / 2, 2], dtype: 'float64' };
}
