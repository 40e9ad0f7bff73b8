// The one list of ops, from which the enum and the checker's and planner's tables all come.
#pragma once

// X(constant, type rule, operands before any positions or bounds, dtypes that the first may have, action)
#define TR_OPS(X)                                \
  X(INPUT, GIVEN, 0, ANY, COPY)                  \
  X(CONSTANT, GIVEN, 0, ANY, COPY)               \
  X(LITERAL, GIVEN, 0, ANY, COPY)                \
  X(OUTPUT, SAME, 1, ANY, COPY)                  \
  X(GET, ROW, 1, ANY, READ)                      \
  X(SWAP, ROW, 2, ANY, SWAP)                     \
  X(SET, ROW, 2, ANY, WRITE)                     \
  X(ADD_UPDATE, ROW, 2, NUMBER, ACCUMULATE)      \
  X(FORI, LOOP, 2, INTEGER, ENTER)               \
  X(END, NOTHING, 0, ANY, REPEAT)                \
  X(CARRY, SAME, 1, ANY, COPY)                   \
  X(YIELD, SAME, 1, ANY, COPY)                   \
  X(DYNAMIC_SLICE, WINDOW, 1, ANY, READ)         \
  X(DYNAMIC_UPDATE_SLICE, WINDOW, 2, ANY, WRITE) \
  X(RESHAPE, RESHAPE, 1, ANY, COPY)              \
  X(BROADCAST, BROADCAST, 1, ANY, BROADCAST)     \
  X(SUM, SUM, 1, NUMBER, SUM)                    \
  X(CONVERT, CONVERT, 1, DATA, CONVERT)          \
  X(WORD, CONVERT, 1, INTEGER, CONVERT)          \
  X(FFT, FFT, 1, NUMBER, FFT)                    \
  X(FOLD_IN, DRAW, 2, KEY, DRAW)                 \
  X(BLOCKED_FOLD_IN, BLOCK_KEYS, 1, KEY, DRAW)   \
  X(SPLIT, DRAW, 1, KEY, DRAW)                   \
  X(BITS, DRAW, 1, KEY, DRAW)                    \
  X(UNIFORM, DRAW, 1, KEY, DRAW)                 \
  X(NORMAL, DRAW, 1, KEY, DRAW)                  \
  X(SELECT, SELECT, 3, BOOL, SELECT)             \
  X(ADD, MAP, 2, NUMBER, MAP)                    \
  X(SUB, MAP, 2, NUMBER, MAP)                    \
  X(MUL, MAP, 2, NUMBER, MAP)                    \
  X(DIV, MAP, 2, NUMBER, MAP)                    \
  X(MIN, MAP, 2, ORDERED, MAP)                   \
  X(MAX, MAP, 2, ORDERED, MAP)                   \
  X(LT, COMPARE, 2, ORDERED, MAP)                \
  X(EQ, COMPARE, 2, DATA, MAP)                   \
  X(NEG, MAP, 1, NUMBER, MAP)                    \
  X(ABS, PART, 1, NUMBER, MAP)                   \
  X(SQRT, MAP, 1, FLOAT, MAP)                    \
  X(EXP, MAP, 1, FLOAT, MAP)                     \
  X(LOG, MAP, 1, FLOAT, MAP)                     \
  X(REAL, PART, 1, COMPLEX, MAP)                 \
  X(IMAG, PART, 1, COMPLEX, MAP)                 \
  X(CONJ, MAP, 1, COMPLEX, MAP)

typedef enum tr_op {
#define TR_OP_CONSTANT_NAME(constant, ...) TR_OP_##constant,
  TR_OPS(TR_OP_CONSTANT_NAME)
#undef TR_OP_CONSTANT_NAME
} tr_op;
