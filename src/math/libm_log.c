// log x = k log 2 + log c + log1p(z / c - 1), where x = 2^k z, and z is near one of 128 centres c.
#include <math.h>

#include "math/elementary.h"
#include "math/libm_steps.h"
#include "math/polynomial.h"

static const uint64_t LEAST_MANTISSA = 0x3FE6000000000000;
static const double NEAR_ONE_FROM = 1 - 0x1p-4, NEAR_ONE_TO = 1 + 0x1.09p-4;

// What plain steps can add to the error of by_table.
static const double TABLE_MARGIN = 0x1p-67;

// Each c is chosen near its piece's centre so that log c has only 43 binary places. These are the distances
// of 1 / c from the centre's reciprocal, in units of the last place.
static const int32_t NUDGES[TR_LIBM_PIECES] = {
    -23142382,  -57643754,  -234334839, -124664804, 19045012,   -123323398, -501163255, 342479926,
    -234593306, 57421184,   513617488,  -240891478, 85169741,   28659150,   284053799,  342563057,
    -68420459,  -346144712, -90113766,  -464022980, 285342708,  -489548825, 376054848,  47397812,
    -423637851, -260988534, 336107021,  448241578,  154177355,  447893384,  241227555,  -420636714,
    -218426730, -96876684,  -205835218, -368178198, -345128710, -510284502, 481763731,  209336112,
    429336310,  15489329,   442353177,  -417834330, 73183371,   515232680,  507984536,  83787275,
    330409952,  151596684,  377744204,  198302857,  214798271,  -345957716, 356163107,  215510022,
    -229897960, -131709726, 215213618,  -464519207, -332821996, 385780520,  -400344786, 256208139,
    478356527,  345720337,  128466877,  217515751,  -162048343, 295127580,  -235892775, -69369347,
    93666841,   -272860130, 91915174,   29018059,   258893229,  386009280,  -241633007, 68399381,
    386341370,  408940642,  65060217,   -120872168, 189498853,  -32395328,  -49955913,  154042178,
    -346113480, 148348366,  -396488327, -427431396, 107119491,  -500798201, 212184347,  305888811,
    -330297730, -91422864,  6707636,    273897542,  -512931067, -500150233, 485589437,  -280752730,
    106848032,  30953893,   -291342514, -408884927, 149302919,  -107851081, 225432558,  460497078,
    -452391632, -490679353, 508304210,  493208081,  336502878,  526975298,  -457361038, -312310462,
    -365194252, -421357131, 362015322,  310793228,  -441535439, -69145545,  -528727990, 433364383};

// log1p(r) = r + r^2 SERIES(r).
static const double SERIES[] = {-0x1.55575e506c89fp-3, 0x1.999b324f10111p-3, -0x1.fffffffeb459p-3,
                                0x1.555555551305bp-2, -0x1.0000000000001p-1};

// 1 / c and log c.
static f64x2 centres[TR_LIBM_PIECES];

TR_NOINLINE f64x2 tr_libm_fused(f64x2 a, f64x2 b, f64x2 c) {
  tr_fma_f64((double *)&a, (double *)&b, (double *)&c, (double *)&c, 2);
  return c;
}

static TR_NOINLINE void make_centres(void) {
  for (size_t piece = 0; piece < TR_LIBM_PIECES; piece++) {
    const f64x2 reciprocal = 1 / centre_of(piece, LEAST_MANTISSA);
    const double nudged = ((f64x2)((i64x2)reciprocal + NUDGES[piece])).x;
    centres[piece] = (f64x2){nudged, tabled_log(nudged)};
  }
}

// log x = high + low + log1p(r) - r.
typedef struct {
  f64x2 high, low, r;
} tabled;

TR_INLINE tabled look_up(f64x2 x, bool is_fused) {
  const parts z = parts_of(x, LEAST_MANTISSA);
  const f64x2 first = centres[z.piece.x], second = centres[z.piece.y];
  const exact ratio = exact_product(z.mantissa, TR_SHUFFLE(first, second, 0, 2));
  const f64x2 r = (ratio.rounded - 1) + ratio.error;
  const f64x2 whole = z.exponent * LN2_HIGH + TR_SHUFFLE(first, second, 1, 3), high = whole + r;
  return (tabled){high, multiply_add(z.exponent, LN2_LOW, whole - high + r, is_fused), r};
}

