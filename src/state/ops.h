// The one list of ops, from which the enum and the tables of the checker and of the lowering all come.
#pragma once

#include <stdbool.h>

// X(constant, type rule, operands before any positions, parameters or carried values, dtypes that the first
// may have, how it is lowered)
#define TR_OPS(X)                                      \
  X(CONSTANT, STATED, 0, ANY, constant)                \
  X(FORI, FORI, 2, INTEGER, fori)                      \
  X(WHILE_LOOP, WHILE_LOOP, 0, ANY, while_loop)        \
  X(COND, COND, 1, ANY, cond)                          \
  X(NEW_REF, NEW_REF, 1, ANY, copy)                    \
  X(GET, ROW, 1, ANY, window)                          \
  X(SWAP, ROW, 2, ANY, window)                         \
  X(SET, ROW, 2, ANY, window)                          \
  X(ADD_UPDATE, ROW, 2, NUMBER, window)                \
  X(DYNAMIC_SLICE, WINDOW, 1, ANY, window)             \
  X(DYNAMIC_UPDATE_SLICE, WINDOW, 2, ANY, window)      \
  X(TAKE, TAKE, 2, ANY, take)                          \
  X(RESHAPE, RESHAPE, 1, ANY, copy)                    \
  X(BROADCAST, BROADCAST, 1, ANY, broadcast)           \
  X(SUM, REDUCE, 1, NUMBER, reduction)                 \
  X(REDUCE_MAX, REDUCE, 1, ORDERED_OR_BOOL, reduction) \
  X(REDUCE_MIN, REDUCE, 1, ORDERED_OR_BOOL, reduction) \
  X(CONVERT, CONVERT, 1, DATA, conversion)             \
  X(WORD, CONVERT, 1, INTEGER, conversion)             \
  X(LEAST, BOUND, 1, INTEGER, bound)                   \
  X(GREATEST, BOUND, 1, INTEGER, bound)                \
  X(FFT, FFT, 1, NUMBER, fft)                          \
  X(FOLD_IN, KEYS, 2, KEY, fold_in)                    \
  X(SPLIT, KEYS, 1, KEY, split)                        \
  X(BLOCKED_FOLD_IN, BLOCK_KEYS, 1, KEY, block_keys)   \
  X(DRAW, DRAW, 1, KEY, draw)                          \
  X(SELECT, SELECT, 3, BOOL, select)                   \
  X(ADD, MAP, 2, NUMBER, map)                          \
  X(SUB, MAP, 2, NUMBER, map)                          \
  X(MUL, MAP, 2, NUMBER, map)                          \
  X(DIV, MAP, 2, NUMBER, map)                          \
  X(MIN, MAP, 2, ORDERED, map)                         \
  X(MAX, MAP, 2, ORDERED, map)                         \
  X(LT, COMPARE, 2, ORDERED, map)                      \
  X(LE, COMPARE, 2, ORDERED, map)                      \
  X(GT, COMPARE, 2, ORDERED, map)                      \
  X(GE, COMPARE, 2, ORDERED, map)                      \
  X(EQ, COMPARE, 2, DATA, map)                         \
  X(NE, COMPARE, 2, DATA, map)                         \
  X(AND, MAP, 2, BITS, map)                            \
  X(OR, MAP, 2, BITS, map)                             \
  X(NOT, MAP, 1, BITS, map)                            \
  X(NEG, MAP, 1, NUMBER, map)                          \
  X(ABS, PART, 1, NUMBER, map)                         \
  X(FLOOR, MAP, 1, ORDERED, map)                       \
  X(SQRT, MAP, 1, FLOAT, map)                          \
  X(REAL, PART, 1, COMPLEX, map)                       \
  X(IMAG, PART, 1, COMPLEX, map)                       \
  X(CONJ, MAP, 1, COMPLEX, map)                        \
  X(POW, MAP, 2, FLOAT, map)                           \
  X(EXP, MAP, 1, FLOAT, function)                      \
  X(LOG, MAP, 1, FLOAT, function)                      \
  X(LOG1P, MAP, 1, FLOAT, function)                    \
  X(SIN, MAP, 1, FLOAT, function)                      \
  X(COS, MAP, 1, FLOAT, function)                      \
  X(TANH, MAP, 1, FLOAT, function)

typedef enum tr_op {
#define TR_OP_CONSTANT_NAME(constant, ...) TR_OP_##constant,
  TR_OPS(TR_OP_CONSTANT_NAME)
#undef TR_OP_CONSTANT_NAME
} tr_op;

enum { TR_OPS_COUNT = TR_OP_TANH + 1 };

static inline unsigned tr_arity(tr_op op) {
#define TR_OP_ARITY(constant, rule, arity, ...) arity,
  static const unsigned char arities[] = {TR_OPS(TR_OP_ARITY)};
#undef TR_OP_ARITY
  return arities[op];
}

static inline unsigned tr_region_count(tr_op op) {
  if (op == TR_OP_FORI) return 1;
  return op == TR_OP_WHILE_LOOP || op == TR_OP_COND ? 2 : 0;
}

static inline bool tr_writes_ref(tr_op op) {
  return op == TR_OP_SWAP || op == TR_OP_SET || op == TR_OP_ADD_UPDATE;
}

static inline bool tr_is_ref_op(tr_op op) {
  return op == TR_OP_GET || tr_writes_ref(op);
}
