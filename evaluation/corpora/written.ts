import { GENDERS, oppositeGender, type Gender } from '../../src/core/gender';
import { capitalise } from '../../src/core/text/capitalise';
import type { Span } from '../../src/core/text/span';
import { readLines } from './files';
import type { LabelledText, LabelledWord } from './labelled-text';
import { seededPicker, type Pick } from './seeded';

/*
 * The model-written set is a list of templates, one a line:
 *
 *   [vet]  [JOB]    a person, given or drawn from slots.tsv; people count from 1 in order
 *   [=JOB]          another mention of person 1; [1=SAME] repeats that person's first noun
 *   he, him, his    written in both genders; he2 is person 2, he0 is nobody in the text
 *   TITLE           Mr or Mrs, for the name that follows
 *   <driver>        a word that is no person here
 *   stem | a | b    twins: a bare pronoun is person 1 in the first ending, person 2 in the second
 *
 * In not-people.txt a bar only parts whole sentences.
 */
const FILLINGS = { 'one-person': 36, 'two-people': 5, 'several-cues': 8, 'not-people': 1 };
export type WrittenFile = keyof typeof FILLINGS;

const PART =
  /(TITLE )?\[(?:(\d?)(=))?([^\]]+)\]( \[SURNAME\])?|<([^>]+)>|\b([Hh](?:imself|im|is|e))(\d?)\b/g;
const OPEN_SLOTS = ['JOB', 'JOB', 'ROLE'];
const NAME_SLOTS = ['NAME', 'FIRST', 'SURNAME'];
const FEMININE: Record<string, string> = { he: 'she', him: 'her', his: 'her', himself: 'herself' };

type Slots = ReadonlyMap<string, string[]>;

/** Real text often has a pronoun where the templates have their first noun. */
export function readPronounFirst(): LabelledText[] {
  return readWritten('two-people', (line) => {
    const rest = /^The \[[^\]]+\] (?!who|standing|came in|arrived)(.*)/.exec(line)?.[1];
    return rest && `He1 ${rest}`;
  });
}

/** `rewrite` may change a template, or leave it out. */
export function readWritten(
  file: WrittenFile,
  rewrite = (line: string): string | undefined => line,
): LabelledText[] {
  const slots: Slots = new Map(
    readLines(__dirname, 'written', 'slots.tsv').map((line) => {
      const [name = '', values = ''] = line.split('\t');
      return [name, values.split(', ')];
    }),
  );
  const lines = readLines(__dirname, 'written', `${file}.txt`).filter((line) => line[0] !== '#');
  const texts = lines.flatMap((line) => {
    const [stem, ...endings] = rewrite(line)?.split(' | ') ?? [];
    if (!stem) return [];
    const templates =
      file === 'not-people' || endings.length === 0
        ? [stem, ...endings]
        : endings.map((ending) => `${stem} ${ending}`);
    return Array.from({ length: FILLINGS[file] }).flatMap((_, filling) =>
      GENDERS.flatMap((gender) =>
        templates.map((template, twin) => ({
          group: `written-${line}`,
          ...fill(template, { slots, gender, twin, pick: seededPicker(`${filling} ${line}`) }),
        })),
      ),
    );
  });
  return [...new Map(texts.map((each) => [each.text, each])).values()];
}

interface Filling {
  slots: Slots;
  /** Of person 1; the others get either. */
  gender: Gender;
  twin: number;
  pick: Pick;
}

function fill(template: string, filling: Filling): Omit<LabelledText, 'group'> {
  const { slots, gender, twin, pick } = filling;
  const genders = [gender, gender, ...[2, 3].map(() => pick([gender, oppositeGender(gender)]))];
  const words: LabelledWord[] = [];
  const notPeople: Span[] = [];
  const shown = new Set<number>();
  const firstNouns = template.startsWith('He1') ? [''] : [];
  let text = '';
  let done = 0;
  const append = (word: string): Span => {
    if (/^[aeiou]/.test(word)) text = text.replace(/\b([Aa]) $/, '$1n ');
    text += word;
    return { start: text.length - word.length, end: text.length };
  };
  const draw = (slot: string, chain: number): string => {
    const values = slots.get(slot === 'ANY' ? pick(OPEN_SLOTS) : slot) ?? [slot];
    const unused = values.filter((value) => !value.split('/').some((each) => text.includes(each)));
    const [masculine = '', feminine] = pick(unused.length > 0 ? unused : values).split('/');
    if (feminine) shown.add(chain);
    return feminine && genders[chain] === 'feminine' ? feminine : masculine;
  };
  for (const match of template.matchAll(PART)) {
    const [whole, title, earlier, again, slot, surname, thing, pronoun, owner] = match;
    text += template.slice(done, match.index);
    done = match.index + whole.length;
    if (thing) notPeople.push(append(thing));
    if (pronoun) {
      const chain = owner ? Number(owner) : twin + 1;
      const standsAlone = /^[.,]/.test(template.slice(done));
      shown.add(chain);
      words.push({
        ...append(inGender(pronoun, genders[chain], standsAlone)),
        kind: 'pronoun',
        chain,
      });
    }
    if (!slot) continue;
    const chain = again ? Number(earlier || 1) : firstNouns.length + 1;
    if (title) append(`${draw('TITLE', chain)} `);
    const noun = slot === 'SAME' ? (firstNouns[chain - 1] ?? '') : draw(slot, chain);
    if (!again) firstNouns.push(noun);
    const kind = NAME_SLOTS.includes(slot) ? 'name' : 'noun';
    words.push({ ...append(surname ? `${noun} ${draw('SURNAME', chain)}` : noun), kind, chain });
  }
  text += template.slice(done);
  for (const word of words.filter(({ kind }) => kind !== 'pronoun')) {
    word.gender = shown.has(word.chain ?? 0) ? genders[word.chain ?? 0] : 'ambiguous';
  }
  return { text, words, notPeople };
}

function inGender(pronoun: string, gender: Gender | undefined, standsAlone: boolean): string {
  if (gender !== 'feminine') return pronoun;
  const lower = pronoun.toLowerCase();
  const feminine = lower === 'his' && standsAlone ? 'hers' : (FEMININE[lower] ?? lower);
  return pronoun === lower ? feminine : capitalise(feminine);
}
