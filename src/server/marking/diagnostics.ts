import { DiagnosticSeverity, Range, uinteger, type Diagnostic } from 'vscode-languageserver';
import type { TagConflict } from '../../core/people/analysis';
import { capitalise } from '../../core/text/capitalise';
import type { Settings } from '../../protocol/settings';
import { rangeOf, toRange, type Snapshot } from '../snapshot';
import { markedIn, type Marked } from './marks';

const SOURCE = 'Genus';
const SEVERITIES: Record<Settings['ambiguousSeverity'], DiagnosticSeverity> = {
  hint: DiagnosticSeverity.Hint,
  information: DiagnosticSeverity.Information,
  warning: DiagnosticSeverity.Warning,
};

/** Warnings come first, because an editor shows only so many diagnostics of a file. */
export function diagnosticsOf(snapshot: Snapshot): Diagnostic[] {
  const { source, analysis } = snapshot;
  return [
    ...source.brokenTags.map(({ range, message }) => ({
      source: SOURCE,
      code: 'broken-tag',
      severity: DiagnosticSeverity.Warning,
      range: toRange(snapshot, range),
      message,
    })),
    ...analysis.conflicts.map((conflict) => conflictDiagnostic(snapshot, conflict)),
    ...markedIn(snapshot).flatMap((marked) => markDiagnostic(snapshot, marked) ?? []),
  ];
}

function conflictDiagnostic(snapshot: Snapshot, conflict: TagConflict): Diagnostic {
  const { place, explanation } = conflict.against;
  const location = place && { uri: snapshot.text.uri, range: rangeOf(snapshot, place) };
  return {
    source: SOURCE,
    code: 'contradicting-tag',
    severity: DiagnosticSeverity.Warning,
    range: rangeOf(snapshot, conflict.mention),
    message: conflict.message,
    relatedInformation: location && [{ location, message: explanation }],
  };
}

function markDiagnostic(snapshot: Snapshot, marked: Marked): Diagnostic | undefined {
  const { state, span, mention, speaker } = marked;
  if (state === 'chosen' || mention?.showsInTarget === false) return undefined;
  const { gender, evidence } = mention ?? speaker;
  const who = mention ? `“${mention.text}”` : `the speaker “${speaker.names[0]}”`;
  const reason = evidence[0]?.explanation ?? '';
  const messages = {
    open: `The text does not give the gender of ${who}, and ${snapshot.language.name} ${mention ? 'must' : 'may have to'} show it.`,
    likely: `${capitalise(who)} is probably ${gender}. ${reason}`,
    inferred: `${capitalise(who)} is ${gender}. ${reason}`,
  };
  const isInferred = state === 'inferred';
  return {
    source: SOURCE,
    code: isInferred ? 'inferred-gender' : 'ambiguous-person',
    severity: SEVERITIES[isInferred ? 'hint' : snapshot.settings.ambiguousSeverity],
    range: toRange(snapshot, span),
    message: messages[state].trim(),
  };
}

/** Why a file cannot be read, on the line that the cause names. */
export function unreadableDiagnostic(message: string): Diagnostic {
  const line = Math.max(0, Number(/\bline (\d+)/i.exec(message)?.[1] ?? 1) - 1);
  const range = Range.create(line, 0, line, uinteger.MAX_VALUE);
  return { source: SOURCE, code: 'unreadable', severity: DiagnosticSeverity.Error, range, message };
}
