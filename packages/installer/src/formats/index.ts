import type { Format } from './format.ts';
import { json } from './json.ts';
import { json5 } from './json5.ts';
import { blocks, whole } from './text.ts';
import { toml } from './toml.ts';

const FORMATS = { json, json5, toml, blocks, whole };

export type FormatName = keyof typeof FORMATS;

export const formatNamed = (name: FormatName = 'json'): Format => FORMATS[name];
