import type { Proofreader } from '../../../check/proofreader';
import type { Replacement } from '../../../text/span';
import { sentenceOf, withoutQuotes } from '../grammar/sentence';
import type { Romanian } from '../lexicon';
import { partySightings } from '../voices/sightings';
import { addressSightings } from './address';
import { readPair } from './pair';
import { inSpelling, readSpelling, spellingOfDocument, type Spelling } from './spelling';

export function createRomanianProofreader(language: Romanian): Proofreader {
  const forSpelling = (usual?: Spelling): Proofreader => {
    /** The rules read standard spelling, and their edits go back into the text's own. */
    const open = (given: string) => {
      const { text, spelling } = readSpelling(given, language, usual);
      const sentence = sentenceOf(text, language);
      const respell = (edits: readonly Replacement[]) => inSpelling(given, edits, spelling);
      const flipped = <Each extends { flip: Replacement[] }>(sightings: Each[]) =>
        sightings.map((each) => ({ ...each, flip: respell(each.flip) }));
      return { sentence, respell, flipped };
    };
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
        return flipped(partySightings(withoutQuotes(sentence)));
      },
      readAddress(text, addressing) {
        const { sentence, flipped } = open(text);
        return flipped(addressSightings(sentence, addressing));
      },
      forDocument: (text) => bySpelling[spellingOfDocument(text, language) ?? 'unknown'],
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
