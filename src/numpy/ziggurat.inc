// Of a word, the 9 bits from `layer_shift` on pick a layer and a sign, and those from `place_shift` a point
// along it. An exponential has no sign, so its tables hold each layer twice over.
typedef struct {
  word layer_shift, place_shift, places;
  real steps[2 * LAYERS];  // between points
  word inner[2 * LAYERS];  // how many points lie under the layer above
  real heights[LAYERS];
} REAL(ziggurat);

static REAL(ziggurat) REAL(ziggurats)[2];

static TR_NOINLINE void REAL(build)(tr_numpy_curve curve) {
  REAL(ziggurat) *z = &REAL(ziggurats)[curve];
  const bool is_normal = curve == TR_NUMPY_NORMAL;
  z->layer_shift = is_normal ? 0 : BY_WIDTH(1, 3);
  z->place_shift = BY_WIDTH(9, (is_normal ? 9 : 11));
  z->places = (word)1 << BY_WIDTH(23, (is_normal ? 52 : 53));
  double edges[LAYERS];
  find_edges(curve, edges);
  for (size_t i = 0; i < LAYERS; i++) {
    const double above = i == 1 ? 0 : edges[(i - 1) % LAYERS];
    z->steps[i] = (real)(edges[i] / (double)z->places);
    z->inner[i] = z->inner[i + LAYERS] = (word)(above / edges[i] * (double)z->places + 0.5);
    z->heights[i] = i == 0 ? 1 : (real)height_at(curve, edges[i]);
  }
  BY_WIDTH(if (!is_normal) round_as_numpy(z->steps, z->heights), );
  for (size_t i = 0; i < LAYERS; i++) z->steps[i + LAYERS] = is_normal ? -z->steps[i] : z->steps[i];
}

// Words that are already drawn, and then the source's own.
typedef struct {
  tr_numpy_source *source;
  const word *next, *end;
} REAL(supply);

static real REAL(unit_from)(REAL(supply) * supply) {
  if (supply->next == supply->end) return REAL(tr_numpy_unit)(supply->source);
  return (real)(*supply->next++ >> BY_WIDTH(8, 11)) * BY_WIDTH(0x1p-24F, 0x1p-53);
}

static real REAL(exponential_from)(REAL(supply) * supply) {
  return -REAL(tr_libm_log1p)(-REAL(unit_from)(supply));
}

// Decides a point that is not under the layer above. Gives NaN if it is rejected.
static TR_NOINLINE real REAL(outer_point)(REAL(supply) * supply, tr_numpy_curve curve, word bits, real x) {
  const REAL(ziggurat) *z = &REAL(ziggurats)[curve];
  const size_t layer = (bits >> z->layer_shift) % LAYERS;
  if (layer > 0) {
    const real y = (z->heights[layer - 1] - z->heights[layer]) * REAL(unit_from)(supply) + z->heights[layer];
    const double height = height_at(curve, x);
    return y < (curve == TR_NUMPY_NORMAL ? height : (real)height) ? x : NAN;
  }
  const real start = (real)OUTLINES[curve].tail_start;
  if (curve == TR_NUMPY_EXPONENTIAL) return start + REAL(exponential_from)(supply);
  for (;;) {
    const real past = (real)0.27366123732975828 * REAL(exponential_from)(supply);
    if (2 * REAL(exponential_from)(supply) > past * past)
      return bits >> 17 & 1 ? -(start + past) : start + past;
  }
}

// Apart, so that the common case needs no stack frame.
static TR_NOINLINE real REAL(lone_outer_point)(tr_numpy_source *source, tr_numpy_curve curve, word bits,
                                               real x) {
  return REAL(outer_point)(&(REAL(supply)){source, NULL, NULL}, curve, bits, x);
}

real REAL(tr_ziggurat)(tr_numpy_source *source, tr_numpy_curve curve) {
  const REAL(ziggurat) *z = &REAL(ziggurats)[curve];
  if (z->places == 0) REAL(build)(curve);
  for (;;) {
    const word bits = BY_WIDTH(tr_numpy_word_u32(source), tr_pcg64_next(&source->pcg));
    const word place = bits >> z->place_shift & (z->places - 1);
    const size_t layer = (bits >> z->layer_shift) % (2 * LAYERS);
    real x = (real)(BY_WIDTH(int32_t, int64_t))place * z->steps[layer];
    if (place < z->inner[layer]) return x;
    x = REAL(lone_outer_point)(source, curve, bits, x);
    if (!isnan(x)) return x;
  }
}

void REAL(tr_ziggurat_fill)(tr_numpy_source *source, tr_numpy_curve curve, real *out, size_t count) {
  const REAL(ziggurat) *z = &REAL(ziggurats)[curve];
  if (z->places == 0) REAL(build)(curve);
  const word layer_shift = z->layer_shift, place_shift = z->place_shift, last_place = z->places - 1;
  word block[TR_LANES];
  for (const real *end = out + count; out < end;) {
    const size_t length = (size_t)(end - out);
    BY_WIDTH(tr_numpy_words_u32(source, block, length), tr_pcg64_fill(&source->pcg, block, length));
    for (const word *next = block, *block_end = block + length; next < block_end;) {
      const word bits = *next++, place = bits >> place_shift & last_place;
      const size_t layer = (bits >> layer_shift) % (2 * LAYERS);
      *out = (real)(BY_WIDTH(int32_t, int64_t))place * z->steps[layer];
      if (__builtin_expect(place >= z->inner[layer], false)) {
        REAL(supply) supply = {source, next, block_end};
        *out = REAL(outer_point)(&supply, curve, bits, *out);
        next = supply.next;
        if (isnan(*out)) continue;
      }
      out++;
    }
  }
}
