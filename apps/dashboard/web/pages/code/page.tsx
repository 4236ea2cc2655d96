import { useMemo } from 'preact/hooks';
import { setParams, useParam } from '../../address.ts';
import { useQuery } from '../../api/use-query.ts';
import { ForceView } from '../../charts/force-view.tsx';
import { plural } from '../../format.ts';
import { FolderPicker, matcher, SearchBox, Segments } from '../../parts/controls.tsx';
import { Page } from '../../parts/layout.tsx';
import { Empty, Fault, Loaded } from '../../parts/states.tsx';
import { FileList } from './file-list.tsx';
import { FilePanel } from './file-panel.tsx';
import { type CodeFile, languageKeys, linksOf, treeOf } from './tree.ts';

const EVERY_MS = 5000;
const LINK_COLORS: Record<string, string> = { imports: 'violet', calls: 'orange' };

function Explorer({ files, kind }: { files: CodeFile[]; kind: string }) {
  const [folder] = useParam('folder');
  const [search] = useParam('q');
  const [selected] = useParam('file');
  const calls = useQuery('calls', kind === 'calls' ? { folder } : undefined, EVERY_MS);
  const linked = kind === 'calls' ? calls.data : kind === 'imports' ? files : undefined;
  // Saving a file changes its size and links, which is no reason to lay the graph out again.
  const shape = useMemo(() => files.map(({ id }) => id).join(), [files]);
  const keys = useMemo(() => languageKeys(files), [shape]);
  const graph = useMemo(() => treeOf(files, keys), [keys]);
  const overlay = useMemo(
    () => linked && { links: linksOf(linked), color: LINK_COLORS[kind] ?? '' },
    [linked],
  );
  const found = useMemo(() => {
    const matches = matcher(search);
    return files.filter(({ file, language }) => matches(file, language));
  }, [files, search]);
  const matches = useMemo(() => (search ? new Set(found.map(({ id }) => id)) : undefined), [found]);
  const file = files.find(({ id }) => id === selected);

  function onSelect(id: string | undefined): void {
    const isFolder = id?.endsWith('/');
    setParams({ file: isFolder ? undefined : id, line: undefined, ...(isFolder && { q: id }) });
  }

  return (
    <div class="card explorer span-12">
      <ForceView
        label={`A graph of ${plural(files.length, 'file')}`}
        graph={graph}
        keys={overlay ? [...keys, { name: kind, color: overlay.color, shape: 'line' }] : keys}
        overlay={overlay}
        matches={matches}
        selected={selected}
        onSelect={onSelect}
      />
      <section class="panel" aria-label="Files">
        <Fault message={calls.error} />
        {kind === 'calls' && !calls.data && !calls.error && (
          <p class="quiet" role="status">
            Following the calls…
          </p>
        )}
        {file ? <FilePanel file={file} files={files} /> : <FileList files={files} found={found} />}
      </section>
    </div>
  );
}

export function CodePage() {
  const [folder] = useParam('folder');
  const [kind = 'imports', setKind] = useParam('links');
  const result = useQuery('codeGraph', { folder }, EVERY_MS);
  const files = result.data?.files;
  return (
    <Page
      title="Code graph"
      about={
        files?.length ? `${plural(files.length, 'file')}, each as large as its code.` : undefined
      }
      tools={
        <>
          <SearchBox label="Filter files" />
          <Segments
            label="Links"
            choices={['imports', 'calls', 'none']}
            value={kind}
            onChange={setKind}
          />
          <FolderPicker />
        </>
      }
    >
      <Loaded result={result} doing="Indexing files">
        {(graph) =>
          graph.files.length > 0 ? (
            <Explorer key={folder} files={graph.files} kind={kind} />
          ) : (
            <div class="card span-12">
              <Empty title="No source files here" command="tforge ui">
                {graph.refusal} Choose another project, or in one of them run
              </Empty>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
