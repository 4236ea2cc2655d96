import { FolderPicker, SearchBox } from '../../parts/controls.tsx';
import { Page } from '../../parts/layout.tsx';
import { MemoryGraph } from './graph.tsx';
import { Notes } from './notes.tsx';
import { Recall } from './recall.tsx';

export const MemoryPage = () => (
  <Page
    title="Memory"
    about="What past sessions were about, and the notes that later ones are given."
    tools={
      <>
        <SearchBox label="Search notes and sessions" />
        <FolderPicker />
      </>
    }
  >
    <div class="card explorer short span-12">
      <MemoryGraph />
      <Recall />
    </div>
    <Notes />
  </Page>
);
