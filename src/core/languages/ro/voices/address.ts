import type { Replacement } from '../../../text/span';
import type { Rewording } from '../../../translation/voiced';
import type { Addressing } from '../../../voices/voices';
import { keyAt, type Sentence } from '../grammar/sentence';
import { respell } from '../grammar/tokens';
import { pronounIn } from './pronouns';
import { toPlural } from './to-plural';
import { toSingular } from './to-singular';

/** Rewrites verbs, pronouns and possessives for tu, voi or dumneavoastră. */
export function holdAddress(sentence: Sentence, addressing: Addressing): Rewording {
  const { form, several } = addressing;
  const register = form === 'formal' ? 'dumneavoastră' : several ? 'voi' : 'tu';
  const reword = register === 'tu' ? toSingular : toPlural;
  const edits: Replacement[] = [];
  const doubts: string[] = [];
  sentence.tokens.forEach((token, at) => {
    if (!token.isWord) return;
    const pronoun = pronounIn(register, sentence, at);
    const word = pronoun === undefined ? reword(sentence, at, addressing) : pronoun;
    if (word === null) doubts.push(token.text);
    else if (word !== token.key) edits.push(widen(sentence, at, respell(token, word)));
  });
  return { edits, doubts };
}

/** Takes in the stop of "dvs.", and the space that "a-ți" loses. */
function widen(sentence: Sentence, at: number, edit: Replacement): Replacement {
  const { text, tokens } = sentence;
  if (edit.text === 'îți' && keyAt(sentence, at - 1) === 'a' && text[edit.start - 1] === ' ') {
    return { ...edit, start: edit.start - 1, text: '-ți' };
  }
  const isAbbreviated = /^dvs?$/.test(keyAt(sentence, at)) && text[edit.end] === '.';
  return isAbbreviated && at + 2 < tokens.length ? { ...edit, end: edit.end + 1 } : edit;
}
