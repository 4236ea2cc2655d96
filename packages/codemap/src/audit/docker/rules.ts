import { words } from '../../collections.ts';
import { isSecretName, isStandIn } from '../credentials.ts';
import { type Instruction, operandsOf, pairsOf } from './instructions.ts';
import { inherited, rootImageOf, type Stage } from './stages.ts';

export interface Build {
  instructions: readonly Instruction[];
  stages: readonly Stage[];
  hasIgnoreFile: boolean;
}

type Rule = (build: Build) => { line: number; message: string }[];

const KEYWORDS = words(`ADD ARG CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL MAINTAINER
  ONBUILD RUN SHELL STOPSIGNAL USER VOLUME WORKDIR`);
const RISKY_PORTS: Record<string, string> = {
  22: 'SSH',
  23: 'telnet',
  2345: "Go's debugger",
  2375: 'the Docker daemon',
  5005: "the JVM's debugger",
  5678: "Python's debugger",
  9229: "Node's debugger",
};
const INSTALLS =
  /\b(?:(?:npm|pnpm|bun|yarn) (?:ci|install)(?! +(?:-g|--global))|pip3? install\b[^&;]* -r|bundle install|go mod download|composer install|poetry install)\b/;

const copiesAll = (one: Instruction) =>
  /^(?:COPY|ADD)$/.test(one.keyword) &&
  !one.rest.includes('--from') &&
  /^\.\/?$/.test(operandsOf(one)[0] ?? '');

/** A rule that looks at one instruction at a time. */
const each =
  (
    keyword: RegExp,
    check: (instruction: Instruction, build: Build) => string | string[] | false,
  ): Rule =>
  (build) =>
    build.instructions
      .filter((one) => keyword.test(one.keyword))
      .flatMap((one) =>
        [check(one, build) || []].flat().map((message) => ({ line: one.line, message })),
      );

export const RULES: Record<string, Rule> = {
  syntax: ({ instructions, stages }) => [
    ...(stages.length === 0 ? [{ line: 1, message: 'there is no FROM' }] : []),
    ...instructions
      .filter(({ keyword }) => !KEYWORDS.has(keyword))
      .map(({ line }) => ({
        line,
        message: 'not an instruction: is a line continuation missing?',
      })),
  ],
  'unpinned-image': ({ stages }) =>
    stages
      .filter(
        ({ base, image }) =>
          !base && !/^scratch$|[$@]/.test(image) && /(?::latest|(?:^|\/)[^:/]+)$/.test(image),
      )
      .map(({ line, image }) => ({
        line,
        message: `${image} changes between builds: name a version`,
      })),
  'root-user': ({ stages }) => {
    const last = stages.at(-1);
    const user = inherited(last, 'USER').at(-1);
    if (user)
      return /^(?:root|0)(?::|$)/.test(user.rest)
        ? [{ line: user.line, message: 'it runs as root' }]
        : [];
    return !last || /nonroot|unprivileged|rootless/.test(rootImageOf(last))
      ? []
      : [
          {
            line: last.line,
            message: 'no USER, so it runs as root unless the base image sets one',
          },
        ];
  },
  secret: each(/^(?:ENV|ARG)$/, (one) =>
    pairsOf(one)
      .filter(([name, value]) => isSecretName(name) && (one.keyword === 'ARG' || !isStandIn(value)))
      .map(([name]) => `${name} can be read from the image or its history: use a secret mount`),
  ),
  'risky-port': each(/^EXPOSE$/, (one) =>
    operandsOf(one).flatMap((port) => {
      const service = RISKY_PORTS[Number.parseInt(port, 10)];
      return service ? `port ${port} is that of ${service}` : [];
    }),
  ),
  'unchecked-download': each(
    /^(?:RUN|ADD)$/,
    ({ keyword, rest }) =>
      (keyword === 'ADD'
        ? /\bhttps?:\/\//.test(rest) && !/--checksum|\.git\b/.test(rest)
        : /\b(?:curl|wget)\b[^|;&]*\|\s*(?:sudo\s+(?:-\w+\s+)*)?(?:ba|z)?sh\b/.test(rest)) &&
      'it takes a download with no checksum',
  ),
  'stale-package-list': each(
    /^RUN$/,
    ({ rest }) =>
      /\bapt(?:-get)? [^;&]*\bupdate\b/.test(rest) &&
      !/\b(?:install|upgrade)\b/.test(rest) &&
      'apt update is cached apart from the install: join them',
  ),
  'no-ignore-file': each(
    /^(?:COPY|ADD)$/,
    (one, { hasIgnoreFile }) =>
      copiesAll(one) && !hasIgnoreFile && 'with no .dockerignore, this copies .git and any .env',
  ),
  'lost-cache': ({ stages }) =>
    stages.flatMap(({ instructions }) => {
      const at = instructions.findIndex(
        ({ keyword, rest }) => keyword === 'RUN' && INSTALLS.test(rest),
      );
      const copy = instructions.slice(0, Math.max(0, at)).find(copiesAll);
      return copy
        ? [
            {
              line: copy.line,
              message: 'every edit installs the dependencies again: copy the manifest first',
            },
          ]
        : [];
    }),
  overridden: ({ stages }) =>
    stages.flatMap(({ instructions }) =>
      ['CMD', 'ENTRYPOINT', 'HEALTHCHECK'].flatMap((keyword) =>
        instructions
          .filter((one) => one.keyword === keyword)
          .slice(0, -1)
          .map(({ line }) => ({ line, message: `a later ${keyword} replaces this one` })),
      ),
    ),
};
