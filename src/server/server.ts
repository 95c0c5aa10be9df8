import {
  CodeActionKind,
  DidChangeConfigurationNotification,
  TextDocumentSyncKind,
  type Connection,
} from 'vscode-languageserver';
import { messageOf } from '../core/errors';
import { AllowChatServer } from '../protocol/engines';
import { Checks } from './check/checks';
import { serveChecks } from './check/requests';
import { ClassifierReading } from './classifier/reading';
import { ClassifierRunner } from './classifier/runner';
import { Documents } from './documents';
import { serveFolders } from './folder/requests';
import { serveCodeActions } from './marking/code-actions';
import { DECISION_COMMANDS, serveDecisionCommands } from './marking/decision-commands';
import { serveHover } from './marking/hover';
import { publishMarks } from './marking/publish';
import { serveTagOperations } from './marking/tag-operations';
import type { ModelHost } from './models/engines';
import { serveModels } from './models/requests';
import { Translators } from './models/translators';
import { Listing } from './people/listing';
import { serveQuestions } from './people/questions';
import { servePeople } from './people/requests';
import { servePreviews } from './preview/requests';
import { warnUser } from './replies';
import { SettingsSource } from './settings-source';
import { serveProse } from './sources/prose-requests';
import { serveVoices } from './voices';
import { Workspace } from './workspace';

/** Wires every feature to a connection. The caller starts listening. */
export function createServer(connection: Connection, host: ModelHost): void {
  const warn = (message: string) => warnUser(connection, message);
  const folders = new Workspace(connection);
  const settings = new SettingsSource(connection, folders, warn);
  const documents = new Documents(connection, settings, warn);
  const translators = new Translators(host, {
    warn,
    consent: ({ origin }) => connection.sendRequest(AllowChatServer, { origin }).catch(() => false),
  });
  const classifier = new ClassifierRunner(host);
  const reading = new ClassifierReading(connection, documents, classifier);
  const checks = new Checks(documents, settings);

  publishMarks(connection, documents, reading, checks);
  serveProse(connection, documents);
  serveHover(connection, documents);
  serveCodeActions(connection, documents, checks);
  serveDecisionCommands(connection, documents);
  serveVoices(connection, documents);
  serveChecks(connection, documents, checks);
  servePeople(connection, documents, new Listing(documents, folders));
  serveQuestions(connection, documents, reading);
  serveTagOperations(connection, documents, reading);
  serveFolders(connection, { settings, translators, classifier });
  const previews = servePreviews(connection, documents, translators, reading);
  serveModels(connection, { host, translators, reading, settings, onChange: previews.restartAll });

  let canRegister = false;
  connection.onInitialize(({ capabilities: { workspace } }) => {
    settings.canAsk = workspace?.configuration ?? false;
    folders.canAsk = workspace?.workspaceFolders ?? false;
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
