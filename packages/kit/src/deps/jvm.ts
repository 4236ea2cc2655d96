import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { groupBy } from '@tf/text';
import { gradlew, mvn } from '../stacks/jvm.ts';
import type { Site } from '../stacks/site.ts';
import { captures } from '../stacks/stack.ts';
import { linesFrom } from './ask.ts';
import { type ApiReader, branchesTo, type Dependencies, type Installed } from './source.ts';

const PRINT_CLASSPATH = `allprojects { p -> p.tasks.register('tforgeClasspath') {
  def files = p.configurations.findByName('testRuntimeClasspath') ?: p.files()
  doLast { files.each { println it } }
} }`;
const SCALA_VERSION = /_\d[\d.]*$/;

async function withFile<Result>(
  name: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'tforge-deps-'));
  return work(join(folder, name)).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** `name` is `artifact` or `group:artifact`. Each build tool's cache has the group in a jar's path. */
export function jarNamed(classpath: string[], name: string): Installed | undefined {
  const [group = '', artifact = name] = name.includes(':') ? name.split(/:+/) : [];
  const jars = classpath
    .filter((path) => !group || path.replace(/[\\/]/g, '.').includes(`.${group}.`))
    .map((path) => {
      const [, own = '', version] = /^(.+?)(?:-(\d.*))?\.jar$/.exec(basename(path.trim())) ?? [];
      return { name: own, version, path: path.trim() };
    });
  return (
    jars.find((jar) => [jar.name, jar.name.replace(SCALA_VERSION, '')].includes(artifact)) ??
    jars.find((jar) => jar.name.includes(artifact))
  );
}

/** A jar has no sources, so the JDK's own tools list its classes and their members. */
const api: ApiReader = async ({ name, path }, symbol, site) => {
  const entries = await linesFrom(site, 'jar', 'tf', path);
  const classes = entries.flatMap((entry) =>
    /^(?!META-INF)[^-]+\.class$/.test(entry) && !/\$\d|\/internal\//.test(entry)
      ? entry.slice(0, -'.class'.length).replaceAll('/', '.')
      : [],
  );
  const split = (one: string) =>
    [one.slice(0, Math.max(0, one.lastIndexOf('.'))), one.slice(one.lastIndexOf('.') + 1)] as const;
  if (!symbol) {
    const packages = groupBy(
      classes.filter((one) => !one.includes('$')),
      (one) => split(one)[0],
    );
    return [...packages].map(
      ([group, all]) => `${group}: ${all.map((one) => split(one)[1]).join(', ')}`,
    );
  }
  const named = (wanted: string) =>
    classes.filter((one) => `.${one.replaceAll('$', '.')}`.endsWith(`.${wanted}`));
  const [owner, member] =
    named(symbol).length > 0 ? [symbol, undefined] : split(symbol.replace('#', '.'));
  if (named(owner).length === 0)
    throw new Error(`${name} has no class ${owner || symbol}. Name a class, or Class.method.`);
  const lines = await linesFrom(site, 'javap', '-public', '-cp', path, named(owner));
  return lines
    .filter(
      (line) =>
        !/^(?:Compiled from|\}$)/.test(line) &&
        (!member || !line.startsWith(' ') || line.includes(` ${member}(`)),
    )
    .map((line) => line.replace(/\bjava\.(?:lang|util)\.(?=[A-Z])|public /g, ''));
};

const mavenOutput = (site: Site, goal: string, property: string): Promise<string> =>
  withFile('output.txt', async (file) => {
    await linesFrom(
      site,
      mvn(site),
      '-q',
      `dependency:${goal}`,
      `-D${property}=${file}`,
      '-DappendOutput=true',
    );
    return readFileSync(file, 'utf8');
  });

const mavenTree = async (site: Site) =>
  (await mavenOutput(site, 'tree', 'outputFile')).split(/\r?\n/);
const gradleTree = (site: Site) =>
  linesFrom(site, gradlew(site), '-q', 'dependencies', '--configuration', 'testRuntimeClasspath');
const direct = (tree: string[]): string[] =>
  tree.flatMap((line) => /^[+\\]-+ (.+)/.exec(line)?.[1] ?? []);

export const maven: Dependencies = {
  list: async (site) => direct(await mavenTree(site)),
  locate: async (site, name) =>
    jarNamed(
      (await mavenOutput(site, 'build-classpath', 'mdep.outputFile')).split(delimiter),
      name,
    ),
  why: async (site, name) => branchesTo(await mavenTree(site), name),
  api,
};

export const gradle: Dependencies = {
  list: async (site) => direct(await gradleTree(site)),
  locate: (site, name) =>
    withFile('classpath.gradle', async (script) => {
      writeFileSync(script, PRINT_CLASSPATH);
      return jarNamed(
        await linesFrom(site, gradlew(site), '-q', '--init-script', script, 'tforgeClasspath'),
        name,
      );
    }),
  why: async (site, name) => branchesTo(await gradleTree(site), name),
  api,
};

async function sbtClasspath(site: Site): Promise<string[]> {
  const lines = await linesFrom(site, 'sbt', '-batch', '-error', 'export Test/dependencyClasspath');
  return lines.flatMap((line) => line.split(delimiter));
}

const sbtTree = async (site: Site) =>
  (await linesFrom(site, 'sbt', '-batch', 'dependencyTree')).map((line) =>
    line.replace(/^\[info\] /, ''),
  );

export const scala: Dependencies = {
  list: async (site) =>
    captures(site.text('build.sbt'), /("[\w.-]+" *%+ *"[\w.-]+" *% *[^\s,)]+)/g),
  locate: async (site, name) => jarNamed(await sbtClasspath(site), name),
  why: async (site, name) => branchesTo(await sbtTree(site), name),
  api,
};
