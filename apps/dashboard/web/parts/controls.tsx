import { useId } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { hrefOf, useParam } from '../address.ts';
import { useQuery } from '../api/use-query.ts';
import { capitalised } from '../format.ts';
import { Icon } from './icon.tsx';

const FOLDERS_EVERY_MS = 30_000;

interface ChoiceProps {
  label: string;
  choices: readonly string[];
  value: string;
  onChange(value: string): void;
}

export function Segments({ label, choices, value, onChange }: ChoiceProps) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {capitalised(choice)}
        </label>
      ))}
    </div>
  );
}

interface SwitchProps {
  label: string;
  isLabelShown?: boolean;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export const Switch = ({ label, isLabelShown, isOn, onChange }: SwitchProps) => (
  <label class="switch">
    <input
      type="checkbox"
      role="switch"
      aria-checked={isOn}
      checked={isOn}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    <span class={isLabelShown ? '' : 'unseen'}>{label}</span>
  </label>
);

/** Its words live in the address, as `q`. */
export function SearchBox({ label }: { label: string }) {
  const [words = '', setWords] = useParam('q');
  return (
    <label class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={words}
        onInput={({ currentTarget }) => setWords(currentTarget.value)}
      />
    </label>
  );
}

/** Whether some texts hold every word of a search, in any letter case. */
export function matcher(search = ''): (...texts: (string | undefined)[]) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (...texts) => {
    const all = texts.join(' ').toLowerCase();
    return words.every((word) => all.includes(word));
  };
}

export function FolderPicker() {
  const [folder] = useParam('folder');
  const { data: folders = [] } = useQuery('folders', {}, FOLDERS_EVERY_MS);
  const chosen = folder ? folders.find(({ id }) => id === folder) : folders[0];
  const isShared = (name: string) => folders.filter((one) => one.name === name).length > 1;
  return (
    <select
      class="folder-picker"
      aria-label="Project"
      title={chosen?.root}
      value={chosen?.id ?? ''}
      onChange={({ currentTarget }) =>
        navigate(hrefOf(location.pathname, { folder: currentTarget.value }))
      }
    >
      {!chosen && <option value="">Choose a project</option>}
      {folders.map(({ id, name, root }) => (
        <option key={id} value={id}>
          {isShared(name) ? `${name} (${root})` : name}
        </option>
      ))}
    </select>
  );
}
