export { checkFixture } from './check.ts';
export { type Fixture, parseFixture, readFixtures } from './fixtures.ts';
export { brokenPromises } from './promises.ts';
