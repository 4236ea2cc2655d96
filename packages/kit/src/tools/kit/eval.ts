import * as z from 'zod/mini';
import { about, text } from '../../fields.ts';
import { answerOf } from '../../running/answer.ts';
import { timeout } from '../../running/fields.ts';
import { run } from '../../running/run.ts';
import { interpreterOf } from '../../stacks/python.ts';
import { Site } from '../../stacks/site.ts';
import { defineTool } from '../../tool.ts';

const DEFAULT_SECONDS = 60;

/** A module may await, and this lets it `require` as well. */
const WITH_REQUIRE = `data:text/javascript,import{createRequire}from'node:module';globalThis.require=createRequire(process.cwd()+'/')`;

const LAUNCHES = {
  js: (code: string) => ({
    command: [process.execPath, '--import', WITH_REQUIRE, '--input-type=module'],
    input: code,
  }),
  py: (code: string, site: Site) => ({
    command: [interpreterOf(site), '-B', '-u', '-'],
    input: code,
  }),
  // On stdin, the first command that reads would take the rest of the script.
  sh: (code: string) => ({ command: ['bash', '-c', code], input: undefined }),
};

export const tool = defineTool({
  summary: 'Run a throw-away script here, and show only what it prints.',
  input: {
    language: about('js, py or sh', z.enum(['js', 'py', 'sh'])),
    code: text('the script'),
    timeout,
  },
  words: ['language'],
  stdin: 'code',
  async run({ language, code, timeout = DEFAULT_SECONDS }, context) {
    const { cwd } = context;
    const { command, input } = LAUNCHES[language](code, new Site(cwd, context));
    const ran = await run(command, { cwd, input, timeoutSeconds: timeout });
    // What a script prints is what was asked for, so no compactor is to pick from it.
    return answerOf(
      { ...ran, command: '' },
      `${language === 'js' ? 'node' : command[0]} script`,
      context,
    );
  },
});
