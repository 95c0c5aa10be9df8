import { setTimeout as sleep } from 'node:timers/promises';
import type { ChatAddress } from '../../core/chat/address';
import type { ChatMessage } from '../../core/chat/prompt';
import { EngineError } from '../../core/errors';
import { TransientError } from '../store/http';
import { modelsIn } from './completion';
import { Busy, Connection, readBody, Rejection } from './connection';
import { readReply, type Reply } from './stream';

export interface ClientSettings {
  /** In seconds: how long the server may go without writing a word. */
  timeout: number;
  env?: NodeJS.ProcessEnv;
  /** The first pause before trying again. */
  retryMs?: number;
}

const MOST_FAILURES = 3;
const LONGEST_PAUSE_MS = 2_000;

/** Thinking would make a sentence take minutes. A server that knows neither field may refuse them. */
const NO_THINKING = { reasoning_effort: 'none', chat_template_kwargs: { enable_thinking: false } };
/** Hanging up stops most servers; this stops the rest. */
const MOST_TOKENS = { max_tokens: 4096 };

/** The OpenAI-compatible API, with time-outs and retries. */
export class ChatClient {
  private extras: object = { ...NO_THINKING, ...MOST_TOKENS };
  private readonly closed = new AbortController();

  private constructor(
    private readonly origin: string,
    private readonly connection: Connection,
    private readonly settings: ClientSettings,
  ) {}

  static async open(address: ChatAddress, settings: ClientSettings): Promise<ChatClient> {
    const connection = await Connection.open(address, settings.env ?? process.env);
    return new ChatClient(address.origin, connection, settings);
  }

  /** Nothing if the server keeps no list. */
  async models(): Promise<string[] | undefined> {
    try {
      return await this.patiently(async (signal) =>
        modelsIn(await readBody(await this.connection.send('/models', signal))),
      );
    } catch (error) {
      if (error instanceof Rejection && [404, 405].includes(error.status)) return undefined;
      throw error;
    }
  }

  /** `limit` is the most characters that a sensible reply can have. */
  async complete(
    question: { model?: string; messages: ChatMessage[] },
    limit: number,
    cancel?: AbortSignal,
  ): Promise<Reply> {
    const ask = (extras: object) =>
      this.patiently(async (signal, onProgress) => {
        const body = { ...question, stream: true, temperature: 0, ...extras };
        const response = await this.connection.send('/chat/completions', signal, body);
        return readReply(response, limit, onProgress);
      }, cancel);
    try {
      return await ask(this.extras);
    } catch (error) {
      if (!(error instanceof Rejection && [400, 422].includes(error.status))) throw error;
      const reply = await ask({});
      this.extras = {};
      return reply;
    }
  }

  close(): Promise<void> {
    this.closed.abort(new EngineError('The connection to the chat server was closed.'));
    return this.connection.close();
  }

  /** Tries again after a passing fault, until the server has been silent for too long. */
  private async patiently<T>(
    attempt: (signal: AbortSignal, onProgress: () => void) => Promise<T>,
    cancel?: AbortSignal,
  ): Promise<T> {
    const { timeout, retryMs = 250 } = this.settings;
    const server = `The chat server at ${this.origin}`;
    const stop = new AbortController();
    let cause = '';
    const timer = setTimeout(() => {
      const advice = 'Check that it works, or give it a longer time-out.';
      stop.abort(new EngineError(`${server} wrote nothing for ${timeout} s${cause}. ${advice}`));
    }, timeout * 1000);
    // Not AbortSignal.any, which on Node 20 leaves an entry on these lasting signals at each call.
    const others = [this.closed.signal, ...(cancel ? [cancel] : [])];
    const follow = () => others.forEach((each) => each.aborted && stop.abort(each.reason));
    for (const each of others) each.addEventListener('abort', follow);
    follow();
    try {
      for (let tries = 0, failures = 0; ; tries++) {
        try {
          stop.signal.throwIfAborted();
          return await attempt(stop.signal, () => timer.refresh());
        } catch (error) {
          if (!(error instanceof TransientError) || stop.signal.aborted) throw error;
          cause = `: ${error.message}`;
          if (!(error instanceof Busy) && ++failures === MOST_FAILURES) {
            throw new EngineError(`${server} failed${cause}. Check its address and its log.`);
          }
          const pause = Math.min(retryMs * 2 ** tries, LONGEST_PAUSE_MS);
          await sleep(pause, undefined, { signal: stop.signal });
        }
      }
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      clearTimeout(timer);
      for (const each of others) each.removeEventListener('abort', follow);
    }
  }
}
