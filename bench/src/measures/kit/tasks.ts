export interface Task {
  name: string;
  /** Changes the project first. */
  before?: string;
  /** A command for each call. They are those of a careful agent: searches and ranges, not whole files. */
  plain: string[];
  kit: string[];
  /** What both ways must show. */
  facts: (string | RegExp)[];
}

const RENAMES = [
  { file: 'lib/error.js', old: 'commander.invalidArgument', new: 'commander.badArgument' },
  {
    file: 'lib/command.js',
    old: "err.code === 'commander.invalidArgument'",
    new: "err.code === 'commander.badArgument'",
  },
  { file: 'lib/suggestSimilar.js', old: 'maxDistance = 3', new: 'maxDistance = 4' },
];

export const TASKS: Task[] = [
  {
    name: 'learn how to build and test',
    plain: ['ls -a', 'cat package.json'],
    kit: ['tforge kit proj'],
    facts: ['node --test test/*.js', 'check:lint', '>=20'],
  },
  {
    name: 'review a diff',
    before: `sed -i.bak 's/minSimilarity = 0.4/minSimilarity = 0.5/' lib/suggestSimilar.js && sed -i.bak "s/=== true ? '...' : ''/? '…' : ''/" lib/argument.js && rm lib/*.bak`,
    plain: [
      'git status --short',
      'git diff',
      'sed -n 56,99p lib/suggestSimilar.js',
      'grep -rnE "suggestSimilar|humanReadableArgName" lib',
      'grep -rlE "suggestSimilar|humanReadableArgName" test',
    ],
    kit: ['tforge kit diff'],
    facts: [
      'minSimilarity = 0.5',
      'similarity > minSimilarity',
      "? '…'",
      'suggestSimilar(flag, candidateFlags)',
      'humanReadableArgName(arg))',
      'suggest.test.js',
      'usage.test.js',
    ],
  },
  {
    name: 'debug a failing test',
    before: `sed -i.bak "s/return arg.required ? /return arg.name() ? /" lib/argument.js && rm lib/*.bak`,
    plain: [
      'npm test 2>&1 | grep -A24 -E "^not ok|^ +not ok|failing tests"',
      'sed -n 1,10p test/usage.test.js',
      'grep -rn "function humanReadableArgName" lib',
      'sed -n 140,148p lib/argument.js',
      'git diff',
    ],
    kit: ['tforge kit debug -- npm test'],
    facts: [
      'usage case 0',
      '<file0>',
      "new Argument('[file0]')",
      'const nameOutput',
      /- +return arg.required/,
    ],
  },
  {
    name: "find a dependency's API",
    plain: [
      'grep -E \'"(version|types)"\' node_modules/execa/package.json',
      'grep -rn "function parseCommandString" node_modules/execa/ --include=*.d.ts',
      'tail -25 node_modules/execa/types/methods/command.d.ts',
    ],
    kit: ['tforge kit deps api execa parseCommandString'],
    facts: [
      /9\.\d+\.\d+/,
      'parseCommandString(command: string): string[]',
      'Split a `command` string',
    ],
  },
  {
    name: 'understand a function',
    plain: [
      'grep -rn "unknownOption(" lib',
      'sed -n 2108,2142p lib/command.js',
      'grep -rnE "^function suggestSimilar|^  (error|createHelp|visibleOptions)\\(" lib',
      'grep -rl unknownOption test',
    ],
    kit: ['tforge kit ctx Command.unknownOption'],
    facts: [
      "unknown option '",
      'this.unknownOption(parsed.unknown[0])',
      'function suggestSimilar(word, candidates)',
      'error(message, errorOptions)',
    ],
  },
  {
    name: 'see how a feature is wired',
    plain: [
      'git ls-files | grep -i suggest',
      'grep -rniE "suggest.?similar" . --exclude-dir=node_modules --exclude-dir=.git',
      'ls lib',
    ],
    kit: ['tforge kit analog suggestSimilar'],
    facts: [
      'lib/suggestSimilar.js',
      "require('./suggestSimilar')",
      'suggestSimilar(unknownName',
      'suggest.test.js',
      'option.js',
    ],
  },
  {
    name: 'edit three files and test',
    plain: [
      ...RENAMES.map((edit) => `sed -i.bak "s/${edit.old}/${edit.new}/" ${edit.file}`),
      'npm test 2>&1 | tail -12',
    ],
    kit: [`tforge kit patch --check 'npm test' <<'E'\n${JSON.stringify(RENAMES)}\nE`],
    facts: ['pass 36', 'fail 0'],
  },
  {
    name: 'query an unknown JSON file',
    plain: [
      'wc -c data/issues.json',
      'head -40 data/issues.json',
      `jq -r '.items[] | select(.state=="open") | [.number, .user.login] | @tsv' data/issues.json`,
    ],
    kit: [
      'tforge kit jx data/issues.json',
      `tforge kit jx data/issues.json ".items[?@.state=='open']" --pick number,user.login`,
    ],
    facts: ['1005\tuser5', '1395\tuser4'],
  },
  {
    name: 'sum a CSV file by group',
    plain: [
      'head -5 data/orders.csv',
      `awk -F, 'NR>1 {s[$3]+=$5} END {for (r in s) print r, s[r]}' data/orders.csv`,
    ],
    kit: [
      'tforge kit tab data/orders.csv',
      'tforge kit tab data/orders.csv "select region, sum(amount) from t group by 1"',
    ],
    facts: [/north\s\d{5}/, /east\s\d{5}/],
  },
  {
    name: 'find what fills a log',
    plain: [
      'wc -l data/server.txt',
      'head -10 data/server.txt',
      `cut -d' ' -f2- data/server.txt | sed -E 's/[0-9]+/N/g' | sort | uniq -c | sort -rn | head -15`,
    ],
    kit: ['tforge kit tally data/server.txt --alike'],
    facts: ['5000', /\b10\s+(?:# )?ERROR disk full/, 'ERROR timeout after'],
  },
];
