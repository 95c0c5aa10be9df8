import { describeSending, parseChatAddress, type ChatAddress } from '../../core/chat/address';
import { promptFor } from '../../core/chat/prompt';
import { translationIn } from '../../core/chat/reply';
import { EngineError, InputError } from '../../core/errors';
import type { EngineOptions, EngineOutput, EngineRequest } from '../../core/translation/engine';
import type { Target } from '../languages';
import type { DeviceReport, RunningEngine } from '../model';
import { Turns } from '../../core/turns';
import { ChatClient, type ClientSettings } from './client';

export interface ChatSettings extends ClientSettings {
  url: string;
  /** Not needed if the server has only one. */
  model?: string;
  target: Target;
  /** Asked before anything is sent to an address off this machine. */
  consent(address: ChatAddress): Promise<boolean>;
}

const MOST_LISTED = 12;

export async function startChatEngine(settings: ChatSettings): Promise<RunningEngine> {
  const address = parseChatAddress(settings.url);
  if (!address.isLocal && !(await settings.consent(address))) {
    throw new InputError(`${describeSending(address)} You did not agree, so nothing was sent.`);
  }
  const client = await ChatClient.open(address, settings);
  try {
    const model = settings.model || onlyModel(address, await client.models());
    return new ChatEngine(client, address, settings.target, model);
  } catch (error) {
    await client.close();
    throw error;
  }
}

/** A server's models may differ in cost and in where they run, so Genus never picks among them. */
function onlyModel({ origin }: ChatAddress, models?: string[]): string | undefined {
  if (!models || models.length === 1) return models?.[0];
  if (models.length === 0) throw new EngineError(`The chat server at ${origin} has no model yet.`);
  const list = models.slice(0, MOST_LISTED).join(', ') + (models.length > MOST_LISTED ? ', …' : '');
  throw new InputError(
    `The chat server at ${origin} has several models: ${list}. ` +
      'Name one with --chat-model, or in the setting genus.chatServer.model.',
  );
}

class ChatEngine implements RunningEngine {
  readonly readsTags = true;
  readonly device: DeviceReport;
  /** A server that queues requests would run them into the time-out. */
  private readonly turns = new Turns();

  constructor(
    private readonly client: ChatClient,
    { origin, isLocal }: ChatAddress,
    private readonly target: Target,
    private readonly model?: string,
  ) {
    const where = isLocal ? 'is on this machine' : 'is on another machine, as you agreed';
    const reason = `The server at ${origin} ${where}${model ? `, and runs ${model}` : ''}.`;
    this.device = { provider: 'chat server', reason };
  }

  /** Words with these are kept from the model, so a tag or a fence in a reply is never the text's. */
  readonly canRead = (character: string): boolean => !/[<>`\p{Cc}]/u.test(character);

  readonly translate = async (
    requests: readonly EngineRequest[],
    options: EngineOptions = {},
  ): Promise<EngineOutput[]> => {
    const outputs: EngineOutput[] = [];
    for (const request of requests) {
      outputs.push(await this.turns.take(() => this.translateOne(request, options)));
    }
    return outputs;
  };

  readonly dispose = (): Promise<void> => this.client.close();

  private async translateOne(
    request: EngineRequest,
    { beam = 1, signal }: EngineOptions,
  ): Promise<EngineOutput> {
    const { text: source, prefix = '' } = request;
    const nothing = { text: prefix, score: 0, links: [] };
    if (source.trim() === '') return { ...nothing, finished: true };
    const messages = promptFor(request, this.target.name, beam > 1);
    const limit = 3 * source.length + 300;
    const reply = await this.client.complete({ model: this.model, messages }, limit, signal);
    const text = translationIn(reply.text, source);
    // A prefix can only be asked for, and without it the caller could not take its frame off.
    if (text === '' || !text.startsWith(prefix)) return { ...nothing, finished: false };
    return { ...nothing, text, finished: reply.finished };
  }
}
