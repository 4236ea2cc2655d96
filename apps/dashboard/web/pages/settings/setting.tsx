import { useEffect, useState } from 'preact/hooks';
import type { OutputOf } from '../../api/request.ts';
import { useWrite } from '../../api/use-write.ts';
import { Command, Message } from '../../parts/command.tsx';
import { Segments, Switch } from '../../parts/controls.tsx';
import { Badge } from '../../parts/layout.tsx';
import { Fault } from '../../parts/states.tsx';

export type Setting = OutputOf<'settings'>['settings'][number];

interface ControlProps {
  setting: Setting;
  value: unknown;
  save(value: unknown): void;
}

const Toggle = ({ setting, value, save }: ControlProps) => (
  <Switch label={setting.key} isOn={value === true} onChange={save} />
);

const Choice = ({ setting, value, save }: ControlProps) => (
  <Segments
    label={setting.key}
    choices={setting.enum ?? []}
    value={String(value)}
    onChange={save}
  />
);

const Amount = ({ setting, value, save }: ControlProps) => (
  <input
    key={String(value)}
    type="number"
    aria-label={setting.key}
    min={setting.minimum}
    step={setting.type === 'integer' ? 1 : 'any'}
    required
    defaultValue={String(value)}
    onChange={({ currentTarget: input }) => input.reportValidity() && save(input.valueAsNumber)}
  />
);

/** A glob may hold a comma, so each item has a line. */
function List({ setting, value, save }: ControlProps) {
  const items = value as string[];
  return (
    <textarea
      key={items.join('\n')}
      aria-label={setting.key}
      placeholder="One on each line"
      rows={items.length + 1}
      defaultValue={items.join('\n')}
      onChange={({ currentTarget }) =>
        save(
          currentTarget.value
            .split('\n')
            .map((line) => line.trim())
            .filter(Boolean),
        )
      }
    />
  );
}

function Chips({ setting, value, save }: ControlProps) {
  const items = value as string[];
  const toggled = (name: string) =>
    items.includes(name) ? items.filter((one) => one !== name) : [...items, name];
  return (
    <fieldset class="chips" aria-label={setting.key}>
      {[...new Set([...(setting.choices ?? []), ...items])].map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={items.includes(name)}
          onClick={() => save(toggled(name))}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

const CONTROLS: Record<string, typeof Toggle> = {
  boolean: Toggle,
  string: Choice,
  integer: Amount,
  number: Amount,
  array: List,
};

export function SettingRow({ setting }: { setting: Setting }) {
  const { key, description, isEditable, isChanged, isSetByProject, type = '' } = setting;
  const { send, error } = useWrite('saveSetting');
  // A control shows the choice at once, and goes back if the server refuses it.
  const [chosen, setChosen] = useState<unknown>();
  useEffect(() => setChosen(undefined), [JSON.stringify(setting.value)]);
  async function save(value: unknown): Promise<void> {
    setChosen(value);
    if (!(await send({ key, value }))) setChosen(undefined);
  }
  const Control =
    isEditable && !isSetByProject ? (setting.choices ? Chips : CONTROLS[type]) : undefined;
  const isDefault = JSON.stringify(setting.value) === JSON.stringify(setting.default);
  return (
    <li>
      <div>
        <p class="tools">
          <code class="key">{key}</code>
          {isSetByProject && <Badge tone="warn">set by this project</Badge>}
          {isChanged && Control && !isDefault && (
            <button
              type="button"
              class="button slight"
              aria-label={`Reset ${key}`}
              onClick={() => save(undefined)}
            >
              Reset
            </button>
          )}
        </p>
        <p class="quiet">
          <Message text={description} />
        </p>
        <Fault message={error} />
      </div>
      {Control ? (
        <Control setting={setting} value={chosen ?? setting.value} save={save} />
      ) : (
        <div class="fixed">
          {(!isDefault || isSetByProject) && (
            <code class="wrap">{JSON.stringify(setting.value)}</code>
          )}
          <Command text={`tforge config set ${isSetByProject ? '--project ' : ''}${key}`} />
        </div>
      )}
    </li>
  );
}
