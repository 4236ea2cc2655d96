export { checkFixture } from './check.ts';
export { checkCompactor, checkRun } from './compactor.ts';
export { type Fixture, parseFixture, readFixtures } from './fixtures.ts';
export { brokenPromises } from './promises.ts';
