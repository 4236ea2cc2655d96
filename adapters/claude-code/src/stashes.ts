import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { filesIn } from '@tf/engine';
import { claudeConfigFolder } from '@tf/transcripts';

export const transcriptFolder = (): string => join(claudeConfigFolder(), 'projects');

export const findStashed = (pattern: string): string[] =>
  filesIn(transcriptFolder(), `*/*/tool-results/${pattern}`);

/** A fork that points to one of these has its own copy, and puts the file back when it resumes. */
export const orphanedFiles = (): string[] =>
  findStashed('tf-*').filter((file) => !existsSync(`${resolve(file, '../..')}.jsonl`));
