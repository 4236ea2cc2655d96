import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { HOST, isSameSecret } from '../record.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

export const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
});

/** A page elsewhere can point its own name at loopback, or post to it, and neither gets through. */
export function ownOriginOnly(port: number): MiddlewareHandler {
  const hosts = [HOST, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return ({ req }, next) => {
    const host = req.header('host')?.toLowerCase() ?? '';
    if (!hosts.includes(host))
      throw new HTTPException(403, { message: `The dashboard answers only as ${hosts[0]}.` });
    const origin = req.header('origin');
    const isRead = req.method === 'GET' || req.method === 'HEAD';
    if (origin !== `http://${host}` && !(isRead && origin === undefined))
      throw new HTTPException(403, { message: "This must come from the dashboard's own page." });
    return next();
  };
}

/** In a header, since a browser would send a cookie to every other port of this machine too. */
export const tokenOnly =
  (token: string): MiddlewareHandler =>
  ({ req }, next) => {
    if (isSameSecret(req.header('authorization') ?? '', `Bearer ${token}`)) return next();
    throw new HTTPException(401, { message: 'Run `tforge ui` for a link that lets you in.' });
  };
