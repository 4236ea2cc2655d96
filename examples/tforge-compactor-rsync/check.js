import assert from 'node:assert';
import { checkCompactor, readFixtures } from '@tf/compactors/conformance';
import rsync from './index.js';

const fixtures = readFixtures(new URL('fixtures/', import.meta.url));
assert.deepStrictEqual(checkCompactor(rsync, fixtures), []);
