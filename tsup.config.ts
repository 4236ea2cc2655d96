import { defineConfig } from 'tsup';

/** The build of every library. tsup finds this file by walking up from the package. */
export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node20',
  dts: true,
  clean: true,
});
