import { buildLog } from '../../shared/build-log.ts';
import { gnuDiagnostics } from '../../shared/diagnostics.ts';

export const maven = buildLog({
  name: 'maven',
  sign: ['[INFO] BUILD ', '[INFO] Scanning for projects', '[INFO] --- '],
  diagnostics: {
    head: /^\[(?:ERROR|WARNING)\] (\S+\.java:\[\d+,\d+\]) /,
    body: /^(?:\[ERROR\] )? {2,}\S/,
    once: /^\[ERROR\]/,
    warning: /(?!)/,
  },
  step: /^\[INFO\] (?:--- \S.* ---$|Building \S|Scanning for projects|Compiling \d+ source|Copying \d+ resource|skip non existing |Changes detected |Recompiling the module |Nothing to compile|No sources to compile|Using auto detected provider | {2}from \S*pom\.xml$|Deleting \S+$)|^(?:\[INFO\] )?Download(?:ing|ed) from \S+: /,
  outcome: /^\[INFO\] BUILD (?:SUCCESS|FAILURE)$/,
  noise:
    /^\[(?:INFO|ERROR)\] ?$|^\[INFO\] (?:-{9}|Total time: |Finished at: )|^\[ERROR\] (?:-> \[Help \d\]$|\[Help \d\] |To see the full stack trace |Re-run Maven using |For more information about the errors |Please refer to dump files )/,
});

export const gradle = buildLog({
  name: 'gradle',
  sign: ['> Task :', ' actionable task'],
  diagnostics: gnuDiagnostics('java'),
  step: /^> Task :\S+(?: (?:UP-TO-DATE|NO-SOURCE|FROM-CACHE|SKIPPED))?$(?<!:test [A-Z-]+)/,
  outcome: /^BUILD (?:SUCCESSFUL|FAILED) in /,
  noise:
    /^To honour the JVM settings |^Daemon will be stopped |^Starting a Gradle Daemon|^Consider enabling configuration cache |^> (?:Run with --(?:scan|stacktrace|info) |Get more help at )|^\* Try:$|^\d+ actionable tasks?: \d+ executed$/,
});
