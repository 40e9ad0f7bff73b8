// A program as text, one typed equation a line.
#include "api/state.h"

enum { LETTERS = 26 };

// Lists of names, each ended by a NUL.
#define OP_NAME(constant, name, ...) name "\0"
static const char OP_NAMES[] = TR_OPS(OP_NAME);
static const char DTYPE_NAMES[] =
    "bool\0int8\0int16\0int32\0int64\0uint8\0uint16\0uint32\0uint64\0"
    "float16\0bfloat16\0float32\0float64\0complex64\0complex128\0key";

static const char FFT_TYPE_NAMES[] = "FFT\0IFFT\0RFFT\0IRFFT";

typedef struct {
  const tr_equation *equations;
  char *text;
  uint32_t length;
} printer;

static void put_char(printer *print, uint32_t character) {
  if (print->text) print->text[print->length] = (char)character;
  print->length++;
}

static void put(printer *print, const char *text) {
  while (*text) put_char(print, (uint32_t)*text++);
}

static void put_listed(printer *print, const char *names, uint32_t index) {
  while (index > 0) index -= *names++ == '\0';
  put(print, names);
}

// NOLINTNEXTLINE(misc-no-recursion): one level a digit
static void put_number(printer *print, uint32_t number) {
  if (number >= 10) put_number(print, number / 10);
  put_char(print, '0' + number % 10);
}

static void put_shape(printer *print, const tr_shape *shape) {
  put(print, "[");
  for (uint32_t axis = 0; axis < shape->rank; axis++) {
    if (axis > 0) put(print, ",");
    put_number(print, shape->dims[axis]);
  }
  put(print, "]");
}

// Variables are a to z, then a1 to z1 and so on.
static void put_variable(printer *print, const tr_equation *variable) {
  if (variable->op == TR_OP_LITERAL) {
    put(print, variable->extra.literal.label);
    return;
  }
  put_char(print, 'a' + variable->name % LETTERS);
  if (variable->name >= LETTERS) put_number(print, variable->name / LETTERS);
}

static void put_parameters(printer *print, const tr_equation *equation) {
  if (equation->op == TR_OP_SUM) {
    tr_shape axes = {0};
    for (uint32_t axis = 0; axis < TR_MAX_RANK; axis++) {
      if (equation->parameter >> axis & 1) axes.dims[axes.rank++] = axis;
    }
    put(print, " axes=");
    put_shape(print, &axes);
  }
  if (equation->op == TR_OP_FFT) {
    put(print, " ");
    put_listed(print, FFT_TYPE_NAMES, equation->parameter);
  }
  if (equation->op == TR_OP_FFT || equation->op == TR_OP_BLOCKED_FOLD_IN ||
      (tr_is_draw(equation->op) && equation->parameter)) {
    put(print, equation->op == TR_OP_FFT ? " lengths=" : equation->parameter ? " tileSize=" : " tiles=");
    put_shape(print, &equation->extra.sizes);
  }
  if (equation->op == TR_OP_FORI) put(print, " {");
}

static void put_equation(printer *print, const tr_equation *equation) {
  if (tr_has_value(equation->op)) {
    put_variable(print, equation);
    put(print, equation->type.is_ref ? ": ref " : ": ");
    put_listed(print, DTYPE_NAMES, equation->type.dtype);
    put_shape(print, &equation->type.shape);
    put(print, " = ");
  }
  if (tr_is_draw(equation->op) && equation->parameter) put(print, "sampleBlock ");
  put_listed(print, OP_NAMES, equation->op);
  for (uint32_t i = 0; i < equation->operand_count; i++) {
    put(print, " ");
    put_variable(print, &print->equations[equation->operands[i]]);
  }
  put_parameters(print, equation);
}

// NOLINTNEXTLINE(readability-non-const-parameter): it is written through the printer
uint32_t tr_program_print(const tr_program *program, char *text) {
  printer print = {program->equations, text, 0};
  uint32_t depth = 0;
  for (uint32_t index = 0; index < program->length; index++) {
    const tr_equation *equation = &program->equations[index];
    if (equation->op == TR_OP_LITERAL) continue;
    if (print.length > 0) put(&print, "\n");
    depth -= equation->op == TR_OP_END;
    for (uint32_t level = 0; level < depth; level++) put(&print, "  ");
    depth += equation->op == TR_OP_FORI;
    put_equation(&print, equation);
  }
  return print.length;
}
