import type { Exchange } from '../../harness/session-log.ts';

const VOCABULARY = 30_000;
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((first) =>
  [...'aeiou'].map((vowel) => first + vowel),
);

/** The same numbers in [0, 1) on every run. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Text whose words are as unevenly common as those of a language. */
export function madeUp(random: () => number) {
  const word = () =>
    [
      ...Math.floor(VOCABULARY ** random())
        .toString(SYLLABLES.length / 2)
        .padStart(2, '0'),
    ]
      .map((digit) => SYLLABLES[Number.parseInt(digit, 36) * 2])
      .join('');
  const words = (count: number) => Array.from({ length: count }, word).join(' ');
  const turn = (cwd: string, outputChars = 0): Exchange => ({
    ask: words(40),
    calls: [
      { tool: 'Edit', input: { file_path: `${cwd}/src/${word()}/${word()}.ts` } },
      {
        tool: 'Bash',
        input: { command: `npm test ${word()}` },
        result: 'ok 1\n'.repeat(outputChars / 5),
      },
      {
        tool: 'Bash',
        input: { command: 'git commit -am x' },
        result: `[main 1a2b3c4] ${words(6)}`,
      },
    ],
    reply: `${words(20)}.\n`.repeat(2) + words(60),
  });
  return { words, turn };
}
