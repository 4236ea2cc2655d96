const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;

/** Follows each hunk by its counts, so that no other command's line is taken for a part of it. */
export function readHunks(lines: readonly string[], headerEnd: number) {
  let [end, added, removed, before, after] = [headerEnd, 0, 0, 0, 0];
  for (; end + 1 < lines.length; end++) {
    const line = lines[end + 1] ?? '';
    const mark = line[0];
    if (mark === '\\') continue;
    if (before <= 0 && after <= 0) {
      const hunk = HUNK.exec(line);
      if (!hunk) break;
      [before, after] = [Number(hunk[1] ?? 1), Number(hunk[2] ?? 1)];
      continue;
    }
    if (mark === '+') added++;
    else if (mark === '-') removed++;
    else if (mark !== ' ') break;
    if (mark !== '+') before--;
    if (mark !== '-') after--;
  }
  return { end, added, removed };
}
