import { useParam } from '../../address.ts';
import { useQuery } from '../../api/use-query.ts';
import { capitalised } from '../../format.ts';
import { FolderPicker, matcher, SearchBox } from '../../parts/controls.tsx';
import { Card, Page } from '../../parts/layout.tsx';
import { Empty, Fault, Loaded } from '../../parts/states.tsx';
import { Health, RecentSessions } from './health.tsx';
import { type Setting, SettingRow } from './setting.tsx';

const FIRST = ['lean', 'keepSkills', 'terse', 'prune.enabled'];

function groupOf({ key }: Setting): string {
  if (FIRST.includes(key)) return 'What saves most';
  const section = key.includes('.') ? key.slice(0, key.indexOf('.')) : 'general';
  return capitalised(section.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

function Groups({ settings }: { settings: Setting[] }) {
  const rank = ({ key }: Setting) => (FIRST.includes(key) ? FIRST.indexOf(key) : FIRST.length);
  const ordered = settings.toSorted((a, b) => rank(a) - rank(b));
  if (ordered.length === 0) return <Empty title="No setting matches">Try fewer words.</Empty>;
  return (
    <>
      {[...new Set(ordered.map(groupOf))].map((group) => (
        <Card key={group} title={group}>
          <ul class="settings">
            {ordered
              .filter((setting) => groupOf(setting) === group)
              .map((setting) => (
                <SettingRow key={setting.key} setting={setting} />
              ))}
          </ul>
        </Card>
      ))}
    </>
  );
}

export function SettingsPage() {
  const [folder] = useParam('folder');
  const [search] = useParam('q');
  const matches = matcher(search);
  return (
    <Page
      title="Settings"
      about="A change is saved at once, and holds from the next session."
      tools={
        <>
          <SearchBox label="Search settings" />
          <FolderPicker />
        </>
      }
    >
      {!search && <Health folder={folder} />}
      {!search && <RecentSessions folder={folder} />}
      <Loaded result={useQuery('settings', { folder })} doing="Reading the settings">
        {({ problem, settings }) =>
          problem ? (
            <Fault message={`${problem} Until that is mended, tforge is off.`} />
          ) : (
            <Groups
              settings={settings.filter(({ key, description }) => matches(key, description))}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
