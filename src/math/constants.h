// Numbers that several recipes share.
#pragma once

#define TR_PI 3.141592653589793
#define TR_SQRT_TWO 1.4142135623730951
#define TR_LOG_SQRT_TWO_PI 0.9189385332046727

// Adding this rounds a double to an integer, and leaves that integer in the low bits.
#define TR_ROUNDER 0x1.8p52

// log 2 as fdlibm splits it. The first part's product with an exponent is exact.
#define TR_FDLIBM_LN2_HIGH 0x1.62e42feep-1
#define TR_FDLIBM_LN2_LOW 0x1.a39ef35793c76p-33
