import type { EngineOutput, EngineRequest } from '../core/translation/engine';
import type { InstalledModel } from './model';
import type { Device } from './t5/network';
import { T5Translator } from './t5/translator';

/** A model on a device. Every call names one, so that a restarted process needs no history. */
export interface Placement {
  model: InstalledModel;
  device: Device;
}

interface TranslateCall extends Placement {
  requests: readonly EngineRequest[];
  beam?: number;
}

const loaded = new Map<string, Promise<T5Translator>>();

function translatorFor({ model, device }: Placement): Promise<T5Translator> {
  const key = JSON.stringify([model, device]);
  let translator = loaded.get(key);
  if (!translator) {
    translator = T5Translator.load(model, device);
    loaded.set(key, translator);
    translator.catch(() => loaded.delete(key));
  }
  return translator;
}

/** What the translation process does. Others import only its type. */
export const translationService = {
  async load(placement: Placement): Promise<{ alphabet: string }> {
    return { alphabet: (await translatorFor(placement)).tokenizer.alphabet };
  },

  async translate(call: TranslateCall, signal: AbortSignal): Promise<EngineOutput[]> {
    return (await translatorFor(call)).translate(call.requests, { beam: call.beam, signal });
  },
};

export type TranslationService = typeof translationService;
