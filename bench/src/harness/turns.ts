import type { Block } from './api.ts';

export const say = (text: string): Block => ({ type: 'text', text });

export const think = (thinking: string): Block => ({
  type: 'thinking',
  thinking,
  signature: 'sig',
});

export const call = (name: string, input: Record<string, unknown>): Block => ({
  type: 'tool_use',
  name,
  input,
});

export const bash = (command: string): Block => call('Bash', { command });

export const read = (file_path: string): Block => call('Read', { file_path });

/** Source-like text of about `bytes` bytes, in which every line is unique and names `tag`. */
export function sourceText(tag: string, bytes: number): string {
  let text = '';
  for (let line = 1; text.length < bytes; line++) {
    text += `export const ${tag}_line${line} = combine(settings.limit, ${line * 7919}, 'entry');\n`;
  }
  return text;
}

/** A script that prints a build log, of which most is progress, and exits with `exitCode`. */
export const noisyScript = (steps: number, exitCode = 0): string => `
  console.log('build started');
  for (let n = 1; n <= ${steps}; n++) console.log('waiting for the worker to report back');
  console.log(${exitCode} ? 'error: the build broke at src/app.ts:12' : 'build finished');
  process.exitCode = ${exitCode};
`;
