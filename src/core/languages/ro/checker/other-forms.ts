import { oppositeGender, type Gender } from '../../../gender';
import { shiftSpan, sliceSpan, splice, type Span } from '../../../text/span';
import { cliticAt } from '../grammar/clitics';
import type { Sentence } from '../grammar/sentence';
import { respell, type Token } from '../grammar/tokens';
import { paradigmOf, withoutArticle } from '../inflection/adjectives';
import {
  adjectiveForms,
  articledForms,
  CLOSED_WORDS,
  CONTROLLERS,
} from '../inflection/agreeing-words';

/** Words that show a gender, and what they could be in the other one. */
export interface OtherForms extends Span {
  forms: string[];
}

/** Every word that may show this gender, whomever or whatever it agrees with. */
export function otherForms(sentence: Sentence, shows: Gender): OtherForms[] {
  const found: OtherForms[] = [];
  sentence.tokens.forEach((token, index) => {
    if (!token.isWord || token.isName || token.start < (found.at(-1)?.end ?? 0)) return;
    const clitic = cliticAt(sentence, index, 'singular') ?? cliticAt(sentence, index, 'plural');
    const forms = formsOfWord(sentence, token, shows).map((form) => respell(token, form).text);
    if (clitic?.shows === shows) {
      const edits = clitic.flip.map((edit) => ({ ...edit, ...shiftSpan(edit, -clitic.start) }));
      const flipped = splice(sliceSpan(sentence.text, clitic), edits);
      found.push({ start: clitic.start, end: clitic.end, forms: [flipped] });
    } else if (forms.length > 0) found.push({ start: token.start, end: token.end, forms });
  });
  return found;
}

function formsOfWord({ dictionary, readingsOf }: Sentence, { key }: Token, shows: Gender) {
  const plain = paradigmOf(key, dictionary);
  const articled = withoutArticle(key).flatMap((word) => paradigmOf(word, dictionary) ?? []);
  const pairs = [
    ...CLOSED_WORDS,
    ...CONTROLLERS.flatMap((controller) => [
      ...(plain ? [adjectiveForms(plain, controller)] : []),
      ...articled.map((paradigm) => articledForms(paradigm, controller)),
    ]),
    ...readingsOf(key)
      .filter(({ pair }) => pair.status === 'standard')
      .map(({ pair, features }) => ({
        masculine: pair.masculine.form(features),
        feminine: pair.feminine.form(features),
      })),
  ];
  const others = pairs.filter((pair) => pair[shows] === key);
  return [...new Set(others.map((pair) => pair[oppositeGender(shows)]))].filter(
    (form) => form !== key,
  );
}
