import type { Compactor } from '../../types.ts';
import { biome } from './biome.ts';
import { cargo } from './cargo.ts';
import { dotnet } from './dotnet.ts';
import { eslint } from './eslint.ts';
import { go } from './go.ts';
import { gradle, maven } from './jvm.ts';
import { latex } from './latex.ts';
import { native, swift } from './native.ts';
import { flake8, mypy, ruff } from './python.ts';
import { tsc } from './tsc.ts';

export const buildFamilies: readonly Compactor[] = [
  tsc,
  eslint,
  biome,
  ruff,
  flake8,
  mypy,
  cargo,
  go,
  native,
  swift,
  dotnet,
  maven,
  gradle,
  latex,
];
