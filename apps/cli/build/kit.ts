import { readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Options } from 'tsup';
import { bundle } from '../../../tsup.bundle.ts';

const HEAVY = resolve('../../packages/kit/src/heavy');

export function kitParts(runtime: string): Options[] {
  const entries = readdirSync(HEAVY).map((file) => [basename(file, '.ts'), join(HEAVY, file)]);
  return [{ ...bundle(Object.fromEntries(entries), join(runtime, 'heavy')), shims: true }];
}
