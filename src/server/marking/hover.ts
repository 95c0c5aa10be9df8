import { MarkupKind, type Connection } from 'vscode-languageserver';
import { GENDERS } from '../../core/gender';
import type { Evidence, MarkedMention } from '../../core/people/analysis';
import type { Documents } from '../documents';
import { mentionAt, rangeOf, toSpan, type Snapshot } from '../snapshot';

const MOST_EVIDENCE = 4;

export function serveHover(connection: Connection, documents: Documents): void {
  connection.onHover(async ({ textDocument, position }) => {
    const snapshot = await documents.marked(textDocument.uri);
    const mention =
      snapshot && mentionAt(snapshot, toSpan(snapshot, { start: position, end: position }));
    if (!mention) return null;
    const value = describe(snapshot, mention).filter(Boolean).join('\n\n');
    return { contents: { kind: MarkupKind.Markdown, value }, range: rangeOf(snapshot, mention) };
  });
}

function describe(snapshot: Snapshot, mention: MarkedMention): string[] {
  const { language, analysis } = snapshot;
  const forms = language.formsOf(mention);
  const evidence = new Set(
    mention.evidence.map((each) => describeEvidence(snapshot, mention, each)),
  );
  const mentions = analysis.people[mention.person]?.mentions.length ?? 1;
  const bothForms =
    forms && GENDERS.map((gender) => `**${asText(forms[gender])}** (${gender})`).join(' · ');
  return [
    `**${asText(mention.text)}**: ${verdictOf(mention)}`,
    [...evidence].slice(0, MOST_EVIDENCE).join('\n'),
    forms?.feminine === forms?.masculine
      ? forms
        ? `${language.name}: **${asText(forms.feminine)}** for both genders`
        : ''
      : `${language.name}: ${bothForms}`,
    asText(forms?.note ?? ''),
    mentions > 1 ? `Mentioned ${mentions} times. A tag on one mention holds for all.` : '',
  ];
}

function verdictOf({ gender, sure, generic }: MarkedMention): string {
  if (gender === 'both') return 'both forms';
  if (sure) return gender;
  if (generic) return 'nobody in particular';
  return gender === 'ambiguous' ? 'the text does not give the gender' : `probably ${gender}`;
}

function describeEvidence(snapshot: Snapshot, mention: MarkedMention, evidence: Evidence): string {
  const lineOf = (place = evidence.place) => place && rangeOf(snapshot, place).start.line + 1;
  const isElsewhere = evidence.place && lineOf() !== lineOf(mention);
  return `- ${asText(evidence.explanation)}${isElsewhere ? ` (line ${lineOf()})` : ''}`;
}

/** The user's words must not become markup, a link or an icon. */
function asText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&~|#$@:!(){}]|\.(?=\S)|^[-+]/g, '\\$&');
}
