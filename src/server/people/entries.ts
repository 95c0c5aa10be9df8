import { isChosen, type Place } from '../../core/people/analysis';
import type { CastMember } from '../../core/people/cast/cast';
import { excerptOf } from '../../core/people/cast/excerpt';
import { idOfMention, idOfSpeaker } from '../../core/people/cast/ids';
import { createCorrectionTest } from '../../core/people/cast/regroup';
import { speakerOf } from '../../core/people/cues/notes';
import { entryFor } from '../../core/people/people-list';
import type { PersonDetails, PersonEntry } from '../../protocol/people';
import { rangeOf, type Snapshot } from '../snapshot';
import { castOf } from './cast';
import { listNamesOf } from './listing';

const STANDINGS: readonly CastMember['standing'][] = ['open', 'settled', 'indifferent'];
/** In characters around a mention: what fits in a side bar. */
const REACH = 24;
const MOST_EVIDENCE = 4;

export function entriesOf(snapshot: Snapshot): PersonEntry[] {
  const { source, stored, listed } = snapshot;
  const isCorrected = createCorrectionTest(source, stored.groups);
  return castOf(snapshot)
    .toSorted((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing))
    .map((member) => {
      const { id, label, gender, speaker, party, mentions, lines } = member;
      const first = mentions[0] ?? lines[0];
      const { before = '', words = '', after = '' } = first ? excerptOf(source, first, REACH) : {};
      const names = listNamesOf(source, member);
      return {
        id,
        label,
        gender,
        state: stateOfMember(member),
        context: before + words + after,
        kind: speaker ? 'speaker' : party ? 'voice' : 'person',
        mentions: mentions.length + (party ? lines.length : 0),
        spoken: speaker?.segments.length ?? 0,
        corrected: isCorrected(member),
        list: names.length === 0 ? undefined : entryFor(listed, names) ? 'listed' : 'unlisted',
      };
    });
}

export function stateOfMember(member: CastMember): PersonEntry['state'] {
  const { standing, gender } = member;
  if (standing === 'open') return gender === 'ambiguous' ? 'open' : 'likely';
  if (standing === 'indifferent') return standing;
  return isChosen(member) || member.mentions.some(isChosen) ? 'chosen' : 'inferred';
}

export function detailsOf(snapshot: Snapshot, member: CastMember): PersonDetails {
  const { source } = snapshot;
  const show = (place: Place, id?: string) => ({
    id,
    range: rangeOf(snapshot, place),
    ...excerptOf(source, place, 2 * REACH),
    before: excerptOf(source, place, REACH / 2).before,
  });
  const spoken = (member.speaker?.segments ?? []).flatMap((index) => {
    const segment = source.segments[index];
    const label = segment && speakerOf(segment);
    if (!label) return [];
    const start = segment.sentences[0]?.start ?? 0;
    const { after } = excerptOf(source, { segment: index, start, end: start }, 2 * REACH);
    const range = rangeOf(snapshot, { segment: index, start, end: segment.text.length });
    return { id: idOfSpeaker(label), range, before: '', words: label, after: `: ${after}` };
  });
  // Where tags disagree, the person has no verdict and each mention has its own.
  const shown = member.evidence.length > 0 ? [member] : member.mentions;
  const evidence = new Map(
    shown.flatMap((each) => each.evidence).map((each) => [each.explanation, each]),
  );
  return {
    evidence: [...evidence.values()].slice(0, MOST_EVIDENCE).map(({ explanation, place }) => ({
      explanation,
      range: place && rangeOf(snapshot, place),
    })),
    mentions: [
      ...member.mentions.map((each) => show(each, idOfMention(source, each))),
      ...(member.party ? member.lines.map((each) => show(each)) : spoken),
    ].sort(
      ({ range: a }, { range: b }) =>
        a.start.line - b.start.line || a.start.character - b.start.character,
    ),
  };
}
