import { hasOption, runs } from '../../shared/commands.ts';
import { ALARM } from '../../shared/lines.ts';
import { dropSteps } from '../../shared/stretches.ts';
import type { Compactor } from '../../types.ts';

const builds = runs('docker|podman build|buildx|pull|push', 'docker compose build|up|pull');

/** BuildKit's own steps, then those of the classic builder, then the layers of a pull or a push. */
const ROUTINE =
  /^(?:#\d+ (?:DONE [\d.]+s|\.\.\.|\[(?:\S+ )?(?:internal|auth)\] .*|building with .*|(?:transferring|resolve|extracting|exporting|preparing|unpacking|resolving provenance) .*|sha256:[\da-f]+ .*)| ---> (?:Running in |Removed intermediate container )?[\da-f]{12}|Removing intermediate container .*|[\da-f]{12}: (?:Pulling fs layer|Waiting|Verifying Checksum|Download complete|Pull complete|Already exists|Preparing|Pushed|Layer already exists))$/;
const STEP = /^#(\d+) (?:(DONE)|\d+\.\d+(?: |$))/;

/** Keeps each instruction, all that a failed one printed, and the trouble in the others. */
export const dockerBuild: Compactor = {
  name: 'docker-build',
  command: builds,
  sign: ['[internal] load '],
  select(page, selection) {
    const { lines, segments } = page;
    dropSteps(page, selection, ROUTINE, 'build steps');
    // `--progress=plain` is how one asks to see what the steps print.
    const isAsked = segments.some((segment) => hasOption(segment, /^--progress/));

    // Backwards, since a step's outcome follows what it printed, and a later build reuses numbers.
    const done = new Set<string | undefined>();
    for (let at = lines.length - 1; at >= 0; at--) {
      const line = lines[at] ?? '';
      if (line.startsWith('#0 building ')) done.clear();
      const step = STEP.exec(line);
      if (!step) continue;
      if (step[2]) done.add(step[1]);
      else if (isAsked || !done.has(step[1])) selection.protect(at, at);
      else if (!ALARM.test(line)) selection.drop(at, at, 'output of steps that passed');
    }
  },
};
