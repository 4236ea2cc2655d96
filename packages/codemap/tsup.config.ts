import { rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import library from '../../tsup.config.ts';
import { assetParts } from './build.ts';

rmSync('dist', { recursive: true, force: true });

export default defineConfig([{ ...library, clean: false }, ...assetParts(process.cwd(), 'dist')]);
