// The one list of ops, from which the enum, the checker's and planner's tables and the printed names all
// come.
#pragma once

// X(constant, printed name, type rule, operands before any positions or bounds, dtypes that the first may
// have,
//   what the evaluator does)
#define TR_OPS(X)                                                      \
  X(INPUT, "input", GIVEN, 0, ANY, NARROW)                             \
  X(CONSTANT, "constant", GIVEN, 0, ANY, NARROW)                       \
  X(LITERAL, "literal", GIVEN, 0, ANY, NARROW)                         \
  X(OUTPUT, "output", SAME, 1, ANY, COPY)                              \
  X(GET, "get", ROW, 1, ANY, READ)                                     \
  X(SWAP, "swap", ROW, 2, ANY, SWAP)                                   \
  X(SET, "set", ROW, 2, ANY, WRITE)                                    \
  X(ADD_UPDATE, "addUpdate", ROW, 2, NUMBER, ACCUMULATE)               \
  X(FORI, "fori", LOOP, 2, INTEGER, LOOP)                              \
  X(END, "}", NOTHING, 0, ANY, LOOP)                                   \
  X(CARRY, "carry", SAME, 1, ANY, COPY)                                \
  X(YIELD, "yield", SAME, 1, ANY, COPY)                                \
  X(DYNAMIC_SLICE, "dynamicSlice", WINDOW, 1, ANY, READ)               \
  X(DYNAMIC_UPDATE_SLICE, "dynamicUpdateSlice", WINDOW, 2, ANY, WRITE) \
  X(RESHAPE, "reshape", RESHAPE, 1, ANY, COPY)                         \
  X(BROADCAST, "broadcast", BROADCAST, 1, ANY, BROADCAST)              \
  X(SUM, "sum", SUM, 1, NUMBER, SUM)                                   \
  X(CONVERT, "convert", CONVERT, 1, DATA, CONVERT)                     \
  X(WORD, "word", CONVERT, 1, INTEGER, CONVERT)                        \
  X(FFT, "fft", FFT, 1, NUMBER, FFT)                                   \
  X(FOLD_IN, "foldIn", DRAW, 2, KEY, DRAW)                             \
  X(BLOCKED_FOLD_IN, "blockedFoldIn", BLOCK_KEYS, 1, KEY, DRAW)        \
  X(SPLIT, "split", DRAW, 1, KEY, DRAW)                                \
  X(BITS, "bits", DRAW, 1, KEY, DRAW)                                  \
  X(UNIFORM, "uniform", DRAW, 1, KEY, DRAW)                            \
  X(NORMAL, "normal", DRAW, 1, KEY, DRAW)                              \
  X(SELECT, "select", SELECT, 3, BOOL, SELECT)                         \
  X(ADD, "add", MAP, 2, NUMBER, MAP)                                   \
  X(SUB, "sub", MAP, 2, NUMBER, MAP)                                   \
  X(MUL, "mul", MAP, 2, NUMBER, MAP)                                   \
  X(DIV, "div", MAP, 2, NUMBER, MAP)                                   \
  X(MIN, "min", MAP, 2, ORDERED, MAP)                                  \
  X(MAX, "max", MAP, 2, ORDERED, MAP)                                  \
  X(LT, "lt", COMPARE, 2, ORDERED, MAP)                                \
  X(EQ, "eq", COMPARE, 2, DATA, MAP)                                   \
  X(NEG, "neg", MAP, 1, NUMBER, MAP)                                   \
  X(ABS, "abs", PART, 1, NUMBER, MAP)                                  \
  X(SQRT, "sqrt", MAP, 1, FLOAT, MAP)                                  \
  X(EXP, "exp", MAP, 1, FLOAT, MAP)                                    \
  X(LOG, "log", MAP, 1, FLOAT, MAP)                                    \
  X(REAL, "real", PART, 1, COMPLEX, MAP)                               \
  X(IMAG, "imag", PART, 1, COMPLEX, MAP)                               \
  X(CONJ, "conj", MAP, 1, COMPLEX, MAP)

typedef enum tr_op {
#define TR_OP_CONSTANT_NAME(constant, ...) TR_OP_##constant,
  TR_OPS(TR_OP_CONSTANT_NAME)
#undef TR_OP_CONSTANT_NAME
} tr_op;
