import type { Gender } from '../../gender';
import { sigmoid, type ScoredWord, type Scores } from './scores';
import { CONFIDENCE, LIKELY } from '../confidence';
import type { Grouping } from '../merge';
import type { Reference } from '../references';
import { agreeInNumber } from '../syntax/phrase';
import type { Link } from '../links/link';

/**
 * Logits are divided by these, which are fitted on the dev part. The model is most overconfident
 * when it prefers one person to another.
 */
const TEMPERATURE = 2.7;
const RIVAL_TEMPERATURE = 3.4;
/** Above this logit the model has no real objection to the only antecedent that the rules see. */
const LUKEWARM = -1.5;
/** Below this logit a word fades out as a rival, or a crowded paragraph would leave nobody sure. */
const RULED_OUT = -10;

/** A scored word that is one of the document's references. */
interface Word {
  scored: ScoredWord;
  reference: Reference;
}

/** The classifier's view of the references, window by window. */
export type ScoredReferences = readonly (readonly Word[])[];

export function matchReferences(
  scores: Scores,
  references: readonly Reference[],
): ScoredReferences {
  if (scores.length === 0) return [];
  const byPlace = new Map(
    references
      .filter(({ phrase }) => phrase.mention ?? phrase.pronoun)
      .map((reference) => [`${reference.segment} ${reference.start}`, reference]),
  );
  return scores.map((words) =>
    words.flatMap((scored) => {
      const reference = byPlace.get(`${scored.segment} ${scored.start}`);
      return reference ? { scored, reference } : [];
    }),
  );
}

/** Links nouns and names that describe one person: "Ana Pop… The young lawyer…". */
export function linkDescriptions(windows: ScoredReferences): Link[] {
  return windows.flatMap((words) => {
    const nouns = words.filter(({ scored }) => scored.role !== 'pronoun');
    return nouns.flatMap(({ scored, reference: from }, index) =>
      nouns.slice(0, scored.isOwn ? index : 0).flatMap((earlier): Link[] => {
        const confidence = confidenceOf(scored.linkTo(earlier.scored));
        const fits = confidence >= LIKELY && agreeInNumber(from.phrase, earlier.reference.phrase);
        return fits ? [{ from, to: earlier.reference, kind: 'description', confidence }] : [];
      }),
    );
  });
}

/**
 * Gives "he" or "she" to one person at most. The model chooses blind to gender; the cues only
 * strike out whoever it cannot be. `byRules` still holds wherever the model has not read yet.
 */
export function choosePronounLinks(
  windows: ScoredReferences,
  known: Grouping,
  byRules: readonly Link[],
): Link[] {
  const links = new Map(byRules.map((link) => [link.from, link]));
  for (const words of windows) {
    for (const pronoun of words) {
      const gender = pronoun.reference.phrase.pronoun?.gender;
      if (!gender || !pronoun.scored.isOwn) continue;
      const link = chooseAntecedent(pronoun, gender, words, known);
      const rule = links.get(pronoun.reference);
      const chosen = link
        ? strongerIfAgreed(link, rule, known)
        : rule && asLikely(rule, pronoun, gender, words, known);
      if (chosen) links.set(pronoun.reference, chosen);
      else links.delete(pronoun.reference);
    }
  }
  return [...links.values()];
}

function strongerIfAgreed(link: Link, rule: Link | undefined, known: Grouping): Link {
  const agreed = rule && known.personOf(rule.to) === known.personOf(link.to);
  return agreed && rule.confidence > link.confidence ? rule : link;
}

/** Where the model chose nobody, the rules' link is likely at best, unless the model objects. */
function asLikely(
  rule: Link,
  pronoun: Word,
  gender: Gender,
  words: readonly Word[],
  known: Grouping,
): Link | undefined {
  const antecedent = words.find(({ reference }) => reference === rule.to);
  const isLukewarm = !antecedent || pronoun.scored.linkTo(antecedent.scored) > LUKEWARM;
  if (!isLukewarm && !wasOverruled(pronoun, gender, words, known)) return undefined;
  return { ...rule, confidence: Math.min(rule.confidence, CONFIDENCE.probable) };
}

function chooseAntecedent(
  pronoun: Word,
  gender: Gender,
  words: readonly Word[],
  known: Grouping,
): Link | undefined {
  const from = pronoun.reference;
  const logitOf = ({ scored }: Word): number => pronoun.scored.linkTo(scored);
  const possible = words
    .filter(({ reference }) => known.personOf(reference) !== known.personOf(from))
    .filter(({ reference }) => (known.genderOf(reference) ?? gender) === gender)
    .filter(({ reference }) => reference.phrase.number !== 'plural')
    .sort((a, b) => logitOf(b) - logitOf(a));
  const best = possible.find(({ scored }) => scored.role !== 'pronoun');
  if (best) {
    // The odds against are those of nobody, and of each word as far as it is another person.
    const against = possible
      .filter(({ reference }) => known.personOf(reference) !== known.personOf(best.reference))
      .filter(({ scored, reference }) => scored.role !== 'pronoun' || reference.id < from.id)
      .map((rival) => {
        const odds = Math.exp((logitOf(rival) - logitOf(best)) / RIVAL_TEMPERATURE);
        return (
          odds * sigmoid(-best.scored.linkTo(rival.scored)) * sigmoid(logitOf(rival) - RULED_OUT)
        );
      })
      .reduce((sum, odds) => sum + odds, Math.exp(-logitOf(best) / TEMPERATURE));
    const confidence = Math.min(1 / (1 + against), CONFIDENCE.grammatical);
    if (confidence >= LIKELY) return { from, to: best.reference, kind: 'pronoun', confidence };
  }
  // An earlier pronoun leads to somebody who was named before the window began.
  const earlier = possible.find(
    ({ scored, reference }) => scored.role === 'pronoun' && reference.id < from.id,
  );
  const confidence = earlier ? confidenceOf(pronoun.scored.linkTo(earlier.scored)) : 0;
  return earlier && confidence >= LIKELY
    ? { from, to: earlier.reference, kind: 'pronoun', confidence }
    : undefined;
}

/** When the cues forbid the model's favourite, its "no" to the others says little. */
function wasOverruled(pronoun: Word, gender: Gender, words: readonly Word[], known: Grouping) {
  return words.some(
    ({ scored, reference }) =>
      scored.role !== 'pronoun' &&
      (known.genderOf(reference) ?? gender) !== gender &&
      pronoun.scored.linkTo(scored) > 0,
  );
}

function confidenceOf(logit: number): number {
  return Math.min(sigmoid(logit / TEMPERATURE), CONFIDENCE.grammatical);
}
