import type { Options } from 'tsup';
import { bundle } from '../../../tsup.bundle.ts';

export const hostParts = (runtime: string): Options[] => [
  { ...bundle({ hosts: 'src/hosts/runtime.ts' }, runtime), shims: true },
  bundle({ 'hosts-hook': 'src/hosts/hook.ts', 'hosts-filter': 'src/hosts/filter.ts' }, runtime),
];
