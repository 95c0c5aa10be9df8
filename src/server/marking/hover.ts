import { MarkupKind, type Connection } from 'vscode-languageserver';
import { GENDERS } from '../../core/gender';
import type { Evidence, MarkedMention, Place, Reading, Speaker } from '../../core/people/analysis';
import type { Documents } from '../documents';
import { meets, mentionAt, rangeOf, toSpan, type Snapshot } from '../snapshot';
import { markedIn } from './marks';

const MOST_EVIDENCE = 4;
const MOST_NOTES = 3;

export function serveHover(connection: Connection, documents: Documents): void {
  connection.onHover(async ({ textDocument, position }) => {
    const snapshot = await documents.marked(textDocument.uri);
    if (!snapshot) return null;
    const cursor = toSpan(snapshot, { start: position, end: position });
    const mention = mentionAt(snapshot, cursor);
    const { speaker, place = mention } = mention
      ? {}
      : (markedIn(snapshot).find(({ span }) => meets(span, cursor)) ?? {});
    if (!place) return null;
    const notes = snapshot.source.segments[place.segment]?.notes ?? [];
    const value = [
      ...(mention ? describe(snapshot, mention) : []),
      ...(speaker ? describeSpeaker(snapshot, speaker, place) : []),
      ...notes.slice(0, MOST_NOTES).map((note) => `Note: ${asText(note)}`),
    ]
      .filter(Boolean)
      .join('\n\n');
    return { contents: { kind: MarkupKind.Markdown, value }, range: rangeOf(snapshot, place) };
  });
}

function describeSpeaker(snapshot: Snapshot, speaker: Speaker, place: Place): string[] {
  return [
    `The speaker **${asText(speaker.names.join(', '))}**: ${verdictOf(speaker)}`,
    listEvidence(snapshot, speaker, place),
  ];
}

function listEvidence(snapshot: Snapshot, { evidence }: Reading, place: Place): string {
  const lines = new Set(evidence.map((each) => describeEvidence(snapshot, place, each)));
  return [...lines].slice(0, MOST_EVIDENCE).join('\n');
}

function describe(snapshot: Snapshot, mention: MarkedMention): string[] {
  const { language, analysis } = snapshot;
  const forms = language.formsOf(mention);
  const mentions = analysis.people[mention.person]?.mentions.length ?? 1;
  const bothForms =
    forms && GENDERS.map((gender) => `**${asText(forms[gender])}** (${gender})`).join(' · ');
  return [
    `**${asText(mention.text)}**: ${verdictOf(mention)}`,
    listEvidence(snapshot, mention, mention),
    forms?.feminine === forms?.masculine
      ? forms
        ? `${language.name}: **${asText(forms.feminine)}** for both genders`
        : ''
      : `${language.name}: ${bothForms}`,
    asText(forms?.note ?? ''),
    mentions > 1
      ? `Mentioned ${mentions} times. A ${snapshot.format.takesTags ? 'tag' : 'decision'} on one mention holds for all.`
      : '',
  ];
}

function verdictOf({ gender, sure, generic }: Reading & { generic?: boolean }): string {
  if (gender === 'both') return 'both forms';
  if (sure) return gender;
  if (generic) return 'nobody in particular';
  return gender === 'ambiguous' ? 'the text does not give the gender' : `probably ${gender}`;
}

function describeEvidence(snapshot: Snapshot, mention: Place, evidence: Evidence): string {
  const lineOf = (place = evidence.place) => place && rangeOf(snapshot, place).start.line + 1;
  const isElsewhere = evidence.place && lineOf() !== lineOf(mention);
  return `- ${asText(evidence.explanation)}${isElsewhere ? ` (line ${lineOf()})` : ''}`;
}

/** The user's words must not become markup, a link or an icon. */
function asText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&~|#$@:!(){}]|\.(?=\S)|^[-+]/g, '\\$&');
}
