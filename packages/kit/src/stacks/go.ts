import { posix } from 'node:path';
import { capture, captures, type Stack, step, trait } from './stack.ts';

export const go: Stack = {
  name: 'go',
  manifest: /^go\.mod$/,
  sources: /\.go$/,
  facts: (site) => ({
    name: capture(site.text('go.mod'), /^module +(\S+)/m),
    traits: trait('go', capture(site.text('go.mod'), /^go +(\S+)/m)),
    scripts: site.has('main.go') ? { 'go run .': '' } : undefined,
  }),
  // Vet compiles everything, the tests too, and leaves no binary in the project.
  check: (site, isFast) => [
    step('go', 'vet', './...'),
    ...(!isFast && site.find(/^\.golangci\./) ? [step('golangci-lint', 'run')] : []),
  ],
  test(_, { filter, files, failures }) {
    const names = failures ? `^(${failures.join('|')})$` : filter;
    const packages = files
      ? [...new Set(files.map((file) => `./${posix.dirname(file)}`))]
      : './...';
    return [step('go', 'test', names && `-run=${names}`, packages)];
  },
  // A package that did not build or that panicked has failures with no name.
  failuresIn: (output) =>
    /\[(?:build|setup) failed\]|^panic:/m.test(output)
      ? []
      : captures(output, /^--- FAIL: (\w+)/gm),
  ranNothing: (output) => !/^ok\s(?!.*\[no tests to run\])/m.test(output),
  format: (_, files, isCheck) => [
    { ...step('gofmt', '-l', !isCheck && '-w', files), failsIfItPrints: isCheck },
  ],
};
