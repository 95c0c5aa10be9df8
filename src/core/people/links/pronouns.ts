import type { Gender } from '../../gender';
import { CONFIDENCE, SURE } from '../confidence';
import type { Grouping } from '../merge';
import { referenceBeside, type Discourse, type Reference } from '../references';
import { isNoun, isParticipant, isReflexive, type Phrase } from '../syntax/phrase';
import { LINKING_VERBS, SPEECH_VERBS } from '../syntax/words';
import { disjointFrom, mayMeanSubject, subjectAhead } from './binding';
import type { Link } from './link';
import { isWeakAntecedent } from './weak-antecedents';

/** Anybody named in this many earlier sentences is a possible antecedent. */
const NEAR_SENTENCES = 2;
/** Somebody known to be of the pronoun's gender casts doubt from as far back as this. */
const FAR_SENTENCES = 12;
const MOST_REMEMBERED = 30;

/**
 * Links a plain third-person pronoun to its antecedent where only one is possible. `known` holds
 * the people as all the other rules have joined them.
 */
export function linkPronouns(discourse: Discourse, known: Grouping): Link[] {
  const resolver = new Resolver(discourse, known);
  const links: Link[] = [];
  for (const reference of discourse.references) {
    const { pronoun } = reference.phrase;
    if (pronoun?.person === 3 && !isReflexive(reference.phrase)) {
      const { gender } = pronoun;
      const link = gender ? resolver.resolve(reference, gender) : resolver.resolveThey(reference);
      if (link) links.push(link);
    }
    resolver.remember(reference);
  }
  return links;
}

class Resolver {
  /** The latest first. */
  private readonly recent: Reference[] = [];
  /** What the pronouns so far have added to `known`, by person. */
  private readonly joined: (number | undefined)[];
  private readonly learnt: (Gender | undefined)[];

  constructor(
    private readonly discourse: Discourse,
    private readonly known: Grouping,
  ) {
    this.joined = discourse.references.map(() => undefined);
    this.learnt = discourse.references.map(() => undefined);
  }

  remember(reference: Reference): void {
    const { phrase } = reference;
    if (!isParticipant(phrase) && !introducesSomebody(phrase)) return;
    this.recent.unshift(reference);
    if (this.recent.length > MOST_REMEMBERED) this.recent.pop();
  }

  resolve(pronoun: Reference, gender: Gender): Link | undefined {
    const earlier = this.possibleBefore(pronoun).filter(
      ({ phrase }) => phrase.number === 'singular',
    );
    const fitting = earlier.filter((each) => (this.genderOf(each) ?? gender) === gender);
    const ahead = this.subjectAhead(pronoun, gender);
    const near = this.nearest(pronoun, fitting, ahead !== undefined);
    const [antecedent] = ahead ? [ahead] : near;
    if (!antecedent) return fitting.length === 0 ? this.contradiction(pronoun, earlier) : undefined;
    const person = this.personOf(antecedent);
    const isOther = (each: Reference) => this.personOf(each) !== person;
    if (near.some(isOther) || !this.mayWin(antecedent, pronoun)) return undefined;
    const rivalled = fitting.some((each) => isOther(each) && this.genderOf(each) === gender);
    const settled = this.genderOf(antecedent) === gender;
    const weak = rivalled || (!settled && isWeakAntecedent(antecedent, pronoun));
    const confidence = weak ? CONFIDENCE.probable : CONFIDENCE.unrivalled;
    if (isOther(pronoun)) this.joined[this.known.personOf(pronoun)] = person;
    if (confidence >= SURE) this.learnt[person] = gender;
    return { from: pronoun, to: antecedent, kind: 'pronoun', confidence };
  }

  /** "They" shows no gender, but it can carry one: "My sisters came. They are nurses." */
  resolveThey(pronoun: Reference): Link | undefined {
    const earlier = this.possibleBefore(pronoun).filter(
      ({ phrase }) => !phrase.pronoun && phrase.parent?.kind !== 'group',
    );
    const near = this.nearest(pronoun, earlier, false);
    const [antecedent] = near;
    if (!antecedent || !this.mayWin(antecedent, pronoun)) return undefined;
    if (near.some((each) => this.personOf(each) !== this.personOf(antecedent))) return undefined;
    const hasRoles = pronoun.phrase.clause?.complements.some(
      (each) => isNoun(each) && each.number === 'plural',
    );
    if (
      antecedent.phrase.number === 'singular' &&
      (hasRoles || pronoun.phrase.number === 'singular')
    )
      return undefined;
    return { from: pronoun, to: antecedent, kind: 'pronoun', confidence: CONFIDENCE.customary };
  }

