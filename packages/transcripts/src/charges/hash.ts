/** A 53-bit hash, which fits a number: among a million ids, one run in 18,000 has a collision. */
export function hashOf(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x2f0b4a87;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0x85ebca77);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
