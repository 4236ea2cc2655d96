import { delimiter } from 'node:path';
import { isRunnable, python as systemPython } from '../running/programs.ts';
import type { Site } from './site.ts';
import { capture, captures, type Stack, step, trait } from './stack.ts';

const SETTINGS = [
  'pyproject.toml',
  'setup.cfg',
  'tox.ini',
  'requirements.txt',
  'requirements-dev.txt',
];
const LOCKFILES = {
  'uv.lock': 'uv',
  'poetry.lock': 'poetry',
  'pdm.lock': 'pdm',
  Pipfile: 'pipenv',
};

/** Parses as Python does, and writes no `__pycache__`. `-I` keeps a project's own `ast.py` out. */
const SYNTAX_CHECK = `import ast,os,sys
bad=0
for top,dirs,names in os.walk("."):
 dirs[:]=[d for d in dirs if d[0]!="." and d!="node_modules" and not os.path.exists(os.path.join(top,d,"pyvenv.cfg"))]
 for path in (os.path.join(top,n) for n in names if n.endswith(".py")):
  try: ast.parse(open(path,"rb").read(),path)
  except SyntaxError as e: bad=1; print(f"{path[2:]}:{e.lineno}:{e.offset}: {e.msg}")
sys.exit(bad)`;

const inEnvironment = (site: Site, name: string): string | undefined =>
  site.nearest(
    ...['.venv', 'venv'].flatMap((env) => [`${env}/bin/${name}`, `${env}/Scripts/${name}.exe`]),
  );

export const interpreterOf = (site: Site): string =>
  inEnvironment(site, 'python') ?? systemPython();

/** These two keep their environment outside the project. */
function toolOf(site: Site, name: string): string[] {
  const own = inEnvironment(site, name);
  if (own) return [own];
  if (site.has('poetry.lock')) return ['poetry', 'run', name];
  return site.has('Pipfile') ? ['pipenv', 'run', name] : [name];
}

const uses = (site: Site, tool: string): boolean =>
  site.nearest(`${tool}.toml`, `.${tool}.toml`, `${tool}.ini`, `.${tool}`, `${tool}config.json`) !==
    undefined || SETTINGS.some((file) => new RegExp(`\\b${tool}\\b`).test(site.text(file)));

export const python: Stack = {
  name: 'python',
  manifest:
    /^(?:pyproject\.toml|setup\.(?:py|cfg)|requirements\.txt|Pipfile|(?:pytest|tox)\.ini|manage\.py)$/,
  sources: /\.pyi?$/,
  facts(site) {
    const manifest = site.text('pyproject.toml');
    const scripts = capture(manifest, /^\[(?:project|tool\.poetry)\.scripts\]\n([^[]*)/m) ?? '';
    return {
      name: capture(manifest, /^name *= *["'](.+?)["']/m),
      traits: [
        ...trait('python', capture(manifest, /^requires-python *= *["'](.+?)["']/m)),
        ...Object.entries(LOCKFILES).flatMap(([file, tool]) => (site.has(file) ? [tool] : [])),
        ...['django', 'flask', 'fastapi'].filter((name) => uses(site, name)),
      ],
      scripts: Object.fromEntries(
        [...scripts.matchAll(/^([\w-]+) *= *["'](.+)["']/gm)].map(([, name, does]) => [name, does]),
      ),
    };
  },
  check(site, isFast) {
    const hasTargets = /^(?:files|packages|modules) *=/m.test(
      site.text('pyproject.toml') + site.text('mypy.ini'),
    );
    const steps = [
      uses(site, 'ruff') &&
        step(toolOf(site, 'ruff'), 'check', '--no-fix', '--output-format=concise'),
      uses(site, 'flake8') && !uses(site, 'ruff') && step(toolOf(site, 'flake8')),
      uses(site, 'mypy') && step(toolOf(site, 'mypy'), !hasTargets && '.'),
      uses(site, 'pyright') && step(toolOf(site, 'pyright')),
    ].flatMap((one) => one || []);
    if (steps.length > 0) return steps.slice(0, isFast ? 1 : undefined);
    const { command } = step(interpreterOf(site), '-I', '-c', SYNTAX_CHECK);
    return [{ command, label: `${interpreterOf(site)} (syntax only, as no linter is set up)` }];
  },
  test(site, { filter, files, failures }) {
    const pytest = toolOf(site, 'pytest');
    const isDjango = site.has('manage.py');
    const named = filter ? ['-k', filter] : undefined;
    const isDeclared = uses(site, 'pytest') || site.has('conftest.py', 'tests/conftest.py');
    if (isDeclared || (!isDjango && isRunnable(pytest[0] ?? '', site.folder))) {
      const { command } = step(
        pytest,
        '-q',
        '--tb=short',
        failures && '--last-failed',
        named,
        files,
      );
      // As `python -m pytest` does, so that the project's code is found, installed or not.
      const path = [process.env.PYTHONPATH, site.folder].filter(Boolean).join(delimiter);
      return [{ command, env: { PYTHONPATH: path } }];
    }
    if (isDjango) return [step(interpreterOf(site), 'manage.py', 'test', '--noinput', named)];
    const isLoose = site.has('tests') && !site.has('tests/__init__.py');
    const scope = files ?? ['discover', ...(isLoose ? ['-s', 'tests'] : [])];
    return [step(interpreterOf(site), '-m', 'unittest', scope, named)];
  },
  failuresIn: (output) => captures(output, /^(?:FAILED|ERROR) ([^\s(]+)/gm),
  ranNothing: (output) =>
    /^Ran 0 tests|^Ran (\d+) tests? in .*\n\nOK \(skipped=\1\)|^(?:=+ )?(?:no tests ran|\d+ (?:deselected|skipped)) in /m.test(
      output,
    ),
  format(site, files, isCheck) {
    if (uses(site, 'black')) return [step(toolOf(site, 'black'), isCheck && '--check', files)];
    return uses(site, 'ruff')
      ? [step(toolOf(site, 'ruff'), 'format', isCheck && '--check', files)]
      : [];
  },
};
