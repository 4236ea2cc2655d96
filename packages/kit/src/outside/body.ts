import type { IncomingMessage } from 'node:http';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { decodeLoosely } from '../data/decode.ts';

const MAX_BYTES = 32 * 2 ** 20;
const UNPACKERS: Partial<Record<string, typeof unzipSync>> = {
  gzip: unzipSync,
  deflate: unzipSync,
  br: brotliDecompressSync,
};
const NOT_TEXT = /^(?:image\/(?!svg)|audio|video|font)|pdf|zip/;

export async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`its body is over ${MAX_BYTES >> 20} MB`);
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  const unpack = UNPACKERS[response.headers['content-encoding'] ?? ''];
  return unpack && size > 0 ? unpack(body, { maxOutputLength: MAX_BYTES }) : body;
}

function decoded(body: Buffer, charset: string | undefined): string {
  try {
    return charset ? new TextDecoder(charset).decode(body) : decodeLoosely(body);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // Servers name encodings that do not exist, such as `binary`.
    return decodeLoosely(body);
  }
}

/** Undefined if the body is not text. */
export function textOf(body: Buffer, type: string): string | undefined {
  if (NOT_TEXT.test(type)) return undefined;
  const opening = type.includes('html') ? body.toString('latin1', 0, 1024) : '';
  const text = decoded(body, /charset=["']?([\w-]+)/i.exec(`${type} ${opening}`)?.[1]);
  return text.slice(0, 8192).includes('\0') ? undefined : text;
}
