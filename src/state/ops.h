// The one list of ops, from which the enum, the checker's table and the printed names all come.
#pragma once

// X(constant, printed name, type rule, operands before any positions or bounds, dtypes that its first value
// may have)
#define TR_OPS(X)                                               \
  X(INPUT, "input", GIVEN, 0, ANY)                              \
  X(CONSTANT, "constant", GIVEN, 0, ANY)                        \
  X(LITERAL, "literal", GIVEN, 0, ANY)                          \
  X(OUTPUT, "output", SAME, 1, ANY)                             \
  X(GET, "get", ROW, 1, ANY)                                    \
  X(SWAP, "swap", ROW, 2, ANY)                                  \
  X(SET, "set", ROW, 2, ANY)                                    \
  X(ADD_UPDATE, "addUpdate", ROW, 2, NUMBER)                    \
  X(FORI, "fori", LOOP, 2, INTEGER)                             \
  X(END, "}", NOTHING, 0, ANY)                                  \
  X(CARRY, "carry", SAME, 1, ANY)                               \
  X(YIELD, "yield", SAME, 1, ANY)                               \
  X(DYNAMIC_SLICE, "dynamicSlice", WINDOW, 1, ANY)              \
  X(DYNAMIC_UPDATE_SLICE, "dynamicUpdateSlice", WINDOW, 2, ANY) \
  X(RESHAPE, "reshape", RESHAPE, 1, ANY)                        \
  X(BROADCAST, "broadcast", BROADCAST, 1, ANY)                  \
  X(SUM, "sum", SUM, 1, NUMBER)                                 \
  X(CONVERT, "convert", CONVERT, 1, DATA)                       \
  X(WORD, "word", CONVERT, 1, INTEGER)                          \
  X(FFT, "fft", FFT, 1, NUMBER)                                 \
  X(FOLD_IN, "foldIn", DRAW, 2, KEY)                            \
  X(BLOCKED_FOLD_IN, "blockedFoldIn", BLOCK_KEYS, 1, KEY)       \
  X(SPLIT, "split", DRAW, 1, KEY)                               \
  X(BITS, "bits", DRAW, 1, KEY)                                 \
  X(UNIFORM, "uniform", DRAW, 1, KEY)                           \
  X(NORMAL, "normal", DRAW, 1, KEY)                             \
  X(SELECT, "select", SELECT, 3, BOOL)                          \
  X(ADD, "add", MAP, 2, NUMBER)                                 \
  X(SUB, "sub", MAP, 2, NUMBER)                                 \
  X(MUL, "mul", MAP, 2, NUMBER)                                 \
  X(DIV, "div", MAP, 2, NUMBER)                                 \
  X(MIN, "min", MAP, 2, ORDERED)                                \
  X(MAX, "max", MAP, 2, ORDERED)                                \
  X(LT, "lt", COMPARE, 2, ORDERED)                              \
  X(EQ, "eq", COMPARE, 2, DATA)                                 \
  X(NEG, "neg", MAP, 1, NUMBER)                                 \
  X(ABS, "abs", PART, 1, NUMBER)                                \
  X(SQRT, "sqrt", MAP, 1, FLOAT)                                \
  X(EXP, "exp", MAP, 1, FLOAT)                                  \
  X(LOG, "log", MAP, 1, FLOAT)                                  \
  X(REAL, "real", PART, 1, COMPLEX)                             \
  X(IMAG, "imag", PART, 1, COMPLEX)                             \
  X(CONJ, "conj", MAP, 1, COMPLEX)

typedef enum tr_op {
#define TR_OP_CONSTANT_NAME(constant, name, rule, arity, takes) TR_OP_##constant,
  TR_OPS(TR_OP_CONSTANT_NAME)
#undef TR_OP_CONSTANT_NAME
} tr_op;
