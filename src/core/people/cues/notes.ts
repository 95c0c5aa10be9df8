import type { SegmentContext } from '../../formats/segment';
import type { Gender } from '../../gender';
import { only } from '../collections';

/** What a note for the translator says in so many words. */
export interface NoteStatement {
  /** In lower case: a word of the text, "speaker" or "addressee". Without it, whoever is meant. */
  about?: string;
  gender: Gender;
  /** The sentence of the note. */
  words: string;
}

const FEMININE = 'female|feminine|woman|girl|lady|she/her';
const MASCULINE = 'male|masculine|man|boy|gentleman|he/him';
const GENDER = `(?:an? )?(?:young |old |adult )?(?<gender>${FEMININE}|${MASCULINE})`;
const FILLER = '(?: (?:character|person|form|gender|version|voice|singular))?';
const WHO = `(?:the |this )?(?<about>[\\p{L}' -]{1,40}?)`;
const SPEECH = '(?:spoken|said|written|sent|addressed|shown|read|voiced)';

const STATEMENTS = [
  `(?:(?:gender|sex) ?(?:[:=]|is) ?|(?:this |it )?(?:refers to|is about|about) |(?:please )?use (?:the )?)?${GENDER}${FILLER}`,
  `(?:.* )?${SPEECH} (?<about>by|to) ${GENDER}${FILLER}`,
  `${GENDER} (?<about>[\\p{L}-]+)`,
  `${WHO}(?:'s)?(?: gender)?(?: (?:here )?(?:is|are)(?: always)? | ?[:=(] ?| - )${GENDER}${FILLER}\\)?`,
].map((pattern) => new RegExp(`^${pattern}$`, 'u'));

const HEDGE = /\b(?:not|never|if|when|unless|or|may|might|can|could|example|e\.g)\b|n't|\?/;
const PARTIES = new Map(
  Object.entries({
    by: 'speaker',
    narrator: 'speaker',
    i: 'speaker',
    to: 'addressee',
    listener: 'addressee',
    you: 'addressee',
  }),
);
const LONGEST_STATEMENT = 200;

/** Only plain statements count: "The doctor: female", but not "male or female". */
export function statementsIn({ notes = [] }: SegmentContext): NoteStatement[] {
  return notes
    .flatMap((note) => note.split(/[\r\n;]|(?<=[.!])\s/))
    .map((sentence) => sentence.trim())
    .filter((words) => words.length <= LONGEST_STATEMENT)
    .flatMap((words) => {
      const plain = words
        .toLowerCase()
        .replace(/’/g, "'")
        .replace(/^translators?:|["“”]|[.!]$/g, '');
      if (HEDGE.test(plain)) return [];
      return plain.split(/,| and /).flatMap((clause, index) => {
        const found = STATEMENTS.map((each) => each.exec(clause.trim())?.groups).find(Boolean);
        const { about, gender: word } = found ?? {};
        // In "male and female" neither word stands alone.
        if (!word || (!about && (index > 0 || clause !== plain))) return [];
        const gender = FEMININE.split('|').includes(word) ? 'feminine' : 'masculine';
        return [{ about: about && (PARTIES.get(about) ?? about), gender, words } as const];
      });
    });
}

/** The statement about one of the subjects, unless another contradicts it. */
export function statementOn(
  statements: readonly NoteStatement[],
  subjects: readonly (string | undefined)[],
): NoteStatement | undefined {
  const fitting = statements.filter(({ about }) => subjects.includes(about));
  return only(fitting.map(({ gender }) => gender)) && fitting[0];
}

/** Who says a segment: its label, or a note such as "Speaker: Maria". */
export function speakerOf({ speaker, notes = [] }: SegmentContext): string | undefined {
  const named =
    /^\s*(?:[Ss]peaker|SPEAKER|[Ss]poken by) ?[:=] ?(\p{Lu}[\p{L}.'’ -]{0,40}?)\.? *$/mu;
  const label = speaker ?? notes.map((note) => named.exec(note)?.[1]).find(Boolean);
  // "MARIA (V.O.)" is Maria.
  return label?.replace(/(?<=\S)\s*[([].*$/, '').trim();
}
