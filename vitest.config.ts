import { defineConfig } from 'vitest/config';

const tests = '**/test/**';

export default defineConfig({
  ssr: { resolve: { conditions: ['@tf/source', 'node'] } },
  test: {
    testTimeout: 90_000,
    // Most tests wait on a client of their own.
    maxWorkers: '100%',
    hookTimeout: 90_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: [`${tests}/*.test.ts`],
          exclude: ['**/node_modules/**', '**/*.full.test.ts'],
        },
      },
      { extends: true, test: { name: 'full', include: [`${tests}/*.full.test.ts`] } },
    ],
  },
});
