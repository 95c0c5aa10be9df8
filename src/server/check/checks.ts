import {
  DiagnosticSeverity,
  type CodeAction,
  type Diagnostic,
  type Range,
} from 'vscode-languageserver';
import { InputError, messageOf } from '../../core/errors';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import type { SettingsSource } from '../settings-source';
import { diagnosticOf, fixesAt } from './diagnostics';
import { findProblems, type Findings } from './findings';
import { SourceFinder } from './sources';

/** Checks the open translations: bilingual files, files beside their source, and lone texts. */
export class Checks {
  readonly sources: SourceFinder;
  /** By URI. */
  private readonly latest = new Map<string, Findings>();

  constructor(
    private readonly documents: Documents,
    settings: SettingsSource,
  ) {
    this.sources = new SourceFinder(documents, settings);
    documents.onDidChange(({ uri }) => this.recheckAgainst(uri));
    documents.onDidClose((uri) => {
      this.latest.delete(uri);
      this.recheckAgainst(uri);
    });
  }

  /** Throws `InputError` if the translation or its source cannot be read. */
  async check(document: OpenDocument): Promise<Findings | undefined> {
    const { uri, version } = document;
    const findings = await findProblems(document, this.sources);
    if (!this.documents.isOpen(document) || document.version !== version) return undefined;
    if (findings) this.latest.set(uri, findings);
    else this.latest.delete(uri);
    return findings;
  }

  async diagnosticsOf(document: OpenDocument): Promise<Diagnostic[]> {
    try {
      const findings = await this.check(document);
      return findings?.problems.map((problem) => diagnosticOf(findings, problem)) ?? [];
    } catch (error) {
      const start = { line: 0, character: 0 };
      const cause =
        error instanceof InputError
          ? error.message
          : `This is a fault in Genus: ${messageOf(error)}`;
      const message = `The translation could not be checked. ${cause}`;
      return [
        {
          source: 'Genus',
          code: 'unchecked',
          severity: DiagnosticSeverity.Warning,
          range: { start, end: start },
          message,
        },
      ];
    }
  }

  async actionsAt(uri: string, range: Range): Promise<CodeAction[]> {
    const known = this.latest.get(uri);
    if (!known) return [];
    const document = this.documents.get(uri);
    const findings =
      known.text.version === document.version
        ? known
        : await this.check(document).catch(() => undefined);
    return findings ? fixesAt(findings, range) : [];
  }

  private recheckAgainst(source: string): void {
    for (const [uri, { against }] of this.latest) {
      if (uri !== source && against?.text.uri === source) this.documents.reread(uri);
    }
  }
}
