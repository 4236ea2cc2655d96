import { useMemo, useState } from 'preact/hooks';
import { setParams, useParam } from '../../address.ts';
import { plural, whole } from '../../format.ts';
import { Empty } from '../../parts/states.tsx';
import { More } from '../../parts/table.tsx';
import { baseOf, type CodeFile, parentOf } from './tree.ts';

const SHOWN = 30;

export const FileButton = ({ file: { id, file }, count }: { file: CodeFile; count?: number }) => (
  <li>
    <button type="button" title={file} onClick={() => setParams({ file: id, line: undefined })}>
      <span class="spread">
        <span class="cut">{baseOf(file)}</span>
        {!!count && <span class="quiet">{whole(count)}</span>}
      </span>
      <span class="cut quiet">{parentOf(file)}</span>
    </button>
  </li>
);

/** The way to every file for those with no pointer. */
export function FileList({ files, found }: { files: CodeFile[]; found: CodeFile[] }) {
  const [search] = useParam('q');
  const [shown, setShown] = useState(SHOWN);
  const importers = useMemo(() => {
    const counts = new Map<CodeFile | undefined, number>();
    for (const index of files.flatMap(({ targets }) => targets))
      counts.set(files[index], (counts.get(files[index]) ?? 0) + 1);
    return counts;
  }, [files]);
  const ranked = found.toSorted((a, b) => (importers.get(b) ?? 0) - (importers.get(a) ?? 0));
  if (ranked.length === 0)
    return <Empty title="No file matches">Try a part of a path, or a language.</Empty>;
  return (
    <>
      <h2>{search ? `${plural(ranked.length, 'file')} found` : 'Most imported'}</h2>
      <ul class="choices">
        {ranked.slice(0, shown).map((file) => (
          <FileButton key={file.id} file={file} count={importers.get(file)} />
        ))}
      </ul>
      <More left={ranked.length - shown} onClick={() => setShown(shown * 4)} />
    </>
  );
}
