import './styles/index.css';
import { render } from 'preact';
import { logIn } from './api/token.ts';
import { App } from './app.tsx';
import { applyTheme } from './theme.ts';

declare const trustedTypes: { createPolicy(name: string, rules: object): void } | undefined;

// The graph library empties its element through `innerHTML`. No other markup can be written.
if (typeof trustedTypes !== 'undefined')
  trustedTypes.createPolicy('default', { createHTML: (html: string) => (html === '' ? '' : null) });

applyTheme();
await logIn();
addEventListener('hashchange', () => location.hash && location.reload());
render(<App />, document.body);
