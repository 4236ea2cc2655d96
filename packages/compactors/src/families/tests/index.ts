import type { Compactor } from '../../types.ts';
import { cargoTest } from './cargo-test.ts';
import { jest } from './jest.ts';
import { pytest } from './pytest.ts';
import { vitest } from './vitest.ts';

export const testFamilies: readonly Compactor[] = [vitest, jest, pytest, cargoTest];
