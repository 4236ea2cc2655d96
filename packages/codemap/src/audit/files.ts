import { byText } from '../collections.ts';
import { FUNCTIONS } from '../parse/facts.ts';
import { isTest, isTestFile } from '../queries/answer.ts';
import { filesWithin } from '../queries/targets.ts';
import type { Project } from '../store/project.ts';
import type { Site } from '../store/source.ts';
import type { Span, Within } from '../types.ts';
import { type Code, codeOf } from './code.ts';
import type { Spot } from './types.ts';

const SAMPLE =
  /(?:^|\/)(?:__\w+__|fixtures?|test[-_]?(?:data|cases|utils)|e2e|cypress|mocks?|benches)\/|\.(?:stories|story|cy|bench|e2e|test-d)\./;
const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|ico|svg|woff2?|ttf|otf|eot|mp[34]|webm|wav|ogg|pdf|zip|gz|wasm|map|snap)$/i;
const LOCKFILE = /(?:^|\/)(?:[^/]*[.-]lock(?:\.json|\.ya?ml)?|go\.sum|npm-shrinkwrap\.json)$/;
const PROSE = /\.(?:md|markdown|rst|txt|adoc|po|patch|diff|log|csv|jsonl)$/i;
const GENERATED_NAME =
  /[._](?:gen|generated|pb|g|designer)\.\w+$|_pb2\w*\.pyi?$|(?:^|\/)generated\//i;
const GENERATED_MARK = /@generated|do not edit|auto-?generated/i;
const HEADER_LENGTH = 600;

/** A test, or what only tests use. */
export const isTestMaterial = (file: string): boolean => isTestFile(file) || SAMPLE.test(file);

/** Someone may have written in it, unlike an image or a lockfile. */
export const isWritten = (file: string): boolean => !MEDIA.test(file) && !LOCKFILE.test(file);

/** It may name things, but it runs nothing. */
export const isProse = (file: string): boolean => PROSE.test(file);

export const isGenerated = ({ file, text }: Code): boolean =>
  GENERATED_NAME.test(file) || GENERATED_MARK.test(text.slice(0, HEADER_LENGTH));

export const isTooLarge = (project: Project, file: string): boolean =>
  (project.files.get(file)?.bytes ?? 0) > project.maxFileBytes;

export const byPlace = (a: Spot, b: Spot): number => byText(a.file, b.file) || a.line - b.line;

/** Whether a file is within a scope. */
export function scopeOf(project: Project, { path }: Within): (file: string) => boolean {
  if (!path) return () => true;
  const files = new Set(filesWithin(project, path));
  return (file) => files.has(file);
}

export interface Body extends Span {
  site: Site;
  code: Code;
}

/** The bodies of the functions that people wrote, apart from tests, file by file. */
export function* functionBodies(project: Project, files?: readonly string[]): Generator<Body[]> {
  for (const { file, language, sites } of project.sources(files)) {
    if (!language || isTestMaterial(file)) continue;
    const code = codeOf(project, file);
    if (isGenerated(code)) continue;
    yield sites.flatMap((site) => {
      const [, , , , last, , , start, end = last] = site.fact.offsets;
      const isFunction = FUNCTIONS.has(site.fact.kind) && !isTest(file, site);
      return isFunction && start !== undefined ? [{ site, code, start, end }] : [];
    });
  }
}

export const isDotenv = (file: string): boolean =>
  /(?:^|\/)(?:\.env(?:[.-][\w.-]+)?|[\w.-]+\.env(?:\.\w+)?|env\.(?:example|sample|template|dist))$/i.test(
    file,
  ) && !/\.(?:[cm]?[jt]sx?|json|ya?ml|toml|py|md|go|rb|php)$/.test(file);

/** A file to copy and fill in. */
export const isExample = (file: string): boolean =>
  /(?:^|[/._-])(?:example|sample|template|dist|tpl)(?:\.[^/]*)?$/i.test(file);

export const isDockerfile = (file: string): boolean =>
  /(?:^|[/.])(?:docker|container)file(?:[.-][\w.-]+)?$/i.test(file) &&
  !/\.(?:dockerignore|md|[jt]s|py|go|rs|rb|json|ya?ml)$/.test(file);
