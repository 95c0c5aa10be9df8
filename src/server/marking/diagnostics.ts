import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import type { MarkedMention, TagConflict } from '../../core/people/analysis';
import type { Settings } from '../../protocol/settings';
import { rangeOf, toRange, type Snapshot } from '../snapshot';
import { stateOf } from './marks';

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
    ...analysis.mentions.flatMap((mention) => mentionDiagnostic(snapshot, mention) ?? []),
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

function mentionDiagnostic(snapshot: Snapshot, mention: MarkedMention): Diagnostic | undefined {
  const state = stateOf(mention);
  if (!state || state === 'chosen' || !mention.showsInTarget) return undefined;
  const { text, gender, evidence } = mention;
  const reason = evidence[0]?.explanation ?? '';
  const messages = {
    open: `The text does not give the gender of “${text}”, and ${snapshot.language.name} must show it.`,
    likely: `“${text}” is probably ${gender}. ${reason}`,
    inferred: `“${text}” is ${gender}. ${reason}`,
  };
  const isInferred = state === 'inferred';
  return {
    source: SOURCE,
    code: isInferred ? 'inferred-gender' : 'ambiguous-person',
    severity: SEVERITIES[isInferred ? 'hint' : snapshot.settings.ambiguousSeverity],
    range: rangeOf(snapshot, mention),
    message: messages[state].trim(),
  };
}
