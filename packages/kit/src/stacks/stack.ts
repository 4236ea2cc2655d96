import type { Site } from './site.ts';

/** One command of a project's own, run in its folder. */
export interface Step {
  command: string[];
  env?: Record<string, string>;
  /** What to show in place of the command. Steps that share it are reported as one. */
  label?: string;
  /** The later steps need it to pass. */
  isPreparation?: boolean;
  /** It exits with 0 whatever it finds, and prints only when something is wrong. */
  failsIfItPrints?: boolean;
}

export const step = (...words: (string | false | undefined | readonly string[])[]): Step => ({
  command: words.flatMap((word) => word || []),
});

/** Which tests to run. With no field, all of them. At most one is set. */
export interface Selection {
  /** A part of a test's name. */
  filter?: string;
  /** Files of tests, from the project's folder. */
  files?: string[];
  /** What `failuresIn` gave for the last run. */
  failures?: string[];
}

export interface Facts {
  name?: string;
  /** Versions, tools and frameworks, each in a word or two. */
  traits: string[];
  /** Its own scripts and targets: each one's name, and what it does if that is known. */
  scripts?: Record<string, string>;
  /** What goes before a script's name to run it. */
  runner?: string;
}

/** All that tforge knows of one kind of project. */
export interface Stack {
  name: string;
  /** The name of a file that makes its folder such a project. */
  manifest: RegExp;
  /** Its manifest is also found in other kinds of project, which come first. */
  isFallback?: boolean;
  /** A manifest in a subfolder is a part of the one above, and does not build alone. */
  isNested?: boolean;
  sources: RegExp;
  facts(site: Site): Facts;
  /** Builds and lints. `isFast` keeps only the quickest step that finds errors. */
  check(site: Site, isFast: boolean): Step[];
  /** A runner that cannot select in the given way runs more tests, never fewer. */
  test(site: Site, selection: Selection): Step[];
  /** The failed tests, in a form that `test` can select. */
  failuresIn?(output: string): string[];
  /** Many runners exit with 0 when no test ran. */
  ranNothing?(output: string, command: readonly string[]): boolean;
  format(site: Site, files: string[], isCheck: boolean): Step[];
}

/** The first group of every match, once each. */
export const captures = (text: string, pattern: RegExp): string[] => [
  ...new Set([...text.matchAll(pattern)].flatMap((match) => match.slice(1).find(Boolean) ?? [])),
];

export const capture = (text: string, pattern: RegExp): string | undefined =>
  pattern.exec(text)?.[1];

export const trait = (label: string, value: string | undefined): string[] =>
  value ? [`${label} ${value}`] : [];

/** A file's name without its folder or extension, which in many languages is its class's. */
export const stemOf = (file: string): string => file.replace(/^.*\/|\.\w+$/g, '');
