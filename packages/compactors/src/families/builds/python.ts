import { buildLog } from '../../shared/build-log.ts';
import { gnuDiagnostics } from '../../shared/diagnostics.ts';

export const ruff = buildLog({
  name: 'ruff',
  sign: /--> \S+\.(?:pyi?|ipynb):/,
  diagnostics: {
    title: /^(?:[A-Z]+\d+ |[a-z-]+: )/,
    head: /^ +--> (\S+\.(?:pyi?|ipynb):.*)$/,
    body: /^ *(?:\d+ +)?[|+-](?: |$)|^(?:help|note|info): /,
    source: /^ *(?:\d+ +[|+-]|- )/,
    needsSource: true,
    warning: /^warning/,
    tidy: (line) => (/^ +\|$/.test(line) ? '' : line),
  },
});

/** One line each, as flake8, pylint and older or concise ruff write them. */
export const flake8 = buildLog({
  name: 'flake8',
  sign: /\.pyi?:\d+:\d+: [A-Z]+\d/,
  diagnostics: {
    head: /^([^\s:]+\.pyi?:\d+:\d+): [A-Z]+\d/,
    body: /^ *(?:\d+ +)?[|=](?: |$)/,
    source: /^ *(?:\d+ +)?\|/,
    warning: /^: [WCR]\d/,
  },
});

export const mypy = buildLog({
  name: 'mypy',
  sign: /\.pyi?:\d+(?::\d+)?: error: /,
  diagnostics: {
    ...gnuDiagnostics('pyi?'),
    // With `--pretty`, a long message wraps and its code comes lines later. That one stays as it is.
    head: /^([^\s:][^:]*\.pyi?:\d+(?::\d+)?): error: .* \[[a-z-]+\]$/,
  },
});
