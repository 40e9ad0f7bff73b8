#include "math/whole_range.h"

#include <math.h>

#include "math/elementary.h"
#include "math/polynomial.h"

enum { LARGE_ANGLE = 100 };

// XLA's tanh, from Eigen: x times a ratio of polynomials in x^2, up to where that reaches 1.
static const float TANH_NUMERATOR_f32[] = {-0x1.3e4b80p-52F, 0x1.c266fcp-43F, -0x1.7a6ffep-34F,
                                           0x1.b80082p-25F,  0x1.f28694p-17F, 0x1.4e1bdap-11F,
                                           0x1.40b3b8p-8F};
static const float TANH_DENOMINATOR_f32[] = {0x1.41a7b0p-20F, 0x1.f12bacp-14F, 0x1.29540ap-9F,
                                             0x1.40b3bap-8F};
static const float TANH_LIMIT_f32 = 0x1.ffec88p+2F;
static const double TANH_NUMERATOR_f64[] = {0x1.f9f82e5d782dfp-76, 0x1.c3c836c04b4c8p-61,
                                            0x1.c3379f905e662p-49, 0x1.29aff6c8edd96p-38,
                                            0x1.525a389dce7c2p-29, 0x1.708819be51cd9p-21,
                                            0x1.8996f4026a7fap-14, 0x1.87f80b957ed00p-8,
                                            0x1.36fba9b450e5ap-3,  1};
static const double TANH_DENOMINATOR_f64[] = {0x1.e8630cf903250p-68, 0x1.0aabca9a5fea0p-54,
                                              0x1.232981aa2bba8p-43, 0x1.ee2f015ea8065p-34,
                                              0x1.81f1947c52304p-25, 0x1.26c82ab46d140p-17,
                                              0x1.b2e7c4d488c04p-11, 0x1.1998830265b50p-5,
                                              0x1.f0d32a2f7dc79p-2,  1};
static const double TANH_LIMIT_f64 = 0x1.1b6d58f246197p+4;

#define TR_TEMPLATE "math/whole_range.inc"
#include "math/each_real.h"
