import type { Romanian } from '..';
import type { ReadResource } from '../../../resources';
import { loadDictionary } from './dictionary';
import type { Lexicon } from './sentence';
import { loadServesBoth } from './titles';

/** The files are read when the lexicon is first asked for. */
export function lexiconOf(read: ReadResource, readingsOf: Romanian['readingsOf']): () => Lexicon {
  let loaded: Lexicon | undefined;
  return () =>
    (loaded ??= { dictionary: loadDictionary(read), servesBoth: loadServesBoth(read), readingsOf });
}
