import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The build of every library. tsup finds this file by walking up from the package. */
export default defineConfig({
  entry: Object.values<Record<string, string>>(exports).flatMap(
    (paths) => paths['@tf/source'] ?? [],
  ),
  format: 'esm',
  target: 'node20',
  clean: true,
});
