import { useQuery } from '../../api/use-query.ts';
import { moment } from '../../format.ts';
import { Command } from '../../parts/command.tsx';
import { Card } from '../../parts/layout.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';

const EVERY_MS = 5000;

export const Checkpoints = ({ id }: { id: string }) => (
  <Card
    title="Checkpoints"
    about="Where it stood after its latest turns. A new session can go on from each."
    span={4}
  >
    <Loaded result={useQuery('checkpoints', { id }, EVERY_MS)} doing="Looking for its brief">
      {({ checkpoints }) =>
        checkpoints.length > 0 ? (
          <ol class="entries">
            {checkpoints.map(({ at, goal, requests, files, reply }, back) => (
              <li key={back}>
                <p class="clamp">{requests.at(-1) ?? goal}</p>
                <p class="clamp quiet">
                  {moment(at)} · {reply}
                </p>
                {files.length > 0 && <code class="cut quiet">{files.toReversed().join(', ')}</code>}
                <Command text={`tforge resume --session ${id.slice(0, 8)} --checkpoint ${back}`} />
              </li>
            ))}
          </ol>
        ) : (
          <Empty title="None were kept">
            They are written after each turn of a session that runs with tforge.
          </Empty>
        )
      }
    </Loaded>
  </Card>
);
