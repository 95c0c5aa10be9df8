import { takesAgreement } from './agreement';
import {
  isChosen,
  type Analysis,
  type MarkedMention,
  type Person,
  type Reading,
  type TagConflict,
} from './analysis';
import { describeChoice, type TagCue } from './choices/tags';
import { append, only } from './collections';
import { createGenericTest } from './generic';
import { AMBIGUOUS } from './inference';
import type { Mention } from './mention';
import type { Reference } from './references';
import { judge, type Findings, type Verdicts } from './verdicts';

/** Gives every mention its verdict, and lists the people in the order of their first mention. */
export function describePeople(
  findings: Findings,
  showsGender: (mention: Mention) => boolean,
): Omit<Analysis, 'speakers'> {
  const { discourse, grouping, tags } = findings;
  const verdicts = judge(findings);
  const isGeneric = createGenericTest(discourse);
  const tagOf = new Map(tags.map(({ reference, tag }) => [reference, tag]));
  const members = new Map<number, Reference[]>();
  for (const reference of discourse.references)
    append(members, grouping.personOf(reference), reference);

  const people = new Map<number, { index: number; generic: boolean; mentions: MarkedMention[] }>();
  const marked = new Map<Reference, MarkedMention>();
  for (const reference of discourse.references) {
    const { phrase, segment } = reference;
    const { syntax, locked } = discourse.passages[segment] ?? {};
    if (!phrase.mention || !syntax) continue;
    const id = grouping.personOf(reference);
    const person = people.get(id) ?? {
      index: people.size,
      generic: isGeneric(members.get(id) ?? []),
      mentions: [],
    };
    people.set(id, person);
    const reading = verdicts.readingOf(reference);
    const mention = markMention(phrase.mention, reading, {
      segment,
      person: person.index,
      tag: tagOf.get(reference),
      generic: !isChosen(reading) && (person.generic || verdicts.isRuledGeneric(reference)),
      showsInTarget: !locked && takesAgreement(phrase, syntax) && showsGender(phrase.mention),
    });
    person.mentions.push(mention);
    marked.set(reference, mention);
  }
  const mentionFor = (reference: Reference) =>
    marked.get(reference) ?? people.get(grouping.personOf(reference))?.mentions[0];
  return {
    mentions: [...marked.values()],
    people: [...people.values()].map(({ mentions }) => toPerson(mentions)),
    conflicts: tags.flatMap((tag) => conflictOf(tag, mentionFor(tag.reference), verdicts) ?? []),
  };
}

type Standing = Omit<MarkedMention, keyof Mention | keyof Reading>;

/** Field by field, which is several times faster than spreading and counts on every keystroke. */
function markMention(mention: Mention, reading: Reading, standing: Standing): MarkedMention {
  const { kind, start, end, text, lemma, number, possessive, firstToken, lastToken } = mention;
  const { category, ownGender, title } = mention;
  const { gender, sure, confidence, evidence } = reading;
  const { segment, person, tag, generic, showsInTarget } = standing;
  // prettier-ignore
  return {
    kind, start, end, text, lemma, number, possessive, firstToken, lastToken,
    category, ownGender, title,
    gender, sure, confidence, evidence,
    segment, person, tag, generic, showsInTarget,
  };
}

function toPerson(mentions: MarkedMention[]): Person {
  const fullest = mentions
    .filter(({ kind }) => kind === 'name')
    .reduce<MarkedMention | undefined>(
      (best, each) => (each.text.length > (best?.text.length ?? 0) ? each : best),
      undefined,
    );
  const label =
    (fullest ?? mentions.find(({ kind }) => kind !== 'participant') ?? mentions[0])?.text ?? '';
  const { gender, sure, confidence, evidence } = commonReading(mentions);
  return { label, mentions, gender, sure, confidence, evidence };
}

/** The strongest of the mentions' readings, unless sure ones disagree. */
function commonReading(mentions: readonly MarkedMention[]): Reading {
  const sureGenders = mentions.filter(({ sure }) => sure).map(({ gender }) => gender);
  if (sureGenders.length > 0 && !only(sureGenders)) return AMBIGUOUS;
  return mentions.reduce<Reading>(
    (best, each) => (each.confidence > best.confidence ? each : best),
    AMBIGUOUS,
  );
}

function conflictOf(
  tag: TagCue,
  mention: MarkedMention | undefined,
  verdicts: Verdicts,
): TagConflict | undefined {
  const against = mention && verdicts.objectionTo(tag);
  if (!against) return undefined;
  const tagged = `“${tag.reference.phrase.text}” is tagged ${describeChoice(tag.gender)}`;
  const message =
    against.kind === 'tag'
      ? `${tagged} here, and the same person ${describeChoice(against.gender)} elsewhere. Each tag holds where it stands.`
      : `${tagged}, but the text shows ${against.gender}. ${against.explanation}`;
  return { mention, against, message };
}
