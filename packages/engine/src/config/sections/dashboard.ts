import * as z from 'zod/mini';
import { atLeast, section, setting, toggle } from '../setting.ts';

export const dashboard = section({
  autoStart: toggle('Whether a Claude Code session starts the [dashboard](dashboard.md).', false),
  port: setting(atLeast(1).check(z.lte(65_535)), 7878, 'The first port that the dashboard tries.'),
  idleHours: setting(
    z.number().check(z.gte(0)),
    12,
    'How long the dashboard runs on when no page asks it anything. Zero is for ever.',
  ),
});
