import {
  CodeActionKind,
  DidChangeConfigurationNotification,
  TextDocumentSyncKind,
  type Connection,
} from 'vscode-languageserver';
import { messageOf } from '../core/errors';
import { ClassifierReading } from './classifier/reading';
import { ClassifierRunner } from './classifier/runner';
import { Documents } from './documents';
import { serveCodeActions } from './marking/code-actions';
import { DECISION_COMMANDS, serveDecisionCommands } from './marking/decision-commands';
import { serveHover } from './marking/hover';
import { publishMarks } from './marking/publish';
import { serveTagOperations } from './marking/tag-operations';
import { serveModels } from './models/requests';
import { Translators, type ModelHost } from './models/translators';
import { servePreviews } from './preview/requests';
import { warnUser } from './replies';
import { SettingsSource } from './settings-source';
import { serveProse } from './sources/prose-requests';
import { serveVoices } from './voices';

/** Wires every feature to a connection. The caller starts listening. */
export function createServer(connection: Connection, host: ModelHost): void {
  const warn = (message: string) => warnUser(connection, message);
  const settings = new SettingsSource(connection, warn);
  const documents = new Documents(connection, settings, warn);
  const translators = new Translators(host, warn);
  const classifier = new ClassifierRunner(host);
  const reading = new ClassifierReading(connection, documents, classifier);

  publishMarks(connection, documents, reading);
  serveProse(connection, documents);
  serveHover(connection, documents);
  serveCodeActions(connection, documents);
  serveDecisionCommands(connection, documents);
  serveVoices(connection, documents);
  serveTagOperations(connection, documents, reading);
  const previews = servePreviews(connection, documents, translators, reading);
  serveModels(connection, { host, translators, reading, settings, onChange: previews.restartAll });

  let canRegister = false;
  connection.onInitialize(({ capabilities: { workspace } }) => {
    settings.canAsk = workspace?.configuration ?? false;
    canRegister = workspace?.didChangeConfiguration?.dynamicRegistration ?? false;
    return {
      serverInfo: { name: 'Genus' },
      capabilities: {
        textDocumentSync: TextDocumentSyncKind.Incremental,
        hoverProvider: true,
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        executeCommandProvider: { commands: Object.values(DECISION_COMMANDS) },
      },
    };
  });
  const log = (error: unknown) => connection.console.error(messageOf(error));
  connection.onInitialized(() => {
    if (!canRegister) return;
    connection.client
      .register(DidChangeConfigurationNotification.type, { section: 'genus' })
      .catch(log);
  });
  connection.onDidChangeConfiguration((change) => {
    settings.noteChange(change.settings);
    documents.reloadSettings();
    previews.restartAll();
    settings
      .read()
      .then((current) => translators.keepOnly(current))
      .catch(log);
  });
  connection.onShutdown(async () => {
    documents.closeAll();
    await Promise.all([translators.dispose(), classifier.reset()]);
  });
}
