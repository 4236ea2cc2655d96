import { groupBy } from '@tf/text';
import { unique } from '../../collections.ts';
import { answer } from '../../queries/answer.ts';
import { baseOf, folderOf, type Project } from '../../store/project.ts';
import { codeOf } from '../code.ts';
import { withoutTokens } from '../credentials.ts';
import {
  byPlace,
  isDotenv,
  isExample,
  isTestMaterial,
  isTooLarge,
  isWritten,
  scopeOf,
} from '../files.ts';
import type { ConfigAnswer, Problem, Scope } from '../types.ts';
import { type Parsed, parserOf } from './formats.ts';

const STAGE = /(?<=^|[._-])(?:prod(?:uction)?|stag(?:e|ing)|dev(?:elopment)?|qa|uat)(?=$|[._-])/i;
const PRODUCTION = /(?:^|[/._-])prod(?:uction)?(?:$|[/._-])/i;
const LOOPBACK = /(?:^|\/\/|@)(?:localhost|127\.0\.0\.1)(?:[:/]|$)/;
const MAX_NAMED = 12;

interface Settings extends Parsed {
  file: string;
}

/** The parsers recurse, and one such file must not end the audit of the rest. */
function parsedOrTooDeep(parse: () => Parsed): Parsed {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { settings: [], fault: { line: 1, kind: 'nested too deeply to check' } };
  }
}

function inFile({ file, settings, fault }: Settings): Problem[] {
  if (fault) return [{ file, line: fault.line, rule: 'syntax', message: fault.kind }];
  return settings.flatMap(({ key, line, value, repeats }) => {
    const isLive = (PRODUCTION.test(file) || /^prod(?:uction)?\./.test(key)) && !isExample(file);
    const checks = {
      'duplicate-key': repeats && `${key} overrides line ${repeats}`,
      'debug-in-production':
        isLive &&
        /(?:^|[._])debug$/i.test(key) &&
        /^(?:true|1|on|yes)$/i.test(String(value)) &&
        `${key} is on`,
      'local-in-production':
        isLive &&
        !/bind|listen|health|test/i.test(key) &&
        LOOPBACK.test(String(value)) &&
        `${key} points to this machine`,
    };
    return Object.entries(checks).flatMap(([rule, message]) =>
      message ? { file, line, rule, message } : [],
    );
  });
}

const listed = (keys: readonly string[]) =>
  keys.slice(0, MAX_NAMED).join(', ') +
  (keys.length > MAX_NAMED ? ` +${keys.length - MAX_NAMED}` : '');

function lacking(
  file: string,
  keys: ReadonlySet<string>,
  wanted: readonly string[],
  who: string,
): Problem[] {
  const parentOf = (key: string) => key.slice(0, Math.max(0, key.lastIndexOf('.')));
  const absent = new Set(wanted.filter((key) => !keys.has(key) && !/\.\d+(?:\.|$)/.test(key)));
  const outermost = [...absent].filter((key) => !absent.has(parentOf(key)));
  const message = `lacks ${listed(outermost)}, which ${who}`;
  return outermost.length > 0 ? [{ file, line: 1, rule: 'missing-key', message }] : [];
}

const keysOf = ({ settings }: Settings) => settings.map(({ key }) => key);

/** One stage's file against those of the others, where no common file supplies what it leaves out. */
function betweenStages(all: readonly Settings[]): Problem[] {
  const staged = all.filter(
    ({ file, fault }) =>
      !fault && STAGE.test(baseOf(file)) && !/compose|tsconfig|\.github\//.test(file),
  );
  const commonName = (file: string) =>
    baseOf(file)
      .replace(STAGE, '')
      .replace(/[._-](?=\.|$)/, '');
  const groups = groupBy(staged, ({ file }) => `${folderOf(file)}/${commonName(file)}`);
  return [...groups.values()].flatMap((group) =>
    group.flatMap((own) => {
      const [first, ...others] = group
        .filter((one) => one !== own)
        .map((one) => new Set(keysOf(one)));
      const hasCommon = all.some(
        ({ file }) =>
          folderOf(file) === folderOf(own.file) &&
          (baseOf(file) === commonName(own.file) ||
            /^(?:default|base|common)\./.test(baseOf(file))),
      );
      const shared = [...(first ?? [])].filter((key) => others.every((keys) => keys.has(key)));
      return hasCommon
        ? []
        : lacking(own.file, new Set(keysOf(own)), shared, 'the other stages set');
    }),
  );
}

/** An example should list whatever the env files beside it set. */
function againstExamples(project: Project, all: readonly Settings[]): Problem[] {
  const dotenvs = all.filter(({ file }) => isDotenv(file));
  return [...groupBy(dotenvs, ({ file }) => folderOf(file)).values()].flatMap((group) => {
    const examples = group.filter(({ file }) => isExample(file));
    const named = new Set(
      examples.flatMap(({ file }) => project.text(file)?.match(/\w+(?=\s*=)/g) ?? []),
    );
    const set = unique(group.filter(({ file }) => !isExample(file)).flatMap(keysOf));
    return examples
      .slice(0, 1)
      .flatMap(({ file }) => lacking(file, named, set, 'the env files beside it set'));
  });
}

export function audit(project: Project, options: Scope): ConfigAnswer {
  const isWithin = scopeOf(project, options);
  const folders = new Set([...project.files.keys()].filter(isWithin).map(folderOf));
  const all = [...project.files.keys()].flatMap((file): Settings[] => {
    const isChecked =
      folders.has(folderOf(file)) &&
      isWritten(file) &&
      !isTestMaterial(file) &&
      !isTooLarge(project, file);
    const parse = isChecked && parserOf(file);
    return parse ? [{ file, ...parsedOrTooDeep(() => parse(codeOf(project, file))) }] : [];
  });
  const problems = [...all.flatMap(inFile), ...betweenStages(all), ...againstExamples(project, all)]
    .filter(({ file }) => isWithin(file))
    .sort(byPlace);
  return {
    ...answer(project, problems, options, (one) => ({
      ...one,
      message: withoutTokens(one.message),
    })),
    unread: [...project.files.keys()].filter(
      (file) => isWithin(file) && isWritten(file) && parserOf(file) && isTooLarge(project, file),
    ),
    checked: all.filter(({ file }) => isWithin(file)).length,
  };
}
