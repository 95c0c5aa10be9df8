import {
  CodeActionKind,
  type CodeAction,
  type Connection,
  type Diagnostic,
} from 'vscode-languageserver';
import { offerGenderForms } from '../../core/formats/json/gender-forms';
import type { TagRepair } from '../../core/formats/segment';
import type { Checks } from '../check/checks';
import type { Documents } from '../documents';
import { hasStoredGender, memberAt } from '../people/cast';
import { meets, mentionAt, toSpan, toTextEdits, type Snapshot } from '../snapshot';
import { decisionFixes, removalFixes } from './decision-fixes';
import { markedIn } from './marks';
import { forgettingFixes, rulingFixes } from './ruling-fixes';
import { tagFixes, type TagFix } from './tag-fixes';

export function serveCodeActions(
  connection: Connection,
  documents: Documents,
  checks: Checks,
): void {
  connection.onCodeAction(async ({ textDocument, range, context }) => {
    if (context.only && !context.only.some((kind) => CodeActionKind.QuickFix.startsWith(kind))) {
      return [];
    }
    const corrections = await checks.actionsAt(textDocument.uri, range);
    if (corrections.length > 0) return corrections;
    const snapshot = await documents.marked(textDocument.uri);
    if (!snapshot) return [];
    const span = toSpan(snapshot, range);
    const diagnostics = context.diagnostics.filter(({ source }) => source === 'Genus');
    const toAction = (fix: TagFix) => editAction(snapshot, fix, diagnostics);
    const broken = snapshot.source.brokenTags.find((each) => meets(each.range, span));
    if (broken) return withPreference(broken.repairs).map(toAction);
    const mention = mentionAt(snapshot, span);
    const place = mention ?? markedIn(snapshot).find((each) => meets(each.span, span))?.place;
    const member = place && memberAt(snapshot, place);
    const isDecided = member && hasStoredGender(snapshot, member);
    const commands = [
      ...(mention && !isDecided ? rulingFixes(snapshot, mention) : []),
      ...forgettingFixes(snapshot, span),
    ];
    const choices =
      snapshot.format.takesTags && mention
        ? [
            ...tagFixes(snapshot, mention).map(toAction),
            ...(member ? removalFixes(snapshot, member) : []),
          ]
        : member
          ? decisionFixes(snapshot, member, mention).map((fix) => ({ ...fix, diagnostics }))
          : [];
    return [
      ...choices,
      ...commands.map((command) => ({
        title: command.title,
        kind: CodeActionKind.QuickFix,
        command,
      })),
      ...offerGenderForms(snapshot.source.content, snapshot.format.name, span.start).map(toAction),
    ];
  });
}

/** A repair is preferred when removal is the only other way. */
function withPreference(repairs: TagRepair[]): TagFix[] {
  return repairs.map((each, index) => ({
    ...each,
    isPreferred: index === 0 && repairs.length <= 2,
  }));
}

/** One edit for one version: it is one undo step, and it is refused once the text has changed. */
function editAction(snapshot: Snapshot, fix: TagFix, diagnostics: Diagnostic[]): CodeAction {
  const { uri, version } = snapshot.text;
  const change = { textDocument: { uri, version }, edits: toTextEdits(snapshot, fix.edits) };
  return {
    title: fix.title,
    kind: CodeActionKind.QuickFix,
    isPreferred: fix.isPreferred,
    diagnostics,
    edit: { documentChanges: [change] },
  };
}
