import { wordSet } from '../../text/word-set';

/** The forms of regular verbs, and irregular forms as they are given. */
export function verbForms(regular: string, irregular = ''): ReadonlySet<string> {
  const forms = [...wordSet(regular)].flatMap((verb) => {
    const stem = verb.replace(/e$/, '');
    const beforeE = stem.replace(/(?<=[^aeiou])y$/, 'i');
    return [verb, `${verb}s`, `${beforeE}es`, `${beforeE}ed`, `${stem}ing`];
  });
  return new Set([...forms, ...wordSet(irregular)]);
}

export const BE = wordSet("be am is are was were been being 'm 're 's");

export const LINKING_VERBS = new Set([
  ...BE,
  ...verbForms('become remain stay seem prove', 'became'),
]);

/** "They elected her president", "she was elected president". */
export const NAMING_VERBS = verbForms(
  'elect re-elect reelect appoint reappoint name make crown vote ordain declare proclaim consider',
  'made born sworn chosen',
);

export const TWO_OBJECT_VERBS = verbForms(
  `give offer show send hand bring buy pay owe teach tell ask lend sell wish grant award cause cost
   deny promise serve charge`,
  'gave given shown sent brought bought paid taught told lent sold',
);

export const SPEECH_VERBS = verbForms(
  `say tell ask answer reply add explain whisper shout cry call murmur mutter insist admit declare
   announce continue remark exclaim write think snap sigh laugh yell protest confess assure remind
   warn inform repeat note recall observe respond state agree boast begin`,
  'said told wrote thought snapped admitted began',
);

export const SUBORDINATORS = wordSet(
  `if when whenever unless because although though while whilst whereas once until since after
   before as that whether where so`,
);

export const RELATIVES = wordSet('who whom which that');

export const COORDINATORS = wordSet('and or but nor & then yet');

export const TIME_WORDS = wordSet('today yesterday tomorrow tonight twice');

/** "Let her work", "saw her smile", "drove her home". */
export const OBJECT_AND_WORD_VERBS = verbForms(
  'let make help see watch hear',
  'made saw seen heard letting',
);
