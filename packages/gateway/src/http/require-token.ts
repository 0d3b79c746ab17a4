import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { refuse } from './refuse.js';

// Digests have one length, so the comparison's time tells nothing of the token.
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function requireToken(token: string): RequestHandler {
  return (request, response, next) => {
    const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (timingSafeEqual(digest(given), digest(token))) return next();
    response.set('WWW-Authenticate', 'Bearer');
    refuse(response, 401, 'UNAUTHENTICATED', 'This server needs its token: send "Authorization: Bearer <token>".');
  };
}
