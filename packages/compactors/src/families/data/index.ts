import { curl } from './curl.ts';
import { ghApi, json } from './json.ts';

export const dataFamilies = [curl, ghApi, json];
