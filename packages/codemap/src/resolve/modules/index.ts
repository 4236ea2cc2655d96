import type { ModuleSystem } from '../../languages/language.ts';
import type { Source } from '../../store/source.ts';
import type { Modules } from '../values.ts';
import { go } from './go.ts';
import { includes } from './includes.ts';
import { javascript } from './javascript.ts';
import { namespaces } from './namespaces.ts';
import { python } from './python.ts';
import { rust } from './rust.ts';

const SYSTEMS: Record<ModuleSystem, Modules> = {
  javascript,
  python,
  go,
  rust,
  namespaces,
  includes,
};

export const modulesOf = ({ language }: Source): Modules | undefined =>
  language && SYSTEMS[language.modules];
