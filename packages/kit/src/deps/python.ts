import { interpreterOf } from '../stacks/python.ts';
import type { Site } from '../stacks/site.ts';
import { fromSources } from './api.ts';
import { textFrom } from './ask.ts';
import type { Dependencies } from './source.ts';

/** Reads what is installed, and imports none of it. With `-c` the project's folder comes first on the path. */
const SURVEY = `import sys
sys.path=[p for p in sys.path if p]
import json
from importlib import metadata,util
def tops(d):
 named=(d.read_text("top_level.txt") or "").split()
 return named or sorted({f.parts[0].removesuffix(".py") for f in d.files or [] if f.suffix==".py" and f.parts[0]!=".."})
def place(name):
 s=util.find_spec(name) if name.isidentifier() else None
 return s and (list(s.submodule_search_locations or [0])[0] or (s.has_location and s.origin))
plain=lambda n:n.lower().replace("-","_").replace(".","_")
wanted=sys.argv[1]
every=[d for d in metadata.distributions() if d.metadata["Name"]]
own=wanted and (next((d for d in every if plain(d.metadata["Name"])==plain(wanted)),None) or next((d for d in every if wanted in tops(d)),None))
names=sorted(tops(own),key=lambda n:(n!=plain(wanted),n[0]=="_")) if own else [wanted]
print(json.dumps({"all":[{"name":d.metadata["Name"],"version":d.version,"requires":d.requires or []} for d in every],"version":own.version if own else None,"paths":[p for p in map(place,names) if p]}))`;

interface Survey {
  all: { name: string; version: string; requires: string[] }[];
  version: string | null;
  paths: string[];
}

const survey = async (site: Site, name = ''): Promise<Survey> =>
  JSON.parse(await textFrom(site, interpreterOf(site), '-B', '-c', SURVEY, name));

/** A requirement's name, as the index compares them. */
const keyOf = (requirement: string): string =>
  (/^[\w.-]+/.exec(requirement.trim())?.[0] ?? '').toLowerCase().replace(/[_.]/g, '-');

async function declared(site: Site): Promise<string[]> {
  const { parse } = await import('smol-toml');
  const manifest = parse(site.text('pyproject.toml')) as {
    project?: { dependencies?: string[]; 'optional-dependencies'?: Record<string, string[]> };
    'dependency-groups'?: Record<string, unknown[]>;
    tool?: { poetry?: { dependencies?: object } };
  };
  const requirements = [
    ...(manifest.project?.dependencies ?? []),
    ...Object.values({
      ...manifest.project?.['optional-dependencies'],
      ...manifest['dependency-groups'],
    }).flat(),
    ...Object.keys(manifest.tool?.poetry?.dependencies ?? {}).filter((name) => name !== 'python'),
    ...site.names
      .filter((name) => /^requirements.*\.txt$/.test(name))
      .flatMap((name) => site.text(name).split('\n')),
  ];
  return [
    ...new Set(
      requirements.flatMap((one) =>
        typeof one === 'string' && /^\w(?!\S*:\/\/)/.test(one) ? keyOf(one) : [],
      ),
    ),
  ];
}

export const dependencies: Dependencies = {
  async list(site) {
    const { all } = await survey(site);
    return (await declared(site)).map(
      (key) => `${key} ${all.find(({ name }) => keyOf(name) === key)?.version ?? 'NOT INSTALLED'}`,
    );
  },
  async locate(site, name) {
    const {
      version,
      paths: [path],
    } = await survey(site, name);
    return path ? { name, version: version ?? undefined, path } : undefined;
  },
  async why(site, wanted) {
    const [{ all }, direct] = [await survey(site), await declared(site)];
    const isNeeded = (one: string) => keyOf(one) === keyOf(wanted) && !/\bextra *==/.test(one);
    return [
      ...(direct.includes(keyOf(wanted)) ? ['The project declares it.'] : []),
      ...all.flatMap(({ name, version, requires }) =>
        requires
          .filter(isNeeded)
          .map(
            (one) =>
              `${name} ${version}${direct.includes(keyOf(name)) ? ', which the project declares,' : ''} needs ${one}`,
          ),
      ),
    ];
  },
  api: fromSources('**/*.py', '**/*.pyi'),
};
