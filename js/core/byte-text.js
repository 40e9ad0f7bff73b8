// The module's bytes as ASCII. Base64 shifts bytes across characters, which hides repeats from gzip and costs
// 40%; here a common byte is one character and a rare byte two, so repeats stay repeats.
const FIRST_CHARACTER = 40;
const CHARACTERS = 87;
const SINGLES = CHARACTERS - 2;

/** @param {Uint8Array} bytes */
export function encodeBytes(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spellings = [...counts.keys()].map((byte) => {
    const rank = byRank.indexOf(byte);
    const rare = rank - SINGLES;
    const digits = rare < 0 ? [rank] : [SINGLES + Math.floor(rare / CHARACTERS), rare % CHARACTERS];
    return String.fromCharCode(...digits.map((digit) => FIRST_CHARACTER + digit));
  });
  return { byRank, text: Array.from(bytes, (byte) => spellings[byte]).join('') };
}

/** @param {string} text @param {number[]} byRank */
export function decodeBytes(text, byRank) {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    let rank = text.charCodeAt(at) - FIRST_CHARACTER;
    if (rank >= SINGLES)
      rank = SINGLES + (rank - SINGLES) * CHARACTERS + text.charCodeAt(++at) - FIRST_CHARACTER;
    bytes[length++] = byRank[rank];
  }
  return bytes.subarray(0, length);
}
