import type { Evidence, Reading } from './analysis';
import { Choices } from './choices/choices';
import type { RulingOf, StoredRuling } from './choices/rulings';
import type { TagCue } from './choices/tags';
import { only } from './collections';
import { CONFIDENCE, SURE } from './confidence';
import type { Cue, TextCue } from './cues/cue';
import { explain } from './cues/explain';
import { createSpreader, type Support, type Supports } from './cues/spread';
import { AMBIGUOUS, contestedPeople, weigh } from './inference';
import type { Mention } from './mention';
import type { Grouping } from './merge';
import { isSomebodyElse } from './people-list';
import { referenceBeside, type Discourse, type Reference } from './references';

export interface Findings {
  discourse: Discourse;
  grouping: Grouping;
  cues: readonly TextCue[];
  tags: readonly TagCue[];
  rulingOf: RulingOf;
}

export interface Verdicts {
  /** By precedence: tag, stored decision, settings, inference. */
  readingOf(reference: Reference): Reading;
  /** Whether a decision or a setting calls this nobody in particular. */
  isRuledGeneric(reference: Reference): boolean;
  /** What speaks against a tag: another tag on the same person, or sure evidence in the text. */
  objectionTo(tag: TagCue): Evidence | undefined;
}

export function judge({ discourse, grouping, cues, tags, rulingOf }: Findings): Verdicts {
  const spread = createSpreader(grouping);
  const rulings = rulingsOn(discourse.references, rulingOf, grouping);
  const choices = new Choices(tags, rulings, grouping, spread);
  const contested = contestedPeople(grouping, cues);
  const inText = spread(cues);
  let fromMembers: Supports = new Map();

  const isRuledGeneric = (reference: Reference) => rulings.get(reference)?.ruling === 'generic';

  const inferred = (reference: Reference): Reading => {
    const supports = inText.get(reference) ?? fromMembers.get(reference) ?? [];
    return weigh(supports, reference, contested.has(grouping.personOf(reference)));
  };

  const readingOf = (reference: Reference): Reading => {
    const generic = isRuledGeneric(reference);
    const genericHere = generic && rulings.get(reference)?.scope === 'mention';
    const tiers = choices
      .tagTiers(reference)
      .concat(genericHere ? [] : choices.decisionTiers(reference));
    for (const tier of tiers) {
      const binding = tier.filter(({ confidence }) => confidence >= SURE);
      if (agree(binding)) return { ...weigh(binding, reference), confidence: 1 };
    }
    // Nobody in particular has no gender but that of the word itself.
    if (generic)
      return weigh(inText.get(reference)?.filter(({ steps }) => steps === 0) ?? [], reference);
    const reading = inferred(reference);
    // A choice that arrives over a doubtful link is a likely reading, like any other cue.
    const loose = tiers.find((tier) => tier.length > 0);
    return !reading.sure && loose && agree(loose) ? weigh(loose, reference) : reading;
  };

  const objectionTo = (tag: TagCue): Evidence | undefined => {
    const rival = choices.rivalOf(tag);
    if (rival) return explain(rival, tag.reference);
    const { sure, gender, evidence } = inferred(tag.reference);
    return sure && tag.gender !== 'both' && gender !== tag.gender ? evidence[0] : undefined;
  };

  fromMembers = spread(groupCues(discourse, readingOf));
  return { readingOf, isRuledGeneric, objectionTo };
}

function rulingsOn(references: readonly Reference[], rulingOf: RulingOf, grouping: Grouping) {
  const rulings = new Map<Reference, StoredRuling>();
  for (const reference of references) {
    const { mention } = reference.phrase;
    const ruling = mention && rulingOf(mention, reference.segment);
    if (ruling) rulings.set(reference, ruling);
  }
  const listed = [...rulings].filter(([, { entry }]) => entry);
  // One of each way in which a listed person is written.
  const spellings = new Map(
    listed.map(([each]) => [grouping.personOf(each), new Map<string, Mention>()]),
  );
  for (const reference of listed.length > 0 ? references : []) {
    const { mention } = reference.phrase;
    const own = spellings.get(grouping.personOf(reference));
    if (mention) own?.set(`${mention.title?.gender} ${mention.text}`, mention);
  }
  for (const [reference, { entry }] of listed) {
    const mentions = [...(spellings.get(grouping.personOf(reference))?.values() ?? [])];
    if (entry && mentions.some((each) => isSomebodyElse(entry, each))) rulings.delete(reference);
  }
  return rulings;
}

function agree(supports: readonly Support[]): boolean {
  return only(supports.map(({ cue }) => cue.gender)) !== undefined;
}

/** A plural has a gender only when all its members have the same one. */
function groupCues(discourse: Discourse, readingOf: Verdicts['readingOf']): Cue[] {
  return discourse.references.flatMap((reference): Cue[] => {
    const { members, text } = reference.phrase;
    if (!members) return [];
    const readings = members.map((member) => {
      const found = referenceBeside(discourse, reference, member);
      return found ? readingOf(found) : AMBIGUOUS;
    });
    const gender = only(readings.map((reading) => reading.gender));
    if (gender !== 'feminine' && gender !== 'masculine') return [];
    const { segment, start, end } = reference;
    const confidence = Math.min(
      CONFIDENCE.stated,
      ...readings.map((reading) => reading.confidence),
    );
    const statement = `each of “${text}” is ${gender}`;
    return [
      { reference, kind: 'noun', gender, confidence, place: { segment, start, end }, statement },
    ];
  });
}
