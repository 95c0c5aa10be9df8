import { isChatAddress } from '../../core/chat/address';
import { EngineError, InputError } from '../../core/errors';
import { modelFor } from '../../protocol/model-choice';
import { startChatEngine, type ChatSettings } from '../../inference/chat/engine';
import type { RunningClassifier } from '../../inference/classifier/start';
import { whyNotInto, type Target } from '../../inference/languages';
import type { InstalledModel, RunningEngine } from '../../inference/model';
import type { startEngine } from '../../inference/start-engine';
import type { ModelStore } from '../../inference/store';
import type { Settings } from '../../protocol/settings';

/** What the server needs of the machine in order to run models. The cues need none of it. */
export interface ModelHost {
  store: Pick<ModelStore, 'list' | 'status' | 'find' | 'install' | 'remove'>;
  startEngine: typeof startEngine;
  startClassifier(base: InstalledModel): RunningClassifier;
}

/** What starting an engine may need of the user. */
export interface User extends Pick<ChatSettings, 'consent'> {
  warn(message: string): void;
}

export class ModelMissing extends EngineError {}

export type EngineChoice = Pick<Settings, 'model' | 'device' | 'chatServer'>;

export interface NamedEngine {
  name: string;
  engine: RunningEngine;
}

/** Throws `ModelMissing`, or another error if the engine cannot run. */
export async function startChosen(
  host: ModelHost,
  user: User,
  { model, device, chatServer }: EngineChoice,
  target: Target,
): Promise<NamedEngine> {
  if (chatServer.url) {
    const engine = await startChatEngine({ ...chatServer, target, consent: user.consent });
    return { name: chatServer.model || 'The translator', engine };
  }
  const installed = await findModel(host.store, model, target);
  const onRestart = (cause: string) => user.warn(`Genus restarted its translator. ${cause}`);
  const engine = await host.startEngine(installed, {
    device,
    target,
    lowPriority: true,
    onRestart,
  });
  return { name: installed.name, engine };
}

/** One setting serves both languages, so a model for the other gives way to one that fits. */
async function findModel(store: ModelHost['store'], name: string, target: Target) {
  // A workspace can set this name, and must never decide where the text is sent.
  if (isChatAddress(name)) {
    throw new InputError(
      'The setting genus.model takes no address. ' +
        "Put a chat server's in genus.chatServer.url, in your user settings.",
    );
  }
  const named = await store.status(name);
  const refusal = whyNotInto(target, named);
  const fitting = refusal ? modelFor(target.code, named, await store.list()) : named;
  // A name that is not in the store could be taken for a folder of the workspace.
  const isThere = fitting?.installed || fitting?.damage;
  const installed = isThere && (await store.find(fitting.name));
  if (installed) return installed;
  if (!refusal) {
    throw new ModelMissing(
      `The model ${name} is not installed. Download it, or import it from a folder.`,
    );
  }
  const download = fitting ? `download ${fitting.name} in "Genus: Manage Models", or ` : '';
  throw new ModelMissing(
    `${refusal} For ${target.name}, ${download}set genus.chatServer.url to a chat server's address.`,
  );
}
