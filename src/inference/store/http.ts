import type { Dispatcher } from 'undici';
import { EngineError, messageOf } from '../../core/errors';

const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface NetworkSettings {
  env: NodeJS.ProcessEnv;
  /** A connection that is silent for this long is given up and tried again. */
  stallMs: number;
  /** The first pause before trying again. Each further one is twice as long. */
  retryMs: number;
}

/** A failure that trying again may cure. */
export class TransientError extends Error {}

export type Response = Dispatcher.ResponseData;

export class HttpClient {
  private readonly dispatcher: Promise<Dispatcher>;

  constructor(
    { env, stallMs }: NetworkSettings,
    private readonly signal: AbortSignal,
  ) {
    const options = { ...proxyOptions(env), headersTimeout: stallMs, bodyTimeout: stallMs };
    // Loaded late, since it would slow every start.
    this.dispatcher = import('undici').then((undici) => new undici.EnvHttpProxyAgent(options));
  }

  /** Follows redirects, and returns every response on the way. The last has an unread body. */
  async send(
    method: 'GET' | 'HEAD',
    first: URL,
    headers: Record<string, string> = {},
  ): Promise<{ response: Response; redirects: Response[] }> {
    const dispatcher = await this.dispatcher;
    const redirects: Response[] = [];
    for (let url = first; redirects.length <= MAX_REDIRECTS;) {
      const response = await dispatcher
        .request({
          origin: url.origin,
          path: url.pathname + url.search,
          method,
          headers: { ...headers, 'user-agent': 'genus', 'accept-encoding': 'identity' },
          signal: this.signal,
        })
        .catch((error: unknown) => Promise.reject(networkError(error)));
      const location = headerOf(response, 'location');
      if (!REDIRECTS.has(response.statusCode) || !location) return { response, redirects };
      await response.body.dump();
      redirects.push(response);
      if (!URL.canParse(location, url.href) || !/^https?:$/.test(new URL(location, url).protocol)) {
        throw misdirected(first, 'to no web address');
      }
      url = new URL(location, url);
    }
    throw misdirected(first, 'in a loop');
  }

  async close(): Promise<void> {
    await (await this.dispatcher).destroy();
  }
}

function misdirected({ host }: URL, how: string): EngineError {
  return new EngineError(`${host} redirects ${how}. Check HF_ENDPOINT and your proxy.`);
}

export function headerOf(response: Response, name: string): string | undefined {
  const value = response.headers[name];
  return Array.isArray(value) ? value[0] : value;
}

export function networkError(error: unknown): Error {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) {
    return new EngineError(
      `The hub's certificate is not trusted: ${messageOf(error)}. If your network inspects ` +
        'HTTPS, set NODE_EXTRA_CA_CERTS to a file with its root certificate.',
    );
  }
  const stalled = code === 'UND_ERR_BODY_TIMEOUT' || code === 'UND_ERR_HEADERS_TIMEOUT';
  return new TransientError(stalled ? 'the connection stalled' : messageOf(error) || code);
}

export function proxyOptions(env: NodeJS.ProcessEnv) {
  const proxy = (name: string): string => proxyAddress(env, [name, 'all_proxy']);
  return {
    httpProxy: proxy('http_proxy'),
    httpsProxy: proxy('https_proxy'),
    noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
  };
}

/** Reads the variables as curl does: lower case first, and `host:port` means HTTP. */
function proxyAddress(env: NodeJS.ProcessEnv, names: string[]): string {
  const name = names.flatMap((each) => [each, each.toUpperCase()]).find((each) => env[each]);
  const value = (name && env[name]?.trim()) ?? '';
  if (value === '') return '';
  const address = value.includes('://') ? value.replace(/^socks5h:/, 'socks5:') : `http://${value}`;
  if (/^(https?|socks5?):/i.test(address) && URL.canParse(address)) return address;
  // The value is not shown, because it may hold a password.
  throw new EngineError(`${name} is not the address of a proxy.`);
}
