import type { GrammaticalNumber } from '../../../gender';
import type { StandIn } from '../../../glossary/term';
import { casedLike, compoundsOf } from '../../../translation/words';
import { ALL_FEATURES, type GrammaticalGender } from '../inflection/noun';
import { createNoun } from '../inflection/noun-phrase';
import type { TermNoun } from './declension';

/** Nouns that are never verbs, start with a consonant, and have one translation. */
const NOUNS: Record<GrammaticalGender, [english: string, singular: string, plural: string][]> = {
  feminine: [
    ['platform', 'platformă', 'platforme'],
    ['method', 'metodă', 'metode'],
    ['formula', 'formulă', 'formule'],
  ],
  neuter: [
    ['mechanism', 'mecanism', 'mecanisme'],
    ['symbol', 'simbol', 'simboluri'],
    ['concept', 'concept', 'concepte'],
  ],
  masculine: [['parameter', 'parametru', 'parametri']],
};

/** A genitive or a possessive, which must touch the article or else take "al". */
const OWNER =
  /^ (?:\p{L}+(?:ui|ei|ii|lor|or)|me[aui]|mele|t[aă][ui]?|tale|s[aă][ui]?|sale|[nv]o[as]\p{L}+|lui|ei|lor|dvs|dumneavoastră)(?!\p{L})/iu;

export function standInsOf(term: TermNoun, number: GrammaticalNumber): StandIn[] {
  return NOUNS[term.gender].map(([english, singular, plural]) => {
    const noun = createNoun(singular, plural, term.gender);
    return {
      english: number === 'plural' ? `${english}s` : english,
      replaceIn(text) {
        const stem = singular.slice(0, -1);
        const [word, another] = compoundsOf(text).filter((each) =>
          each.text.toLowerCase().startsWith(stem),
        );
        if (!word || another) return undefined;
        const fitting = ALL_FEATURES.filter(
          (each) => each.case !== 'vocative' && noun.form(each) === word.text.toLowerCase(),
        ).filter((each) => each.number === number);
        const [form, rival] = new Set(fitting.map((features) => term.form(features)));
        const partsOwner =
          term.isPhrase && fitting[0]?.definite && OWNER.test(text.slice(word.end, word.end + 40));
        if (!form || rival || partsOwner) return undefined;
        return { start: word.start, end: word.end, text: casedLike(word.text, form) };
      },
    };
  });
}
