import { Link, useLocation } from 'wouter-preact';
import { hrefOf, useParam } from '../address.ts';
import { connection } from '../api/request.ts';
import { switchTheme, theme } from '../theme.ts';
import { Icon, IconButton, type IconName } from './icon.tsx';

const STATES = { live: 'Live', locked: 'Locked', offline: 'Not running' };

export function Sidebar({
  views,
}: {
  views: readonly { path: string; title: string; icon: IconName }[];
}) {
  const [current] = useLocation();
  useParam('folder');
  const state = connection.use();
  const isDark = theme.use() === 'dark';
  const section = `/${current.split('/')[1]}`;
  return (
    <header class="sidebar">
      <button type="button" class="skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the content
      </button>
      <div class="brand">
        <img src="/assets/icon.svg" alt="" width={26} height={26} />
        tforge
      </div>
      <nav aria-label="Views">
        {views.map(({ path, title, icon }) => (
          <Link key={path} href={hrefOf(path)} aria-current={section === path ? 'page' : undefined}>
            <Icon name={icon} />
            {title}
          </Link>
        ))}
      </nav>
      <div class="sidebar-foot">
        <span class={`connection ${state}`} role="status">
          {STATES[state]}
        </span>
        <IconButton
          icon={isDark ? 'sun' : 'moon'}
          label={`Switch to the ${isDark ? 'light' : 'dark'} theme`}
          onClick={switchTheme}
        />
      </div>
    </header>
  );
}
