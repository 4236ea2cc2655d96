/** Shares out some room: a small need is met whole, and the large ones get equal parts of the rest. */
export function shareOut(needs: readonly number[], room: number): number[] {
  const shares = [...needs];
  let left = Math.max(0, room);
  const smallestFirst = [...needs.entries()].sort(([, a], [, b]) => a - b);
  for (const [served, [at, need]] of smallestFirst.entries()) {
    const share = Math.min(need, Math.floor(left / (needs.length - served)));
    shares[at] = share;
    left -= share;
  }
  return shares;
}
