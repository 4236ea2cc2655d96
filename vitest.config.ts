import { defineConfig } from 'vitest/config';

const tests = '{.,apps/*,adapters/*,packages/*,bench}/test/**';

export default defineConfig({
  ssr: { resolve: { conditions: ['@tf/source', 'node'] } },
  test: {
    testTimeout: 90_000,
    hookTimeout: 90_000,
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: [`${tests}/*.test.ts`], exclude: ['**/*.full.test.ts'] },
      },
      { extends: true, test: { name: 'full', include: [`${tests}/*.full.test.ts`] } },
    ],
  },
});
