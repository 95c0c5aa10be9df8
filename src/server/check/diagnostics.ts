import {
  CodeActionKind,
  DiagnosticSeverity,
  type CodeAction,
  type Diagnostic,
  type Range,
} from 'vscode-languageserver';
import type { Problem } from '../../core/check/problem';
import { meets, rangeOf, toRange, toSpan, toTextEdits } from '../snapshot';
import type { Findings } from './findings';

const KINDS: Record<Problem['kind'], { code: string; title: string }> = {
  gender: { code: 'wrong-gender', title: 'Correct the gender' },
  agreement: { code: 'broken-agreement', title: 'Make it agree' },
  drift: { code: 'changing-gender', title: 'Use the same gender as elsewhere' },
  address: { code: 'changing-address', title: 'Change the form of address' },
};

export function diagnosticOf(findings: Findings, problem: Problem): Diagnostic {
  const { against } = findings;
  const { evidence, kind, message, sure } = problem;
  const location = against &&
    evidence && { uri: against.text.uri, range: rangeOf(against, evidence) };
  return {
    source: 'Genus',
    code: KINDS[kind].code,
    severity: sure ? DiagnosticSeverity.Warning : DiagnosticSeverity.Information,
    range: toRange(findings, problem),
    message,
    relatedInformation: location && [{ location, message: 'The source shows the gender here.' }],
  };
}

/** A fix is offered on each word that it changes. The prose of an archive is read-only. */
export function fixesAt(findings: Findings, range: Range): CodeAction[] {
  const { text, format, problems } = findings;
  const span = toSpan(findings, range);
  const mendable = format.unpack ? [] : problems.filter(({ fix }) => fix.length > 0);
  const here = mendable.filter((problem) =>
    [problem, ...problem.fix].some((each) => meets(each, span)),
  );
  const action = (title: string, some: readonly Problem[]): CodeAction => {
    const edits = toTextEdits(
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
