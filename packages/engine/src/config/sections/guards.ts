import { section, toggle } from '../setting.ts';

export const guards = section({
  enabled: toggle('Whether writes that would lose text are stopped.'),
});