  private personOf(reference: Reference): number {
    const person = this.known.personOf(reference);
    return this.joined[person] ?? person;
  }

  private genderOf(reference: Reference): Gender | undefined {
    return this.known.genderOf(reference) ?? this.learnt[this.personOf(reference)];
  }

  /** Everybody mentioned lately whom the grammar allows, the latest first. */
  private possibleBefore(pronoun: Reference): Reference[] {
    const { recent } = this;
    while (pronoun.sentence - (recent.at(-1)?.sentence ?? Infinity) > FAR_SENTENCES) recent.pop();
    const barred: number[] = [];
    const bar = (other: Reference | undefined) => {
      // Its own predicate bars nobody: "she is the doctor".
      if (other && this.personOf(other) !== this.personOf(pronoun))
        barred.push(this.personOf(other));
    };
    for (const each of recent) {
      const isPresent =
        each.segment === pronoun.segment && each.phrase.quote === pronoun.phrase.quote;
      if (isPresent && isParticipant(each.phrase)) bar(each);
    }
    for (const each of disjointFrom(pronoun.phrase))
      bar(referenceBeside(this.discourse, pronoun, each));
    return recent.filter(
      (each) => !isParticipant(each.phrase) && !barred.includes(this.personOf(each)),
    );
  }

  /** A new paragraph starts afresh once it has named somebody. */
  private nearest(pronoun: Reference, candidates: Reference[], looksAhead: boolean): Reference[] {
    const near = candidates.filter(({ sentence }) => pronoun.sentence - sentence <= NEAR_SENTENCES);
    const inParagraph = near.filter(({ segment }) => segment === pronoun.segment);
    return inParagraph.length > 0 || looksAhead ? inParagraph : near;
  }

  private subjectAhead(pronoun: Reference, gender: Gender): Reference | undefined {
    const syntax = this.discourse.passages[pronoun.segment]?.syntax;
    const subject = referenceBeside(
      this.discourse,
      pronoun,
      syntax && subjectAhead(pronoun.phrase, syntax),
    );
    if (!subject?.phrase.mention || subject.phrase.pronoun || subject.phrase.number !== 'singular')
      return undefined;
    // "In her book, Maria's editor…" may look ahead to either.
    if (subject.phrase.owner?.mention) return undefined;
    return (this.genderOf(subject) ?? gender) === gender ? subject : undefined;
  }

  /** Some candidates are enough to make a pronoun ambiguous, but not to claim it. */
  private mayWin(antecedent: Reference, pronoun: Reference): boolean {
    const { clause, quote, role } = pronoun.phrase;
    const subject = referenceBeside(this.discourse, pronoun, clause?.subject);
    const isSubject = subject && this.personOf(subject) === this.personOf(antecedent);
    if (isSubject && mayMeanSubject(pronoun.phrase)) return false;
    const reportsSpeech = role === 'subject' && SPEECH_VERBS.has(clause?.verb ?? '');
    if (!quote && reportsSpeech && antecedent.phrase.quote) return false;
    return !quote || antecedent.phrase.quote !== undefined;
  }

  /**
   * "The teacher said she was ill. The teacher said he was well." With nobody else for "he" to be,
   * the link is made, and merging finds the contradiction.
   */
  private contradiction(pronoun: Reference, earlier: Reference[]): Link | undefined {
    const [subject, other] = earlier.filter(({ sentence }) => sentence === pronoun.sentence);
    if (!subject || other || !isNoun(subject.phrase) || subject.phrase.role !== 'subject')
      return undefined;
    if (this.known.genderOf(subject) || !this.mayWin(subject, pronoun)) return undefined;
    return { from: pronoun, to: subject, kind: 'pronoun', confidence: CONFIDENCE.grammatical };
  }
}

/** A description ("like a doctor", "is a doctor") brings in nobody new. */
function introducesSomebody(phrase: Phrase): boolean {
  const { role, preposition, clause, pronoun } = phrase;
  if (pronoun) return pronoun.gender !== undefined;
  if (role === 'modifier') return false;
  // An unknown name is a place or a body in "the mayor of Cluj" and "born in Cluj".
  if (phrase.kind === 'somebody' && /^\p{Lu}/u.test(phrase.text)) {
    const isKin = phrase.follows?.mention?.category === 'family';
    return isKin || !/^(?:of|in|at|from|into|near|on|across)$/.test(preposition ?? '');
  }
  if (!isNoun(phrase)) return true;
  const isPredicate =
    role === 'object' && LINKING_VERBS.has(clause?.verb ?? '') && clause?.subject?.kind !== 'thing';
  return !isPredicate && preposition !== 'like' && preposition !== 'as';
}
