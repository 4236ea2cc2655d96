import type { Compactor } from '../../types.ts';
import { buildFamilies } from '../builds/index.ts';
import { bun } from './bun.ts';
import { cargoTest, nextest } from './cargo-test.ts';
import { ctest, googleTest } from './ctest.ts';
import { dart } from './dart.ts';
import { dotnetTest } from './dotnet-test.ts';
import { goTest } from './go-test.ts';
import { gradleTest } from './gradle-test.ts';
import { jest } from './jest.ts';
import { mix } from './mix.ts';
import { mocha } from './mocha.ts';
import { nodeTest, tap } from './node-test.ts';
import { pest, phpunit } from './phpunit.ts';
import { playwright } from './playwright.ts';
import { pytest } from './pytest.ts';
import { rspec } from './rspec.ts';
import { sbt } from './sbt.ts';
import { stacks } from './stacks.ts';
import { surefire } from './surefire.ts';
import { swiftTesting, xctest } from './swift.ts';
import { workspaceTasks } from './tasks.ts';
import { unittest } from './unittest.ts';
import { vitest } from './vitest.ts';
import { zig } from './zig.ts';

/** A runner comes before those whose reports it may hold, and all come before bare stacks. */
const runners: readonly Compactor[] = [
  vitest,
  jest,
  mocha,
  nodeTest,
  tap,
  bun,
  playwright,
  pytest,
  unittest,
  goTest,
  nextest,
  cargoTest,
  dotnetTest,
  surefire,
  gradleTest,
  sbt,
  mix,
  rspec,
  phpunit,
  pest,
  ctest,
  googleTest,
  xctest,
  swiftTesting,
  dart,
  zig,
  ...stacks,
];

export const testFamilies: readonly Compactor[] = [
  workspaceTasks([...buildFamilies, ...runners]),
  ...runners,
];
