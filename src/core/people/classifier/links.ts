import type { Gender } from '../../gender';
import { memoise } from '../collections';
import { CONFIDENCE, LIKELY } from '../confidence';
import type { Link } from '../links/link';
import type { Grouping } from '../merge';
import type { Discourse, Reference } from '../references';
import { agreeInNumber, type Syntax } from '../syntax/phrase';
import { linkLogit, sigmoid, type ScoredWord, type Scores } from './scores';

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

const wordsByStart = memoise(
  ({ people }: Syntax) =>
    new Map(
      people.filter((each) => each.mention ?? each.pronoun).map((each) => [each.start, each]),
    ),
);

export function matchReferences(scores: Scores, { passages }: Discourse): ScoredReferences {
  return scores.map((words) => {
    const matched: Word[] = [];
    for (const scored of words) {
      const passage = passages[scored.segment];
      const phrase = passage && wordsByStart(passage.syntax).get(scored.start);
      const reference = phrase && passage.references.get(phrase);
      if (reference) matched.push({ scored, reference });
    }
    return matched;
  });
}

/** Links nouns and names that describe one person: "Ana Pop… The young lawyer…". */
export function linkDescriptions(windows: ScoredReferences): Link[] {
  const links: Link[] = [];
  for (const words of windows) {
    const nouns = words.filter(({ scored }) => scored.role !== 'pronoun');
    nouns.forEach(({ scored, reference: from }, index) => {
      for (const { scored: earlier, reference: to } of nouns.slice(0, scored.isOwn ? index : 0)) {
        const confidence = confidenceOf(linkLogit(scored, earlier));
        if (confidence >= LIKELY && agreeInNumber(from.phrase, to.phrase))
          links.push({ from, to, kind: 'description', confidence });
      }
    });
  }
  return links;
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
  const isLukewarm = !antecedent || linkLogit(pronoun.scored, antecedent.scored) > LUKEWARM;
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
  const logitOf = ({ scored }: Word): number => linkLogit(pronoun.scored, scored);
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
          odds *
          sigmoid(-linkLogit(best.scored, rival.scored)) *
          sigmoid(logitOf(rival) - RULED_OUT)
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
  const confidence = earlier ? confidenceOf(linkLogit(pronoun.scored, earlier.scored)) : 0;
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
      linkLogit(pronoun.scored, scored) > 0,
  );
}

function confidenceOf(logit: number): number {
  return Math.min(sigmoid(logit / TEMPERATURE), CONFIDENCE.grammatical);
}
