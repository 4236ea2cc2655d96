import { MIN_KEEP_REQUESTS } from '@tf/prune';
import * as z from 'zod/mini';
import { atLeast, inProject, list, section, setting, toggle } from '../setting.ts';

export const prune = section({
  enabled: inProject(toggle('Whether old tool text and old thinking leave the conversation.')),
  keepRequests: inProject(
    setting(
      atLeast(MIN_KEEP_REQUESTS),
      MIN_KEEP_REQUESTS,
      'How many of the latest requests stay whole. The least is 8.',
    ),
  ),
  paybackRequests: setting(
    atLeast(1),
    32,
    'A prune must earn back its cache rewrite within this many requests.',
  ),
  patience: setting(
    z.number().check(z.gte(0)),
    0.5,
    'How long old text is paid for before it is pruned. Zero prunes as soon as it would pay back.',
  ),
  minContextTokens: setting(
    atLeast(0),
    67_000,
    'The least context at which it prunes in the middle of a turn.',
  ),
  pin: inProject(list('Files and folders whose text is never pruned.')),
});
