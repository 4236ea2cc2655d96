import { sharedValue } from './shared-value.ts';

type Theme = 'light' | 'dark';

const KEY = 'tforge-theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (prefersDark.matches ? 'dark' : 'light');

export const theme = sharedValue<Theme>(systemTheme());

export function applyTheme(): void {
  const chosen = localStorage.getItem(KEY);
  const next = chosen === 'light' || chosen === 'dark' ? chosen : systemTheme();
  document.documentElement.style.colorScheme = next;
  theme.set(next);
}

prefersDark.addEventListener('change', applyTheme);

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const next = theme.get() === 'dark' ? 'light' : 'dark';
  if (next === systemTheme()) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, next);
  applyTheme();
}

export const cssColor = (name: string): string => `var(--${name})`;

/** A colour of the style sheet as it is now, for a canvas. */
export function colorOf(name: string, opacity = 1): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.color = cssColor(name);
  const [red, green, blue] = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  probe.remove();
  return `rgba(${red}, ${green}, ${blue}, ${opacity})`;
}
