import type { Request, RequestHandler } from 'express';
import { refuse } from './refuse.js';

export const LOOPBACK_NAME = /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i;

/**
 * Any web page can send requests to this machine: under its own name once its DNS points here (the Host header shows
 * that), or across origins (the Origin header does).
 */
export function refuseForeign(hosts: readonly string[], origins: readonly string[]): RequestHandler {
  const ownNames = new Set(hosts.map((host) => host.toLowerCase().replace(/(?<!:.*):\d+$/, '')));

  function isOwnHost({ hostname = '', socket }: Request): boolean {
    const reachedAddress = socket.localAddress?.replace(/^::ffff:/, '');
    const name = hostname.toLowerCase();
    return LOOPBACK_NAME.test(name) || ownNames.has(name) || name.replace(/^\[|\]$/g, '') === reachedAddress;
  }

  return (request, response, next) => {
    const { host, origin } = request.headers;
    if (!isOwnHost(request)) {
      refuse(response, 403, 'FORBIDDEN', 'This Host is not allowed. Start the server with --allow-host to accept it.');
    } else if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== host && !origins.includes(origin)) {
      refuse(
        response,
        403,
        'FORBIDDEN',
        'This Origin is not allowed. Start the server with --allow-origin to accept it.',
      );
    } else next();
  };
}
