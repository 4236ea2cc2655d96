import { linesFrom, textFrom } from './ask.ts';
import type { Dependencies } from './source.ts';

const DIRECT = '{{if not (or .Main .Indirect)}}{{.Path}} {{.Version}}{{end}}';

export const dependencies: Dependencies = {
  list: (site) => linesFrom(site, 'go', 'list', '-m', '-f', DIRECT, 'all'),
  async locate(site, name) {
    // A module may be named by its last part, as it is in code.
    const modules = [...site.text('go.mod').matchAll(/^(?:require +|\s+)(\S+) +v\d/gm)].map(
      ([, path = '']) => path,
    );
    const full = modules.find((path) => path.replace(/\/v\d+$/, '').endsWith(`/${name}`)) ?? name;
    const { Dir, Module } = JSON.parse(await textFrom(site, 'go', 'list', '-e', '-json', full));
    const path =
      Dir ??
      (modules.includes(full)
        ? await textFrom(site, 'go', 'list', '-m', '-f', '{{.Dir}}', full)
        : undefined);
    return path ? { name: full, version: Module?.Version, path } : undefined;
  },
  async why(site, name) {
    return linesFrom(site, 'go', 'mod', 'why', '-m', (await this.locate(site, name))?.name ?? name);
  },
  api: ({ name }, symbol, site) =>
    linesFrom(site, 'go', 'doc', symbol ? [name, symbol] : ['-short', name]),
};
