import type { Romanian } from '../lexicon';
import type { Proofreader } from '../../../check/proofreader';
import type { ReadResource } from '../../../resources';
import type { Replacement } from '../../../text/span';
import { lexiconOf } from '../checker/lexicon';
import type { Sentence } from '../grammar/sentence';
import { tokensOf } from '../grammar/tokens';
import { partySightings } from '../voices/sightings';
import { addressSightings } from './address';
import { readPair } from './pair';
import { inSpelling, readSpelling, spellingOfDocument, type Spelling } from './spelling';

/** Cheap to call: the dictionary is read for the first sentence. */
export function createRomanianProofreader(language: Romanian, read: ReadResource): Proofreader {
  const lexicon = lexiconOf(read, language.readingsOf);

  const forSpelling = (usual?: Spelling): Proofreader => {
    /** The rules read standard spelling, and their edits go back into the text's own. */
    const open = (given: string) => {
      const { text, spelling } = readSpelling(given, lexicon(), usual);
      const sentence: Sentence = { ...lexicon(), text, tokens: tokensOf(text) };
      const respell = (edits: readonly Replacement[]) => inSpelling(given, edits, spelling);
      const flipped = <Each extends { flip: Replacement[] }>(sightings: Each[]) =>
        sightings.map((each) => ({ ...each, flip: respell(each.flip) }));
      return { sentence, respell, flipped };
    };
    const unquoted = (sentence: Sentence): Sentence => ({
      ...sentence,
      tokens: sentence.tokens.map((token) => ({ ...token, isQuoted: false })),
    });
    return {
      readPair(pair) {
        const { sentence, respell, flipped } = open(pair.target);
        const { sightings, disagreements } = readPair(sentence, pair, language);
        return {
          sightings: flipped(sightings),
          disagreements: disagreements.map((each) => ({ ...each, fix: respell(each.fix) })),
        };
      },
      readVoices(text) {
        const { sentence, flipped } = open(text);
        return flipped(partySightings(unquoted(sentence)));
      },
      readAddress(text, addressing) {
        const { sentence, flipped } = open(text);
        return flipped(addressSightings(sentence, addressing));
      },
      forDocument: (text) => bySpelling[spellingOfDocument(text, lexicon()) ?? 'unknown'],
    };
  };
  const bySpelling: Record<Spelling | 'unknown', Proofreader> = {
    unknown: forSpelling(),
    standard: forSpelling('standard'),
    cedillas: forSpelling('cedillas'),
    bare: forSpelling('bare'),
  };
  return bySpelling.unknown;
}
