import type { Gender } from '../../gender';
import type { Evidence } from '../analysis';
import { CONFIDENCE } from '../confidence';
import type { EnglishLexicon } from '../english/lexicon';
import { SEX_ADJECTIVES } from './stated-gender';
import { trustInName } from './text-cues';

const SEVERAL = /[&+/,]|\band\b/i;

/** What a speaker's label shows: "MRS HILL", "Old woman", "Maria", but not "Maria's doctor". */
export function readLabel(label: string, lexicon: EnglishLexicon): Evidence | undefined {
  if (SEVERAL.test(label)) return undefined;
  const [own = ''] = label.replace(/^.*['’]s\s/i, '').split(/\s(?:on|in|at|with|from|to|of)\s/i);
  const words = own.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const [first = '', second] = words;
  const last = words.at(-1) ?? '';
  const says = (kind: Evidence['kind'], gender: Gender, word: string, what: string): Evidence => ({
    kind,
    gender,
    confidence: kind === 'name' ? trustInName(word) : CONFIDENCE.stated,
    explanation: `“${word}” is a ${gender} ${what}.`,
  });

  const stated = SEX_ADJECTIVES.get(first.toLowerCase());
  if (stated) return says('noun', stated, first, 'description');
  const title = second === undefined ? undefined : lexicon.title(first);
  if (title?.gender) return says('title', title.gender, first, 'title');
  // After a title, a lone name is a surname.
  const given = title ? (words.length > 2 ? second : undefined) : first;
  const named = given && !lexicon.noun(given) ? lexicon.firstName(given) : undefined;
  if (given && named) return named.gender && says('name', named.gender, given, 'first name');
  const noun = title ? undefined : lexicon.noun(last)?.gender;
  return noun && says('noun', noun, last, 'noun');
}
