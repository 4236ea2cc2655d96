import { FUNCTIONS } from '../parse/facts.ts';
import { readJson, readToml, stringsOf, tableOf } from '../resolve/modules/paths.ts';
import { pythonModule } from '../resolve/modules/python.ts';
import { specifiersOf, targetsOf } from '../resolve/modules/specifiers.ts';
import { resolverOf, sitesOf } from '../resolve/resolver.ts';
import { folderOf, type Project } from '../store/project.ts';
import type { Answer, Entry, Limit, Within } from '../types.ts';
import { answer, isTest, lineText, placeOf } from './answer.ts';
import { matchesIn } from './search.ts';
import { filesWithin } from './targets.ts';

const ORDER: readonly Entry['kind'][] = ['bin', 'main', 'export', 'command', 'route'];

/** Lines that declare a way in, as the common frameworks write them. */
const MARKS: readonly [Entry['kind'], RegExp][] = [
  ['main', /^if __name__ == ['"]__main__['"]|^@main\b/gm],
  ['command', /^[ \t]*@[\w.]*\bcommand\(|\.command\(['"`]|&cobra\.Command\{/gm],
  [
    'route',
    new RegExp(
      [
        String.raw`\b(?:app|api|router|routes?|server|mux|fastify|bp|r|e|g|http|\w+(?:Router|_router|_bp))\.(?:get|post|put|patch|delete|all|route|websocket|GET|POST|PUT|PATCH|DELETE|Get|Post|Put|Delete|Handle|HandleFunc|Map(?:Get|Post|Put|Delete))\(\s*['"${'`'}](?:[A-Z]+ )?/`,
        String.raw`^[ \t]*(?:@(?:Get|Post|Put|Patch|Delete|Request)(?:Mapping\b|\()|\[Http(?:Get|Post|Put|Patch|Delete)\b|#\[(?:get|post|put|patch|delete|Route)\()`,
        String.raw`^[ \t]*(?:Route::\w+\(|(?:re_)?path\(r?['"][^'"]*['"],|(?:get|post|put|patch|delete) ['"]/|\.route\("/)`,
      ].join('|'),
      'gm',
    ),
  ],
];

function fromPackageJson(project: Project, manifest: string): Entry[] {
  const json = readJson(project, manifest);
  const keys = [
    ['bin', 'bin'],
    ['main', 'export'],
    ['exports', 'export'],
  ] as const;
  return keys.flatMap(([key, kind]) =>
    targetsOf(json[key]).flatMap((target) => {
      const file = project.derive(specifiersOf).inPackage(folderOf(manifest), target);
      return file && project.source(file)
        ? [{ ...placeOf(file, 1, undefined), kind, text: `${manifest}: ${key}` }]
        : [];
    }),
  );
}

function fromPyproject(project: Project, manifest: string): Entry[] {
  const toml = readToml(project, manifest);
  const scripts = {
    ...tableOf(tableOf(toml.project).scripts),
    ...tableOf(tableOf(tableOf(toml.tool).poetry).scripts),
  };
  const resolver = project.derive(resolverOf);
  return Object.entries(scripts).flatMap(([script, target]) => {
    const [module = '', name = ''] = stringsOf(target)[0]?.split(':') ?? [];
    const sites = sitesOf(resolver.members(pythonModule(project, manifest, module), name));
    return sites.map(
      (site): Entry => ({
        ...placeOf(site.source.file, site.fact.lines[1], site),
        kind: 'bin',
        text: `${manifest}: ${script}`,
      }),
    );
  });
}

function mainFunctions(project: Project): Entry[] {
  return ['main', 'Main'].flatMap((name) =>
    project
      .sourcesWith('defined', name)
      .flatMap((source) => source.sitesNamed(name))
      .filter(
        (site) =>
          FUNCTIONS.has(site.fact.kind) && !site.fact.isLocal && !isTest(site.source.file, site),
      )
      .map(
        (site): Entry => ({
          ...placeOf(site.source.file, site.fact.lines[1], site),
          kind: 'main',
          text: site.fact.signature,
        }),
      ),
  );
}

function marked(project: Project): Entry[] {
  return project.sources().flatMap((source) => {
    const { file, language } = source;
    const text = (language && !isTest(file, undefined) && project.text(file)) || '';
    return MARKS.flatMap(([kind, mark]) =>
      matchesIn(text, mark).flatMap((offset) => {
        const line = project.lines(file).lineAt(offset);
        const written = lineText(project, file, line);
        const isComment = /^(?:\/\/|\*|# )/.test(written);
        return isComment
          ? []
          : [{ ...placeOf(file, line, source.siteAt(line)), kind, text: written }];
      }),
    );
  });
}

function allEntries(project: Project): Entry[] {
  const manifests = (name: string) =>
    project.filesNamed(name).filter((file) => !isTest(file, undefined));
  const found = [
    ...manifests('package.json').flatMap((file) => fromPackageJson(project, file)),
    ...manifests('pyproject.toml').flatMap((file) => fromPyproject(project, file)),
    ...mainFunctions(project),
    ...marked(project),
  ];
  const distinct = new Map(
    found.map((entry) => [`${entry.kind} ${entry.file} ${entry.line}`, entry]),
  );
  return [...distinct.values()].sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

export function entries(project: Project, options: Limit & Within): Answer<Entry> {
  const within = new Set(filesWithin(project, options.path));
  const found = project.derive(allEntries).filter(({ file }) => within.has(file));
  return answer(project, found, options, (entry) => ({ ...entry }));
}
