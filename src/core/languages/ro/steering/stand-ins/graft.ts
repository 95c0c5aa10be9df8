import { oppositeGender, type Gender } from '../../../../gender';
import type { Replacement } from '../../../../text/span';
import { editDraft, type Draft } from '../../../../translation/draft';
import { pairWords, type Pairing, type Token } from '../../../../translation/word-diff';
import { casedLike } from '../../../../translation/words';
import { readAdjective } from '../../inflection/common-adjectives';
import { areGenderTwins } from '../twins';

/** How a translation made with stand-ins differs from the plain wording with the right nouns. */
export interface Comparison {
  /** Words that differ for some reason other than gender. */
  drift: number;
  /** Each person's noun has the same form in both. */
  sameNouns: boolean;
  /** The plain wording with the other's agreement, if the two can safely be told apart. */
  grafted?: Draft;
}

const PRONOUNS: Record<Gender, RegExp> = {
  masculine: /^(?:îl|el|lui|cel|al|acesta|acestuia|aceștia|căruia|însuși|unul|l-.*|.*-l)$/,
  feminine: /^(?:ea|ele|ei|cea|aceasta|acesteia|acestea|căreia|însăși|una|.*-o)$/,
};
const AUXILIARY = /(?:^|[\s-])(?:a|am|ai|ați|au)(?: mai| și)? $/i;
const LINKING_VERB = /(?:fost|fi|fie|este|e|era|sunt|erau)(?: \p{L}+)? $/u;

/** `genders` are those of the stand-ins. */
export function compareWithPlain(
  plain: Draft,
  steered: Draft,
  genders: readonly Gender[],
): Comparison {
  const pairings = pairWords(plain, steered, areGenderTwins);
  const changes = pairings.filter(({ kind }) => kind !== 'same');
  // Short words are pronouns and articles, which come and go with gender.
  const isLong = (token?: Token) => isWord(token) && token.text.length > 3;
  const edits = agreementEdits(plain, steered, pairings, genders);
  return {
    drift: changes.filter((each) => isReworded(each) && (isLong(each.a) || isLong(each.b))).length,
    sameNouns: changes.every(({ a, b }) => a?.person === undefined && b?.person === undefined),
    grafted: edits && editDraft(plain, edits),
  };
}

function agreementEdits(
  plain: Draft,
  steered: Draft,
  pairings: readonly Pairing[],
  genders: readonly Gender[],
): Replacement[] | undefined {
  const edits: Replacement[] = [];
  for (const [index, { kind, a, b }] of pairings.entries()) {
    if (kind === 'same') continue;
    // In the same surroundings the noun must have the same form, or one reading of it is wrong.
    const isMisread = kind === 'twins' && !isWord(a) && pairings[index - 1]?.kind === 'twins';
    if (isMisread) return undefined;
    const had = isWord(a) ? genderShown(plain.text, a) : undefined;
    const has = isWord(b) ? genderShown(steered.text, b) : undefined;
    const mayBeWrong = had !== undefined && genders.includes(oppositeGender(had));
    if (kind !== 'twins') {
      const isPredicate =
        b && readAdjective(b.text) && LINKING_VERB.test(steered.text.slice(0, b.start));
      const isMarked = isPredicate && has === 'feminine' && had !== has && genders.includes(has);
      if (mayBeWrong || isMarked) return undefined;
    } else if (isWord(a) && isWord(b) && (had === undefined || mayBeWrong)) {
      // "S-a născut" against "născută": a tense has nothing to learn from an adjective.
      if (isTense(plain.text, a) && !b.text.includes('-')) continue;
      // "L-a văzut" against "a văzut": a pronoun left out is no pronoun of the other gender.
      const isLeftOut = a.text.includes('-') && !b.text.includes('-');
      const hasMoved = [index - 1, index + 1].some((at) => pairings[at]?.kind === 'twins');
      if (isLeftOut && !hasMoved) {
        if (pairings[index + 1]?.kind !== 'same') return undefined;
        continue;
      }
      if (!agreesWithPerson(pairings, index, has)) return undefined;
      edits.push({ ...a, text: casedLike(a.text, b.text.toLowerCase()) });
    }
  }
  return edits;
}

/** A twin may instead agree with a noun that changed: "un raport bun", "o relatare bună". */
function agreesWithPerson(pairings: readonly Pairing[], index: number, gender?: Gender): boolean {
  const [before, twin, after] = [pairings[index - 1], pairings[index], pairings[index + 1]];
  if (isReworded(before) || (isReworded(after) && !readAdjective(twin?.b?.text ?? '')))
    return false;
  return !pairings.slice(0, index + 3).some((each) => {
    if (!isReworded(each) || !isWord(each.b) || each.b.text.length <= 3) return false;
    const looksFeminine = /(?:[ăae]|ei|ii|lor)$/.test(each.b.text);
    return gender === undefined || looksFeminine === (gender === 'feminine');
  });
}

function genderShown(text: string, token: Token): Gender | undefined {
  const word = token.text.toLowerCase();
  if (PRONOUNS.masculine.test(word)) return 'masculine';
  if (PRONOUNS.feminine.test(word)) return 'feminine';
  return isTense(text, token) ? undefined : readAdjective(word)?.gender;
}

/** After "a" or "au" a participle agrees with nothing. */
function isTense(text: string, { start }: Token): boolean {
  return AUXILIARY.test(text.slice(0, start));
}

function isReworded(pairing?: Pairing): boolean {
  return pairing?.kind === 'other' || pairing?.kind === 'unpaired';
}

function isWord(token?: Token): token is Token {
  return token !== undefined && token.person === undefined;
}
