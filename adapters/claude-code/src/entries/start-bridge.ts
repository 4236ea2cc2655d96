import { join } from 'node:path';
import { requireCached } from '@tf/store/code-cache';

requireCached(join(__dirname, 'engine.cjs'));
