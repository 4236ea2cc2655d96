import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Sandbox } from '../../harness/sandbox.ts';

export const projectsOf = ({ home }: Sandbox): string => join(home, '.claude', 'projects');

export const MB = 1_000_000;

export interface Transcript {
  /** From the `projects` folder. */
  path: string;
  text: string;
}

/** The Claude Code transcripts in the `projects` folders below a folder. */
export function claudeTranscripts(folder: string): Transcript[] {
  const transcripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
    const file = join(folder, name);
    const path = /[\\/]projects[\\/](.+\.jsonl)$/.exec(file)?.[1];
    return path ? { path, text: readFileSync(file, 'latin1') } : [];
  });
  if (transcripts.length === 0) throw new Error(`${folder} holds no Claude Code projects folder.`);
  return transcripts;
}

/** The same rows under other ids, so that no tool takes them for repeats. */
export const renumbered = (text: string, copy: number): string =>
  text.replace(/"(msg|req)_0/g, `"$1_${copy.toString(36)}x`);

function append(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  const fd = openSync(file, 'a');
  writeSync(fd, text, null, 'latin1');
  closeSync(fd);
}

/** Fills a `projects` folder with copies of some transcripts. `place` names each copy's file. */
export function writeHistory(
  projects: string,
  transcripts: readonly Transcript[],
  bytes: number,
  place = (path: string, copy: number) => `${copy}-${path}`,
): void {
  for (let [copy, written] = [0, 0]; written < bytes; copy++) {
    for (const { path, text } of transcripts) {
      if (written >= bytes) break;
      append(join(projects, place(path, copy)), renumbered(text, copy));
      written += text.length;
    }
  }
}
