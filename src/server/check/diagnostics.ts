import {
  CodeActionKind,
  DiagnosticSeverity,
  type CodeAction,
  type Diagnostic,
  type Range,
} from 'vscode-languageserver';
import type { Problem } from '../../core/check/problem';
import type { Replacement, Span } from '../../core/text/span';
import type { TagEdits } from '../../protocol/messages';
import { meets, rangeOf } from '../snapshot';
import type { Findings } from './findings';

const KINDS: Record<Problem['kind'], { code: string; title: string }> = {
  gender: { code: 'wrong-gender', title: 'Correct the gender' },
  agreement: { code: 'broken-agreement', title: 'Make it agree' },
  drift: { code: 'changing-gender', title: 'Use the same gender as elsewhere' },
  address: { code: 'changing-address', title: 'Change the form of address' },
};

function rangeIn({ text }: Pick<Findings, 'text'>, { start, end }: Span): Range {
  return { start: text.positionAt(start), end: text.positionAt(end) };
}

export function diagnosticOf(findings: Findings, problem: Problem): Diagnostic {
  const { against } = findings;
  const { evidence, kind, message, sure } = problem;
  const location = against &&
    evidence && { uri: against.text.uri, range: rangeOf(against, evidence) };
  return {
    source: 'Genus',
    code: KINDS[kind].code,
    severity: sure ? DiagnosticSeverity.Warning : DiagnosticSeverity.Information,
    range: rangeIn(findings, problem),
    message,
    relatedInformation: location && [{ location, message: 'The source shows the gender here.' }],
  };
}

export function editsOf(
  findings: Pick<Findings, 'text'>,
  fixes: readonly Replacement[],
): TagEdits['edits'] {
  return fixes.map((edit) => ({ range: rangeIn(findings, edit), newText: edit.text }));
}

/** A fix is offered on each word that it changes. The prose of an archive is read-only. */
export function fixesAt(findings: Findings, range: Range): CodeAction[] {
  const { text, format, problems } = findings;
  const span = { start: text.offsetAt(range.start), end: text.offsetAt(range.end) };
  const mendable = format.unpack ? [] : problems.filter(({ fix }) => fix.length > 0);
  const here = mendable.filter((problem) =>
    [problem, ...problem.fix].some((each) => meets(each, span)),
  );
  const action = (title: string, some: readonly Problem[]): CodeAction => {
    const edits = editsOf(
      findings,
      some.flatMap(({ fix }) => fix),
    );
    const textDocument = { uri: text.uri, version: text.version };
    return {
      title,
      kind: CodeActionKind.QuickFix,
      edit: { documentChanges: [{ textDocument, edits }] },
    };
  };
  const own = here.map((problem) => {
    const words = problem.fix
      .map((edit) => edit.text)
      .filter(Boolean)
      .join(', ');
    return {
      ...action(`${KINDS[problem.kind].title}: ${words}`, [problem]),
      diagnostics: [diagnosticOf(findings, problem)],
      isPreferred: problem.sure,
    };
  });
  const sure = mendable.filter((problem) => problem.sure);
  return own.length > 0 && sure.length > 1
    ? [...own, action(`Fix all ${sure.length} problems in this file`, sure)]
    : own;
}
