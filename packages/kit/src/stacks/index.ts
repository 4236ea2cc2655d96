import { dotnet } from './dotnet.ts';
import { go } from './go.ts';
import { gradle, maven, sbt } from './jvm.ts';
import { cmake, make, meson, swift, zig } from './native.ts';
import { node } from './node.ts';
import { dart, elixir, latex, luau } from './others.ts';
import { python } from './python.ts';
import { rust } from './rust.ts';
import { php, ruby } from './scripting.ts';
import type { Stack } from './stack.ts';

/** Of two with the same `sources` in one folder, the earlier is used. */
export const STACKS: readonly Stack[] = [
  rust,
  go,
  node,
  python,
  dotnet,
  gradle,
  maven,
  cmake,
  meson,
  php,
  ruby,
  swift,
  dart,
  elixir,
  zig,
  sbt,
  luau,
  latex,
  make,
];
