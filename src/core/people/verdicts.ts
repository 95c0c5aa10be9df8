import type { Evidence, Reading } from './analysis';
import type { RulingOf, StoredRuling } from './choices/rulings';
import { describeChoice, type TagCue } from './choices/tags';
import { append, only } from './collections';
import { CONFIDENCE, SURE } from './confidence';
import type { Cue, TextCue } from './cues/cue';
import { explain } from './cues/explain';
import { createSpreader, type Support, type Supports } from './cues/spread';
import { AMBIGUOUS, contestedPeople, weigh } from './inference';
import type { Grouping } from './merge';
import { referenceBeside, type Discourse, type Reference } from './references';
import { isParticipant } from './syntax/phrase';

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
  const rulings = new Map<Reference, StoredRuling>();
  for (const reference of discourse.references) {
    const ruling =
      reference.phrase.mention && rulingOf(reference.phrase.mention, reference.segment);
    if (ruling) rulings.set(reference, ruling);
  }
  const sentenceKey = (reference: Reference) =>
    `${grouping.personOf(reference)} ${reference.sentence}`;
  const tagsInSentence = new Map<string, TagCue[]>();
  for (const tag of tags) append(tagsInSentence, sentenceKey(tag.reference), tag);
  // A tag on "I", "we" or "you" binds its sentence only.
  const tagged = spread(tags.filter(({ reference }) => !isParticipant(reference.phrase)));
  const chosen = [
    tagged,
    ...(['mention', 'term'] as const).map((scope) => spread(decisionCues(rulings, scope))),
  ];
  const inText = spread(cues);
  const contested = contestedPeople(grouping, cues);
  let inGroups: Supports = new Map();

  const inferred = (reference: Reference): Reading => {
    const supports = inText.get(reference) ?? inGroups.get(reference) ?? [];
    return weigh(supports, reference, contested.has(grouping.personOf(reference)));
  };

  /** Tags on "I", "we" or "you", and conflicting ones, hold in their own sentence. */
  const taggedNearby = (reference: Reference): Support[] => {
    const near =
      tags.length > 0
        ? tagsInSentence.get(sentenceKey(reference))?.slice(0, MOST_TAGS_COMPARED)
        : undefined;
    const binding = near?.filter(
      (tag) =>
        isParticipant(tag.reference.phrase) ||
        (tagged.get(reference)?.some(({ cue, confidence }) => cue === tag && confidence >= SURE) ??
          false),
    );
    return binding?.map((cue) => ({ cue, confidence: 1, steps: 1 })) ?? [];
  };

  const isRuledGeneric = (reference: Reference) => rulings.get(reference)?.ruling === 'generic';

  const readingOf = (reference: Reference): Reading => {
    const [byTag = [], ...byDecision] = chosen.map((supports) => supports.get(reference) ?? []);
    const generic = isRuledGeneric(reference) ? rulings.get(reference)?.scope : undefined;
    const ownTags = tags.length > 0 ? ownTag.get(reference) : undefined;
    const tiers = [
      ownTags ? [{ cue: ownTags, confidence: 1, steps: 0 }] : [],
      taggedNearby(reference),
      byTag,
      ...(generic === 'mention'
        ? []
        : byDecision.flatMap((each) => [each.filter(({ steps }) => steps === 0), each])),
    ];
    for (const tier of tiers) {
      const sure = tier.filter(({ confidence }) => confidence >= SURE);
      if (only(sure.map(({ cue }) => cue.gender)))
        return { ...weigh(sure, reference), confidence: 1 };
    }
    const own = inText.get(reference)?.filter(({ steps }) => steps === 0) ?? [];
    if (generic) return weigh(own, reference);
    const reading = inferred(reference);
    const loosely = tiers.find((tier) => tier.length > 0);
    // A choice that arrives over a doubtful link is a likely reading, like any other cue.
    return reading.sure || !loosely ? reading : likelyOf(loosely, reference);
  };
  const ownTag = new Map(tags.map((tag) => [tag.reference, tag]));

  inGroups = spread(groupCues(discourse, readingOf));

  const objectionTo = ({ reference, gender }: TagCue): Evidence | undefined => {
    const rivals = isParticipant(reference.phrase)
      ? taggedNearby(reference)
      : (tagged.get(reference) ?? []);
    const rival = rivals.find(({ cue, confidence }) => cue.gender !== gender && confidence >= SURE);
    if (rival) return explain(rival, reference);
    const text = inferred(reference);
    return text.sure && gender !== 'both' && text.gender !== gender ? text.evidence[0] : undefined;
  };
  return { readingOf, isRuledGeneric, objectionTo };
}

const MOST_TAGS_COMPARED = 20;

function likelyOf(supports: Support[], reference: Reference): Reading {
  return only(supports.map(({ cue }) => cue.gender)) ? weigh(supports, reference) : AMBIGUOUS;
}

function decisionCues(
  rulings: ReadonlyMap<Reference, StoredRuling>,
  wanted: StoredRuling['scope'],
): Cue[] {
  return [...rulings].flatMap(([reference, { ruling, scope }]): Cue[] => {
    if (scope !== wanted || ruling === 'generic' || ruling === 'not-a-person') return [];
    const which = scope === 'term' ? 'every ' : '';
    const statement = `a stored decision marks ${which}“${reference.phrase.text}” ${describeChoice(ruling)}`;
    return [{ reference, kind: 'decision', gender: ruling, confidence: 1, statement }];
  });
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
