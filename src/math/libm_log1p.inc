real REAL(tr_libm_log1p)(real x) {
  if (x > -0x1p-29 && x < 0x1p-29) return x - x * x / 2;
  real f = x, k = 0, lost = 0;
  if (x <= -0x1.2bec4p-2 || x >= BY_WIDTH(0x1.a827aep-2, 0x1.a827ap-2)) {
    const real root_two = BY_WIDTH(0x1.6a09eep0F, 0x1.6a09ep0);
    real u = 1 + x;
    lost = (x - (u - 1)) / u;
    while (u < root_two / 2) u *= 2, k--;
    if (u >= root_two) u /= 2, k++;
    f = u - 1;
  }
  const real half_square = f / 2 * f, s = f / (2 + f), rest = s * (half_square + REAL(series)(s * s));
  if (k == 0) return f - (half_square - rest);
  const real ln2_high = BY_WIDTH(0x1.62e3p-1F, TR_FDLIBM_LN2_HIGH),
             ln2_low = BY_WIDTH(0x1.2fefa2p-17F, TR_FDLIBM_LN2_LOW);
  return k * ln2_high - ((half_square - (rest + (k * ln2_low + lost))) - f);
}
