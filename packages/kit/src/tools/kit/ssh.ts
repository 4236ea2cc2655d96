import { optionalText, optionalTexts, text, texts } from '../../fields.ts';
import { answerOf } from '../../running/answer.ts';
import { timeout } from '../../running/fields.ts';
import { run } from '../../running/run.ts';
import { defineTool } from '../../tool.ts';

const DEFAULT_SECONDS = 60;
const SSH_ITSELF_FAILED = 255;

/** The first value given for an option is the one that holds, so none of these can be undone. */
const UNATTENDED = [
  'BatchMode=yes',
  'RequestTTY=no',
  'ConnectTimeout=10',
  'ServerAliveInterval=10',
  'LogLevel=ERROR',
];

export const tool = defineTool({
  summary: 'Run one command over SSH. It never prompts, and its time and output are bounded.',
  input: {
    host: text('[user@]host, or a name from your SSH config'),
    command: texts('what to run there, after --'),
    config: optionalText('an SSH config file to use'),
    option: optionalTexts("one of ssh's -o options, such as Port=2222"),
    timeout,
  },
  words: ['host', 'command'],
  async run({ host, command, config, option = [], timeout = DEFAULT_SECONDS }, context) {
    if (/^-|\s/.test(host)) throw new Error(`"${host}" is not a host.`);
    const options = [...UNATTENDED, ...option].flatMap((one) => ['-o', one]);
    const remote = command.join(' ');
    const words = [
      'ssh',
      '-n',
      '-T',
      ...(config ? ['-F', config] : []),
      ...options,
      '--',
      host,
      remote,
    ];
    const ran = await run(words, { cwd: context.cwd, timeoutSeconds: timeout });
    const answer = await answerOf({ ...ran, command: remote }, `ssh ${host}`, context);
    const needsPerson =
      ran.exitCode === SSH_ITSELF_FAILED &&
      /Permission denied|Host key verification/.test(ran.output);
    const hint =
      'Nothing can be typed here: the user must first trust this host and set up a key for it.';
    return { ...answer, lines: [...answer.lines, ...(needsPerson ? [hint] : [])] };
  },
});
