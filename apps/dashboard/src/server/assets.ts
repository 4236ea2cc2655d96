import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { VIEWS } from '../routes.ts';

const PAGE = 'index.html';

/** The built app, read once. Each file has a route, so no request ever names a path on disk. */
export function assets(folder: string): Hono {
  const app = new Hono();
  for (const name of readdirSync(folder)) {
    const body = new Uint8Array(readFileSync(join(folder, name)));
    const headers = { 'content-type': getMimeType(name) ?? 'text/plain' };
    for (const path of name === PAGE ? VIEWS : [`/assets/${name}`])
      app.get(path, (c) => c.body(body, 200, headers));
  }
  return app;
}
