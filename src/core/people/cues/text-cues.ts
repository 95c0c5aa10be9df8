import type { Gender } from '../../gender';
import type { Span } from '../../text/span';
import { wordSet } from '../../text/word-set';
import { memoise } from '../collections';
import { CONFIDENCE } from '../confidence';
import type { Discourse, Reference } from '../references';
import { isName, isReflexive, type Phrase, type Syntax } from '../syntax/phrase';
import type { TextCue } from './cue';
import { statedGender } from './stated-gender';

/** A cue before its segment has a place in a document. */
type Sign = Span & Omit<TextCue, 'reference' | 'place'> & { phrase: Phrase };

/** First names that, standing alone, are a surname about as often: "Lewis resigned". */
const OFTEN_SURNAMES = wordSet(`
  allen anderson arnold bailey barry bradley bruce campbell clark craig curtis davis dean douglas
  duncan elliott evans franklin gilbert gordon graham grant hamilton harris harvey howard lawrence
  lewis lloyd marshall martin mitchell morris murray nelson newton owen palmer ross russell scott
  spencer stanley stewart stuart tucker wallace warren wilson`);

const signsIn = memoise((syntax: Syntax) => syntax.people.flatMap((each) => signsOf(each, syntax)));

/** What each reference's own words show. A role's usual gender is never among them. */
export function findTextCues({ passages }: Discourse, surnames: ReadonlySet<Reference>): TextCue[] {
  return passages.flatMap(({ syntax, references }, segment) =>
    signsIn(syntax).flatMap(({ phrase, kind, gender, start, end, confidence, statement }) => {
      const reference = references.get(phrase);
      if (!reference || (kind === 'name' && surnames.has(reference))) return [];
      return { reference, kind, gender, place: { segment, start, end }, confidence, statement };
    }),
  );
}

export function trustInName(text: string): number {
  return OFTEN_SURNAMES.has(text.toLowerCase()) ? CONFIDENCE.probable : CONFIDENCE.unrivalled;
}

function signsOf(phrase: Phrase, syntax: Syntax): Sign[] {
  const { mention, pronoun } = phrase;
  const signs: Sign[] = [];
  const add = (kind: Sign['kind'], gender: Gender, words: Span & { text: string }, is: string) => {
    const { start, end, text } = words;
    const confidence = kind === 'name' ? trustInName(phrase.text) : CONFIDENCE.stated;
    signs.push({ phrase, kind, gender, start, end, confidence, statement: `“${text}” ${is}` });
  };

  const [word, stated] = statedGender(phrase, syntax) ?? [];
  if (word && stated) add('noun', stated, word, 'states the gender');
  if (pronoun?.gender) {
    const kind = isReflexive(phrase) ? 'reflexive' : 'pronoun';
    add(kind, pronoun.gender, phrase, `is a ${pronoun.gender} pronoun`);
  }
  if (!mention) return signs;

  const { title, ownGender, start } = mention;
  const titleWord = syntax.tokens
    .slice(phrase.firstToken, mention.firstToken)
    .find((token) => token.start === title?.start);
  if (titleWord && title?.gender)
    add('title', title.gender, titleWord, `is a ${title.gender} title`);
  if (ownGender && isName(phrase)) {
    const [text = ''] = mention.text.split(/\s/);
    add(
      'name',
      ownGender,
      { start, end: start + text.length, text },
      `is a ${ownGender} first name`,
    );
  } else if (ownGender) add('noun', ownGender, phrase, `is a ${ownGender} noun`);
  return signs;
}
