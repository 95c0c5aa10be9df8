import {
  forTexts,
  type AddressSighting,
  type PairReading,
  type Proofreader,
  type Sighting,
} from '../../core/check/proofreader';
import { memoise } from '../../core/people/collections';
import type { Party } from '../../core/voices/voices';
import type { Settings } from '../../protocol/settings';
import { cachingByKey } from '../caching';
import { languageToolsFor } from '../language-tools';

/** An edit leaves most sentences as they were, so only the changed ones are read again. */
const remembering = memoise((proofreader: Proofreader): Proofreader => {
  const pairs = cachingByKey<PairReading>();
  const voices = cachingByKey<Sighting<Party>[]>();
  const forms = cachingByKey<AddressSighting[]>();
  return {
    readPair: (pair) => pairs(JSON.stringify(pair), () => proofreader.readPair(pair)),
    readVoices: (text) => voices(JSON.stringify(text), () => proofreader.readVoices(text)),
    readAddress: (...given) =>
      forms(JSON.stringify(given), () => proofreader.readAddress?.(...given) ?? []),
  };
});

/** The language, and a proofreader that holds to the spelling of these texts. */
export function toolsFor(settings: Settings, texts: readonly string[]) {
  const { language } = languageToolsFor(settings);
  return { language, proofreader: remembering(forTexts(language.proofreader, texts)) };
}