// Gives the two terms of the last sum.
TR_INLINE exact by_table(f64x2 x, bool is_fused) {
  const tabled log = look_up(x, is_fused);
  const f64x2 r = log.r, square = r * r;
  const f64x2 third = multiply_add(r, SERIES[2], SERIES[3], is_fused);
  const f64x2 fifth = multiply_add(r, SERIES[0], SERIES[1], is_fused);
  const f64x2 low = multiply_add(square, SERIES[4], log.low, is_fused);
  return (exact){log.high,
                 multiply_add(r * square, multiply_add(fifth, square, third, is_fused), low, is_fused)};
}

// The same for log(1 + r), where the table's terms would cancel.
TR_INLINE exact by_series(f64x2 r, bool is_fused) {
  // From r^11 down to r^3.
  static const double TERMS[3][3] = {{0x1.78182f7afd085p-4, -0x1.999eb43b068ffp-4, 0x1.c7184282ad6cap-4},
                                     {-0x1.fffffa4423d65p-4, 0x1.24924a344de3p-3, -0x1.55555556745a7p-3},
                                     {0x1.999999995dd0cp-3, -0x1.ffffffffffdcbp-3, 0x1.5555555555577p-2}};
  const f64x2 square = r * r, cube = r * square;
  f64x2 sum = -0x1.5521375d145cdp-4;
  TR_ROLLED for (size_t i = 0; i < 3; i++) {
    const f64x2 two_terms = multiply_add(r, TERMS[i][1], TERMS[i][2], is_fused);
    sum = multiply_add(sum, cube, multiply_add(square, TERMS[i][0], two_terms, is_fused), is_fused);
  }
  const f64x2 head = (r + r * 0x1p27) - r * 0x1p27, second_term = head * head * -0.5, high = r + second_term;
  const f64x2 low = multiply_add((r - head) * -0.5, head + r, r - high + second_term, is_fused);
  return (exact){high, multiply_add(sum, cube, low, is_fused)};
}

// Out of line, since a call in a rare branch would have the common one keep its values on the stack.
static TR_NOINLINE double fused_log(double x, bool is_near_one) {
  const exact sum = is_near_one ? by_series(x - 1, true) : by_table(x, true);
  return (sum.rounded + sum.error).x;
}

TR_INLINE i64x2 are_near_one(f64x2 x) {
  return (x >= NEAR_ONE_FROM) & (x < NEAR_ONE_TO);
}

double tr_libm_log(double x) {
  if (!(x >= DBL_MIN && x < INFINITY)) return x < 0 ? NAN : x < DBL_MIN ? -INFINITY : x;
  if (centres[0].x == 0) make_centres();
  const bool is_near_one = set_lanes_i64x2(are_near_one(x));
  const double r = x - 1;
  const exact sum = is_near_one ? by_series(r, false) : by_table(x, false);
  const double margin = is_near_one ? r * r * r * 0x1p-52 : TABLE_MARGIN;
  if (set_lanes_i64x2(may_round_otherwise(sum.rounded, sum.error, margin))) return fused_log(x, is_near_one);
  return (sum.rounded + sum.error).x;
}

// The values that the table's plain steps do not settle are listed with no branch, and done afterwards.
void tr_libm_logs(const double *x, double *out, size_t count) {
  if (centres[0].x == 0) make_centres();
  uint32_t unsettled[TR_LIBM_BLOCK + 1], *end = unsettled;
  for (uint32_t i = 0; i < count; i += 2) {
    const f64x2 pair = load_f64x2(x + i);
    const exact sum = by_table(pair, false);
    store_f64x2(out + i, sum.rounded + sum.error);
    const uint32_t lanes =
        set_lanes_i64x2(are_near_one(pair) | may_round_otherwise(sum.rounded, sum.error, TABLE_MARGIN));
    *end = i;
    end += lanes & 1;
    *end = i + 1;
    end += lanes >> 1;
  }
  for (const uint32_t *i = unsettled; i < end; i++) out[*i] = tr_libm_log(x[*i]);
}

void tr_libm_rough_logs(double *x, size_t count) {
  if (centres[0].x == 0) make_centres();
  for (size_t i = 0; i < count; i += 2) {
    const tabled log = look_up(load_f64x2(x + i), false);
    store_f64x2(x + i, (log.low + log.r * log.r * polynomial_at_f64x2(TR_TERMS(SERIES), log.r)) + log.high);
  }
}
