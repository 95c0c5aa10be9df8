import type { LookupFunction } from 'node:net';
import type { Dispatcher } from 'undici';
import type { ChatAddress } from '../../core/chat/address';
import { EngineError, messageOf } from '../../core/errors';
import { headerOf, proxyOptions, TransientError, type Response } from '../store/http';
import { complaintIn } from './completion';

/** The server answered, and said no. */
export class Rejection extends EngineError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The server is loading its model, or is busy with others. */
export class Busy extends TransientError {}

const LONGEST_BODY = 1_000_000;

/** "localhost" is never looked up, so no resolver can lead it off this machine. */
const toLoopback: LookupFunction = (_name, _options, done) =>
  done(null, [
    { address: '127.0.0.1', family: 4 },
    { address: '::1', family: 6 },
  ]);

/** Requests to one origin. A redirect is never followed, and this machine never gets a proxy. */
export class Connection {
  private constructor(
    private readonly address: ChatAddress,
    private readonly dispatcher: Dispatcher,
    private readonly key?: string,
  ) {}

  static async open(address: ChatAddress, env: NodeJS.ProcessEnv): Promise<Connection> {
    // Loaded late, since it would slow every start.
    const { Agent, EnvHttpProxyAgent } = await import('undici');
    // The caller keeps the time.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    const dispatcher = address.isLocal
      ? new Agent({ ...patient, autoSelectFamily: true, connect: { lookup: toLoopback } })
      : new EnvHttpProxyAgent({ ...patient, ...proxyOptions(env) });
    return new Connection(address, dispatcher, env.GENUS_CHAT_KEY?.trim());
  }

  /** With a body it is a POST. Gives only a successful response. */
  async send(route: string, signal: AbortSignal, body?: object): Promise<Response> {
    const { origin, path } = this.address;
    const response = await this.dispatcher
      .request({
        origin,
        path: path + route,
        signal,
        method: body ? 'POST' : 'GET',
        body: body && JSON.stringify(body),
        headers: {
          'user-agent': 'genus',
          ...(body && { 'content-type': 'application/json' }),
          ...(this.key && { authorization: `Bearer ${this.key}` }),
        },
      })
      .catch((error: unknown) => Promise.reject(this.unreachable(error)));
    if (response.statusCode === 200) return response;
    const complaint = complaintIn(await readBody(response).catch(() => ''));
    throw this.rejection(response, path + route, complaint);
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private unreachable(error: unknown): Error {
    const { code = '' } = error as NodeJS.ErrnoException;
    // A server may close an idle connection just as it is used again.
    if (['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'].includes(code)) {
      return new TransientError('it closed the connection');
    }
    return new EngineError(
      `Cannot reach the chat server at ${this.address.origin} (${code || messageOf(error)}). ` +
        'Check that it is running, and that the address is right.',
    );
  }

  private rejection(response: Response, path: string, complaint?: string): Error {
    const { statusCode: status } = response;
    const answer = `HTTP ${status}${complaint ? `: ${complaint}` : ''}`;
    if (status === 429 || status === 503) return new Busy(`it is not ready (${answer})`);
    if (status >= 500) return new TransientError(`it answered ${answer}`);
    const server = `The chat server at ${this.address.origin}`;
    const location = status >= 300 && status < 400 && headerOf(response, 'location');
    if (location) {
      return new EngineError(
        `${server} redirects to ${location.slice(0, 200).replace(/\?.*/s, '')}. ` +
          'Genus sends text only to the address that you gave, so give that one if you trust it.',
      );
    }
    const advice =
      status === 401 || status === 403
        ? 'Put its key in the environment variable GENUS_CHAT_KEY.'
        : 'Check its address and the name of the model.';
    return new Rejection(`${server} refused ${path} (${answer}). ${advice}`, status);
  }
}

export async function* textOf({ body }: Response): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  try {
    for await (const chunk of body as AsyncIterable<Buffer>) {
      yield decoder.decode(chunk, { stream: true });
    }
  } catch {
    throw new TransientError('it closed the connection');
  }
}

export async function readBody(response: Response): Promise<string> {
  let text = '';
  for await (const chunk of textOf(response)) if ((text += chunk).length > LONGEST_BODY) break;
  return text;
}
