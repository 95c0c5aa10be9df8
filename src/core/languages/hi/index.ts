import type { Language } from '..';
import type { Proofreader } from '../../check/proofreader';
import type { ReadResource } from '../../resources';
import type { RoleForms, RoleWord } from '../target-language';
import { loadLexicon, type Lexicon } from './lexicon';
import { decline, type Noun } from './lexicon/nouns';
import { readPair } from './people';
import { writesGlides } from './spelling';
import { createHindiSteering } from './steering';
import { createHindiTerminology } from './terms';
import { readVoices } from './voices';
import { readAddress } from './voices/address';
import { createHindiVoicing } from './voices/voicing';

export function createHindi(read: ReadResource): Language {
  const lexicon = () => loadLexicon(read);
  const nounFor = ({ kind, lemma }: RoleWord) =>
    kind === 'noun' || kind === 'unlisted' ? lexicon().nounsFor(lemma)[0] : undefined;
  return {
    code: 'hi',
    name: 'Hindi',
    formsOf(word) {
      const noun = nounFor(word);
      return noun && formsOfNoun(noun, word);
    },
    showsGender(word) {
      const noun = nounFor(word);
      return noun ? !noun.fixed : word.category !== 'animal';
    },
    steering: createHindiSteering(lexicon),
    voicing: createHindiVoicing(lexicon),
    proofreader: createProofreader(lexicon),
    terminology: createHindiTerminology(lexicon),
  };
}

function createProofreader(lexicon: () => Lexicon, documentGlides?: boolean): Proofreader {
  const glides = (text: string) => writesGlides(text) || (documentGlides ?? false);
  return {
    readPair: (pair) => readPair(pair, { lexicon: lexicon(), prefersGlide: glides(pair.target) }),
    readVoices: (text) => readVoices(text, lexicon(), glides(text)),
    readAddress: (text) => readAddress(text, lexicon()),
    forDocument: (text) => createProofreader(lexicon, writesGlides(text)),
  };
}

function formsOfNoun(noun: Noun, { number }: RoleWord): RoleForms {
  const masculine = decline(noun, { gender: 'masculine', number, oblique: false });
  const feminine = decline(noun, { gender: 'feminine', number, oblique: false });
  if (noun.fixed) {
    return {
      masculine,
      feminine,
      note: `“${masculine}” is grammatically ${noun.fixed}, whoever it names.`,
    };
  }
  const note = 'The verb and the adjectives show the gender';
  if (noun.isFeminineOptional) {
    return { masculine, feminine: masculine, note: `${note}. “${feminine}” is also used.` };
  }
  if (noun.masculine !== noun.feminine) return { masculine, feminine };
  return { masculine, feminine, note: `${note}.` };
}
