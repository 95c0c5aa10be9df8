import { InvalidArgumentError, type Command } from 'commander';
import { describeSending, isChatAddress, parseChatAddress } from '../core/chat/address';
import { InputError } from '../core/errors';
import { modelFor } from '../protocol/model-choice';
import { startChatEngine } from '../inference/chat/engine';
import { whyNotInto, type Target } from '../inference/languages';
import type { DevicePreference, RunningEngine } from '../inference/model';
import { startEngine } from '../inference/start-engine';
import type { ModelStatus, ModelStore } from '../inference/store';
import { DEFAULT_SETTINGS, MAX_CHAT_TIMEOUT } from '../protocol/settings';
import { obtainModel, translatorStatus } from './model-access';
import { deviceOption } from './options';
import { tell } from './terminal';

export interface EngineFlags {
  /** Left out, it is the default model, or an installed one for another language. */
  model?: string;
  device: DevicePreference;
  chatModel?: string;
  chatTimeout?: number;
  allowRemote?: boolean;
  raw?: boolean;
}

/** An engine that needs nothing more from the user. */
export interface ReadyEngine {
  name: string;
  start(): Promise<RunningEngine>;
}

type Ask = (question: string) => Promise<boolean>;

export function addEngineOptions(command: Command, aboutModel: string): Command {
  const { timeout } = DEFAULT_SETTINGS.chatServer;
  return command
    .option('--model <name>', aboutModel)
    .addOption(deviceOption())
    .option('--chat-model <name>', "which of a chat server's models, if it has several")
    .option(
      '--chat-timeout <seconds>',
      `how long a chat server may stay silent (default: ${timeout})`,
      parseSeconds,
    )
    .option('--allow-remote', 'agree to send the text to a chat server on another machine');
}

/** Refuses what is wrong whatever the input. It asks nothing and uses no network. */
export async function checkEngineFlags(store: ModelStore, flags: EngineFlags): Promise<void> {
  const { model = DEFAULT_SETTINGS.model, chatModel } = flags;
  if (isChatAddress(model)) parseChatAddress(model);
  else if (chatModel === undefined) await translatorStatus(store, model);
  else throw new InputError("--chat-model needs a chat server's address in --model.");
}

/** May ask for a download, or for consent to a server on another machine. */
export async function prepareEngine(
  store: ModelStore,
  flags: EngineFlags,
  target: Target,
  ask: Ask,
): Promise<ReadyEngine> {
  const { model: name, device, raw: untrained } = flags;
  if (name !== undefined && isChatAddress(name)) return prepareChat(name, flags, target, ask);
  const model = await obtainModel(store, await statusFor(store, name, target), ask);
  const onRestart = (cause: string) => tell(`warning: The translator was restarted. ${cause}`);
  return {
    name: model.name,
    start: () => startEngine(model, { device, target, untrained, bulk: true, onRestart }),
  };
}

async function prepareChat(url: string, flags: EngineFlags, target: Target, ask: Ask) {
  const { chatModel: model, chatTimeout: timeout = DEFAULT_SETTINGS.chatServer.timeout } = flags;
  const address = parseChatAddress(url);
  const sending = describeSending(address);
  const isAgreed = address.isLocal || flags.allowRemote || (await ask(`${sending} Send it?`));
  if (!isAgreed) throw new InputError(`${sending} To agree, add --allow-remote.`);
  const consent = () => Promise.resolve(isAgreed);
  return {
    name: address.origin,
    start: () => startChatEngine({ url, model, timeout, target, consent }),
  };
}

async function statusFor(
  store: ModelStore,
  name: string | undefined,
  target: Target,
): Promise<ModelStatus> {
  const named = await translatorStatus(store, name ?? DEFAULT_SETTINGS.model);
  const refusal = whyNotInto(target, named);
  if (!refusal) return named;
  const other = modelFor(target.code, named, await store.list());
  if (other?.installed && name === undefined) return other;
  const ways = [
    ...(other?.installed === false ? [`run "genus models install ${other.name}"`] : []),
    other?.installed
      ? `give --model ${other.name}`
      : 'give --model a folder with an OPUS-MT model in ONNX',
    "give --model a chat server's address, such as http://localhost:8080",
  ];
  throw new InputError(
    `${refusal} For ${target.name}, ${ways.join(', or ')}. ` +
      'The commands check and regender need no model.',
  );
}

function parseSeconds(value: string): number {
  const seconds = Number(value);
  if (seconds > 0 && seconds <= MAX_CHAT_TIMEOUT) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds, up to ${MAX_CHAT_TIMEOUT}.`);
}
