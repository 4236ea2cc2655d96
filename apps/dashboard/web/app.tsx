import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Link, Route, Switch, useLocation } from 'wouter-preact';
import { hrefOf } from './address.ts';
import { connection } from './api/request.ts';
import { CodePage } from './pages/code/page.tsx';
import { ForgePage } from './pages/forge/page.tsx';
import { MemoryPage } from './pages/memory/page.tsx';
import { OverviewPage } from './pages/overview/page.tsx';
import { ProjectsPage } from './pages/projects.tsx';
import { SessionPage } from './pages/session/page.tsx';
import { SessionsPage } from './pages/sessions.tsx';
import { SettingsPage } from './pages/settings/page.tsx';
import { Command } from './parts/command.tsx';
import { Sidebar } from './parts/sidebar.tsx';
import { Empty, Fault } from './parts/states.tsx';

const VIEWS = [
  { path: '/', title: 'Overview', icon: 'chart', page: OverviewPage },
  { path: '/sessions', title: 'Sessions', icon: 'list', page: SessionsPage },
  { path: '/projects', title: 'Projects', icon: 'folder', page: ProjectsPage },
  { path: '/memory', title: 'Memory', icon: 'bookmark', page: MemoryPage },
  { path: '/code', title: 'Code graph', icon: 'graph', page: CodePage },
  { path: '/forge', title: 'Forge', icon: 'flow', page: ForgePage },
  { path: '/settings', title: 'Settings', icon: 'sliders', page: SettingsPage },
] as const;

function Views() {
  const [error] = useErrorBoundary((fault) => console.error(fault));
  if (error)
    return <Fault message={`This page could not be drawn: ${error.message}. Reload it.`} />;
  return (
    <Switch>
      {VIEWS.map(({ path, page }) => (
        <Route key={path} path={path} component={page} />
      ))}
      <Route path="/sessions/:id">{({ id }) => <SessionPage id={decodeURIComponent(id)} />}</Route>
      <Empty title="There is no such page">
        <Link href={hrefOf('/')}>Go to the overview</Link>
      </Empty>
    </Switch>
  );
}

const Locked = () => (
  <div class="locked">
    <h1>This browser is not let in yet</h1>
    <p>A link works once, and each start of the dashboard needs a new one. To get it, run</p>
    <Command text="tforge ui" />
  </div>
);

export function App() {
  const [path] = useLocation();
  const state = connection.use();
  useEffect(() => scrollTo(0, 0), [path]);
  return (
    <div class="shell">
      <Sidebar views={VIEWS} />
      <main tabIndex={-1}>
        {state === 'locked' && <Locked />}
        {/* The views go on asking, so they come back once any tab is let in. */}
        <div hidden={state === 'locked'}>
          <Views key={path} />
        </div>
      </main>
    </div>
  );
}
