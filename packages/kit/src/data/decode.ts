const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

const markedEncoding = (bytes: Buffer): string => MARKS[bytes.toString('hex', 0, 2)] ?? 'utf-8';

/** For logs and manifests, where a stray byte changes no answer. */
export const decodeLoosely = (bytes: Buffer): string =>
  new TextDecoder(markedEncoding(bytes)).decode(bytes);

export function decode(bytes: Buffer, name: string, encoding = markedEncoding(bytes)): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch (cause) {
    const hint = 'Name its encoding, as in --encoding windows-1252.';
    throw new Error(`${name} is not ${encoding.toUpperCase()} text. ${hint}`, { cause });
  }
  if (text.includes('\0'))
    throw new Error(
      `${name} has NUL bytes, so it is binary, or UTF-16 that needs --encoding utf-16le.`,
    );
  return text;
}
