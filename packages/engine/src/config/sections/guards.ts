import { atLeast, inProject, section, setting, toggle } from '../setting.ts';

export const guards = section({
  enabled: toggle('Whether any guard runs, those that stop a write from losing text included.'),
  rereads: inProject(toggle('Whether a re-read shows only what changed since the earlier read.')),
  folds: inProject(
    toggle('Whether lockfiles, notebooks, and generated and very large files are folded.'),
  ),
  foldLines: inProject(
    setting(
      atLeast(200),
      2500,
      'A whole read of an ordinary file is folded above this many lines.',
    ),
  ),
  endless: inProject(toggle('Whether a command that would hang is refused, once.')),
});
