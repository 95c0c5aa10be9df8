import type { EngineOutput, EngineRequest } from '../core/translation/engine';
import type { Translator } from './decoding/translator';
import { probe } from './devices/probe';
import { isMarian } from './languages';
import { MarianTranslator } from './marian/translator';
import type { InstalledModel } from './model';
import type { Device } from './t5/network';
import { T5Translator } from './t5/translator';

/** A model on a device. Every call names one, so that a restarted process needs no history. */
interface Placement {
  model: InstalledModel;
  device: Device;
}

interface TranslateCall extends Placement {
  requests: readonly EngineRequest[];
  beam?: number;
}

let loaded: { key: string; translator: Promise<Translator> } | undefined;

function translatorFor({ model, device }: Placement): Promise<Translator> {
  const key = JSON.stringify([model, device]);
  if (loaded?.key === key) return loaded.translator;
  const translator = isMarian(model).then((marian): Promise<Translator> =>
    (marian ? MarianTranslator : T5Translator).load(model, device),
  );
  loaded = { key, translator };
  translator.catch(() => {
    if (loaded?.translator === translator) loaded = undefined;
  });
  return translator;
}

/** What the translation process does. Others import only its type. */
export const translationService = {
  probe,

  async load(placement: Placement): Promise<{ alphabet: string }> {
    return { alphabet: (await translatorFor(placement)).alphabet };
  },

  async translate(call: TranslateCall, signal: AbortSignal): Promise<EngineOutput[]> {
    return (await translatorFor(call)).translate(call.requests, { beam: call.beam, signal });
  },
};

export type TranslationService = typeof translationService;
