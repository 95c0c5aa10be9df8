import type { Romanian } from '../lexicon';
import type { ReadResource } from '../../../resources';
import { loadDictionary } from '../lexicon/dictionary';
import type { Lexicon } from '../grammar/sentence';
import { loadServesBoth } from '../grammar/titles';

/** The files are read when the lexicon is first asked for. */
export function lexiconOf(read: ReadResource, readingsOf: Romanian['readingsOf']): () => Lexicon {
  let loaded: Lexicon | undefined;
  return () =>
    (loaded ??= { dictionary: loadDictionary(read), servesBoth: loadServesBoth(read), readingsOf });
}
