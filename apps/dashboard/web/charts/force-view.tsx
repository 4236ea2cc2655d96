import { useEffect, useRef, useState } from 'preact/hooks';
import { type Key, Legend } from '../parts/bars.tsx';
import { IconButton } from '../parts/icon.tsx';
import { theme } from '../theme.ts';
import type { ForceCanvas } from './force-canvas.ts';
import type { Emphasis, Graph } from './graph.ts';

const ZOOM = 1.5;
const PAN = 60;

const KEYS: Record<string, (canvas: ForceCanvas) => void> = {
  ArrowLeft: (canvas) => canvas.panBy(-PAN, 0),
  ArrowRight: (canvas) => canvas.panBy(PAN, 0),
  ArrowUp: (canvas) => canvas.panBy(0, -PAN),
  ArrowDown: (canvas) => canvas.panBy(0, PAN),
  '+': (canvas) => canvas.zoomBy(ZOOM),
  '-': (canvas) => canvas.zoomBy(1 / ZOOM),
  '0': (canvas) => canvas.fit(),
};

interface ForceViewProps extends Emphasis {
  label: string;
  graph: Graph;
  keys: Key[];
  onSelect(id: string | undefined): void;
}

export function ForceView({
  label,
  graph,
  keys,
  overlay,
  matches,
  selected,
  onSelect,
}: ForceViewProps) {
  const holder = useRef<HTMLDivElement>(null);
  const select = useRef(onSelect);
  select.current = onSelect;
  const [canvas, setCanvas] = useState<ForceCanvas>();
  const [tip, setTip] = useState<string>();

  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const made = import('./force-canvas.ts').then(({ ForceCanvas }) => {
      const own = new ForceCanvas(element, {
        onHover: (node) => setTip(node?.title),
        onSelect: (id) => select.current(id),
      });
      const resize = () => own.resize(element.clientWidth, element.clientHeight);
      const observer = new ResizeObserver(resize);
      observer.observe(element);
      resize();
      setCanvas(own);
      return () => {
        observer.disconnect();
        own.destroy();
      };
    });
    return () => void made.then((dispose) => dispose());
  }, []);
  useEffect(() => canvas?.show(graph), [canvas, graph]);
  useEffect(
    () => canvas?.emphasise({ overlay, matches, selected }),
    [canvas, overlay, matches, selected],
  );
  useEffect(() => canvas?.recolor(), [canvas, theme.use()]);

  function onKeyDown(event: KeyboardEvent): void {
    const act = KEYS[event.key];
    if (!canvas || !act || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act(canvas);
  }

  return (
    <div class="force">
      <div
        ref={holder}
        class="force-canvas"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys of its own.
        tabIndex={0}
        aria-label={`${label}. The arrow keys pan, plus and minus zoom, and 0 fits.`}
        onKeyDown={onKeyDown}
      />
      {tip && <p class="force-tip">{tip}</p>}
      <Legend keys={keys} />
      <div class="force-buttons">
        <IconButton icon="plus" label="Zoom in" onClick={() => canvas?.zoomBy(ZOOM)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => canvas?.zoomBy(1 / ZOOM)} />
        <IconButton icon="fit" label="Fit the graph" onClick={() => canvas?.fit()} />
      </div>
    </div>
  );
}
