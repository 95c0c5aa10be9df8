import { append } from '../collections';
import { SURE } from '../confidence';
import type { Cue } from '../cues/cue';
import type { Spreader, Support } from '../cues/spread';
import type { Grouping } from '../merge';
import type { Reference } from '../references';
import { isParticipant } from '../syntax/phrase';
import type { StoredRuling } from './rulings';
import { describeChoice, type TagCue } from './tags';

const MOST_TAGS_COMPARED = 20;

/** The user's tags and stored genders, as they reach each reference. */
export class Choices {
  private readonly ownTags: ReadonlyMap<Reference, TagCue>;
  private readonly tagsBySentence = new Map<string, TagCue[]>();
  private readonly personTags;
  private readonly decisions;

  constructor(
    tags: readonly TagCue[],
    rulings: ReadonlyMap<Reference, StoredRuling>,
    private readonly grouping: Grouping,
    spread: Spreader,
  ) {
    this.ownTags = new Map(tags.map((tag) => [tag.reference, tag]));
    for (const tag of tags) append(this.tagsBySentence, this.sentenceKey(tag.reference), tag);
    // A tag on "I", "we" or "you" binds its sentence only.
    this.personTags = spread(tags.filter(({ reference }) => !isParticipant(reference.phrase)));
    this.decisions = (['mention', 'term', 'list'] as const).map((scope) =>
      spread(decisionCues(rulings, scope)),
    );
  }

  /** The reference's own tag, its person's tags in that sentence, and those anywhere. */
  tagTiers(reference: Reference): Support[][] {
    if (this.ownTags.size === 0) return [];
    const own = this.ownTags.get(reference);
    return [
      own ? [{ cue: own, confidence: 1, steps: 0 }] : [],
      this.tagsInSentence(reference),
      this.personTags.get(reference) ?? [],
    ];
  }

  /** The narrowest scope first, and the reference's own before its person's. */
  decisionTiers(reference: Reference): Support[][] {
    return this.decisions.flatMap((supports) => {
      const all = supports.get(reference);
      return all ? [all.filter(({ steps }) => steps === 0), all] : [];
    });
  }

  /** A different tag that also binds the tagged words. */
  rivalOf({ reference, gender }: TagCue): Support | undefined {
    const binding = [...this.tagsInSentence(reference), ...(this.personTags.get(reference) ?? [])];
    return binding.find(({ cue, confidence }) => cue.gender !== gender && confidence >= SURE);
  }

  private tagsInSentence(reference: Reference): Support[] {
    const near = this.tagsBySentence.get(this.sentenceKey(reference)) ?? [];
    return near.slice(0, MOST_TAGS_COMPARED).flatMap((tag) => {
      if (isParticipant(tag.reference.phrase)) return { cue: tag, confidence: 1, steps: 1 };
      return this.personTags.get(reference)?.find(({ cue }) => cue === tag) ?? [];
    });
  }

  private sentenceKey(reference: Reference): string {
    return `${this.grouping.personOf(reference)} ${reference.sentence}`;
  }
}

function decisionCues(
  rulings: ReadonlyMap<Reference, StoredRuling>,
  wanted: StoredRuling['scope'],
): Cue[] {
  return [...rulings].flatMap(([reference, { ruling, scope }]): Cue[] => {
    if (scope !== wanted || ruling === 'generic' || ruling === 'not-a-person') return [];
    const words = `${scope === 'term' ? 'every ' : ''}“${reference.phrase.text}”`;
    const source = scope === 'list' ? 'the list of people' : 'a stored decision';
    const statement = `${source} marks ${words} ${describeChoice(ruling)}`;
    return [{ reference, kind: 'decision', gender: ruling, confidence: 1, statement }];
  });
}
