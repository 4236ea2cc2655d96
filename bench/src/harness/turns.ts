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

/** A script for Codex's code mode, in which each tool is a method of `tools`. */
export const codeMode = (script: string): Block => call('exec', { input: script });

/** Each host's own call that writes a whole file. Codex ends the text with a newline. */
export const writeCall = {
  'claude-code': (file_path: string, content: string) => call('Write', { file_path, content }),
  gemini: (file_path: string, content: string) => call('write_file', { file_path, content }),
  codex(path: string, content: string) {
    const added = content.replace(/\n$/, '').replace(/^/gm, '+');
    const patch = `*** Begin Patch\n*** Add File: ${path}\n${added}\n*** End Patch\n`;
    return codeMode(`text(await tools.apply_patch(${JSON.stringify(patch)}))`);
  },
};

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
