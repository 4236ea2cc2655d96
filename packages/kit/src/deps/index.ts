import { dependencies as dotnet } from './dotnet.ts';
import { dependencies as go } from './go.ts';
import { gradle, maven, scala } from './jvm.ts';
import { dependencies as node } from './node.ts';
import * as others from './others.ts';
import { dependencies as python } from './python.ts';
import { dependencies as rust } from './rust.ts';
import type { Dependencies } from './source.ts';

/** By the names of the stacks. */
export const DEPENDENCIES: Partial<Record<string, Dependencies>> = {
  rust,
  go,
  node,
  python,
  dotnet,
  gradle,
  maven,
  scala,
  ...others,
};
