import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { proofOf } from '../record.ts';
import { redactedJson } from '../redacted-json.ts';
import { READS, type ReadName, WRITES, type WriteName } from '../routes.ts';
import { assets } from './assets.ts';
import { Folders } from './folders.ts';
import { ownOriginOnly, strictHeaders, tokenOnly } from './guards.ts';
import { Lanes } from './lanes.ts';
import { Tickets } from './tickets.ts';

const MAX_BODY_BYTES = 256 * 1024;
const JSON_TYPE = 'application/json; charset=utf-8';

export interface AppOptions {
  port: number;
  token: string;
  cwd: string;
  /** The folder of the built web app. */
  assets: string;
  /** A program that calls `answerQuestions`. */
  worker: string;
  onUse(): void;
  onStop(): void;
}

async function bodyOf({ req }: Context): Promise<Record<string, unknown>> {
  const body = await req.json().catch(() => undefined);
  if (typeof body === 'object' && body !== null) return body;
  throw new HTTPException(400, { message: 'The body must be a JSON object.' });
}

function api({ token, cwd, worker, onUse, onStop }: AppOptions, tickets: Tickets): Hono {
  const lanes = new Lanes(worker);
  const folders = new Folders(lanes, cwd);
  const app = new Hono().use(tokenOnly(token), (_, next) => {
    onUse();
    return next();
  });

  // It comes first, so the lane's own answer, which is not redacted, has no route.
  app.get('/folders', async (c) =>
    c.body(redactedJson(await folders.list()), 200, { 'content-type': JSON_TYPE }),
  );
  for (const name of Object.keys(READS) as ReadName[]) {
    app.get(`/${name}/progress`, (c) => c.json(lanes.progressOf(name) ?? null));
    app.get(`/${name}`, async (c) => {
      const { folder, ...input } = c.req.query();
      const { json, etag } = await lanes.ask(name, input, await folders.rootOf(folder));
      if (c.req.header('if-none-match') === etag) return c.body(null, 304, { etag });
      return c.body(json, 200, { etag, 'content-type': JSON_TYPE });
    });
  }
  for (const name of Object.keys(WRITES) as WriteName[]) {
    app.post(`/${name}`, async (c) => {
      const root = await folders.rootOf(c.req.query('folder'));
      const { json } = await lanes.ask(name, await bodyOf(c), root);
      return c.body(json, 200, { 'content-type': JSON_TYPE });
    });
  }
  app.post('/ticket', async (c) => {
    const { id, root } = folders.open(String((await bodyOf(c)).cwd));
    // The first page is worked out while the browser starts. It shows any fault itself.
    lanes.ask('overview', {}, root).catch(() => {});
    return c.json({ ticket: tickets.issue(), folder: id });
  });
  app.post('/stop', (c) => {
    onStop();
    return c.json({});
  });
  return app;
}

export function createApp(options: AppOptions): Hono {
  const { port, token } = options;
  const tickets = new Tickets();
  const tooLarge = () => {
    throw new HTTPException(413, { message: `A request has at most ${MAX_BODY_BYTES} bytes.` });
  };
  return new Hono()
    .use(strictHeaders, (c, next) => {
      c.header('cache-control', 'no-store');
      return next();
    })
    .use(ownOriginOnly(port), bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }))
    .post('/hello', async (c) => c.text(proofOf(token, port, String((await bodyOf(c)).challenge))))
    .post('/login', async (c) => {
      const isGood = tickets.redeem(String((await bodyOf(c)).ticket));
      return c.json(isGood ? { token } : {});
    })
    .route('/api', api(options, tickets))
    .route('/', assets(options.assets))
    .notFound((c) => c.json({ error: 'There is no such page.' }, 404))
    .onError((error, c) =>
      c.json({ error: error.message }, error instanceof HTTPException ? error.status : 500),
    );
}
