import { setParams, useParam } from '../../address.ts';
import type { OutputOf } from '../../api/request.ts';
import { useQuery } from '../../api/use-query.ts';
import { plural, whole } from '../../format.ts';
import { IconButton } from '../../parts/icon.tsx';
import { Loaded } from '../../parts/states.tsx';
import { FileButton } from './file-list.tsx';
import { baseOf, type CodeFile } from './tree.ts';

const EVERY_MS = 10_000;
const MAX_SYMBOLS = 500;
const MAX_FILES = 100;

const Places = ({ title, total, places }: { title: string } & OutputOf<'symbol'>['callers']) => (
  <>
    <h4>
      {title} <span class="quiet">{whole(total)}</span>
    </h4>
    <ul class="choices" aria-label={title}>
      {places.map(({ id, file, line, name }, index) => (
        <li key={index}>
          <button
            type="button"
            title={`${file}:${line}`}
            onClick={() => setParams({ file: id, line: String(line) })}
          >
            <code class="cut">{name}</code>
            <span class="cut quiet">
              {baseOf(file)}:{line}
            </span>
          </button>
        </li>
      ))}
    </ul>
  </>
);

function Calls({ file, line }: { file: string; line: number }) {
  const [folder] = useParam('folder');
  return (
    <div class="calls">
      <Loaded
        result={useQuery('symbol', { folder, file, line: String(line) }, EVERY_MS)}
        doing="Following calls"
      >
        {({ callers, callees }) => (
          <>
            <Places title="Callers" {...callers} />
            <Places title="Callees" {...callees} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Outline({ file, symbols }: { file: string; symbols: OutputOf<'outline'>['symbols'] }) {
  const [line, setLine] = useParam('line');
  const open = symbols.findLast(
    (symbol) => symbol.line <= Number(line) && Number(line) <= symbol.endLine,
  );
  if (symbols.length === 0) return <p class="quiet">It defines nothing.</p>;
  return (
    <ul class="choices" aria-label="Outline">
      {symbols.slice(0, MAX_SYMBOLS).map((symbol, index) => (
        <li key={index} style={{ marginLeft: Math.min(symbol.depth, 4) * 12 }}>
          <button
            type="button"
            title={symbol.signature}
            aria-expanded={symbol === open}
            onClick={() => setLine(symbol === open ? undefined : String(symbol.line))}
          >
            <span class="spread">
              <code class="cut">{symbol.name}</code>
              <span class="quiet">{symbol.kind}</span>
            </span>
          </button>
          {symbol === open && <Calls file={file} line={symbol.line} />}
        </li>
      ))}
    </ul>
  );
}

const Related = ({ title, files }: { title: string; files: CodeFile[] }) =>
  files.length > 0 ? (
    <>
      <h3>
        {title} <span class="quiet">{whole(files.length)}</span>
      </h3>
      <ul class="choices" aria-label={title}>
        {files.slice(0, MAX_FILES).map((file) => (
          <FileButton key={file.id} file={file} />
        ))}
      </ul>
    </>
  ) : null;

export function FilePanel({ file, files }: { file: CodeFile; files: CodeFile[] }) {
  const [folder] = useParam('folder');
  const result = useQuery('outline', { folder, file: file.id }, EVERY_MS);
  const index = files.indexOf(file);
  return (
    <>
      <div class="spread">
        <h2 class="cut">{baseOf(file.file)}</h2>
        <IconButton
          icon="close"
          label="Close the file"
          onClick={() => setParams({ file: undefined, line: undefined })}
        />
      </div>
      <p class="quiet wrap">
        {file.file} · {file.language}
        {result.data && ` · ${plural(result.data.lines, 'line')}`}
      </p>
      <h3>Outline</h3>
      <Loaded result={result} doing="Reading the file">
        {({ symbols }) => <Outline file={file.id} symbols={symbols} />}
      </Loaded>
      <Related title="Imported by" files={files.filter(({ targets }) => targets.includes(index))} />
      <Related title="Imports" files={file.targets.flatMap((target) => files[target] ?? [])} />
    </>
  );
}
