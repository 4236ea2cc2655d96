import { createHmac, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { folders, readText } from '@tf/store';

/** What a running server leaves in a file that only its owner can read. */
export interface ServerRecord {
  pid: number;
  port: number;
  /** The port that it was asked for, which may have been taken. */
  firstPort: number;
  token: string;
  /** Tells one build of tforge from another. */
  build: string;
}

export const HOST = '127.0.0.1';

export const dashboardFolder = (): string => join(folders().data, 'dashboard');
export const recordFile = (): string => join(dashboardFolder(), 'server.json');
export const originOf = (port: number): string => `http://${HOST}:${port}`;

export function readRecord(): ServerRecord | undefined {
  try {
    return JSON.parse(readText(recordFile()) ?? 'null') ?? undefined;
  } catch (error) {
    // A power cut can leave it empty.
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Shows that a server has the token, without giving it away. It holds for one port only. */
export const proofOf = (token: string, port: number, challenge: string): string =>
  createHmac('sha256', token).update(`${port} ${challenge}`).digest('base64url');

export function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
