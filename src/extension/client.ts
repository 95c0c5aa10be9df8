import * as vscode from 'vscode';
import {
  LanguageClient,
  RevealOutputChannelOn,
  State,
  TransportKind,
} from 'vscode-languageclient/node';
import { AllowChatServer } from '../protocol/engines';
import type { ChatConsent } from './models/chat-server';
import { OWN_SETTINGS } from './models/own-settings';
import { proxyEnvironment } from './proxy';
import { ONLY_SERVED, sendOnceServed } from './sources/only-served';
import { SUPPORTED_DOCUMENTS } from './sources/served';

/** A client that is not started yet. `onStart` is told of every start and restart. */
export function createClient(
  context: vscode.ExtensionContext,
  consent: ChatConsent,
  onStart: () => void,
) {
  const decisionFiles = vscode.workspace.createFileSystemWatcher('**/{*.genus,genus-people}.json');
  const client = new LanguageClient(
    'genus',
    'Genus',
    {
      module: context.asAbsolutePath('dist/server.js'),
      transport: TransportKind.ipc,
      get options() {
        const http = vscode.workspace.getConfiguration('http');
        return { env: proxyEnvironment(http.get('proxy'), http.get('noProxy')) };
      },
    },
    {
      documentSelector: SUPPORTED_DOCUMENTS,
      middleware: { ...ONLY_SERVED, workspace: OWN_SETTINGS },
      synchronize: { fileEvents: decisionFiles },
      revealOutputChannelOn: RevealOutputChannelOn.Never,
    },
  );
  context.subscriptions.push(
    client.onRequest(AllowChatServer, ({ origin }) => consent.allow(origin)),
    decisionFiles,
    sendOnceServed(client),
    client.onDidChangeState(({ newState }) => {
      // The client reports this state before it has sent the open documents.
      if (newState === State.Running) void client.start().then(onStart);
    }),
    vscode.workspace.onDidChangeConfiguration(async ({ affectsConfiguration: affects }) => {
      const proxyChanged = affects('http.proxy') || affects('http.noProxy');
      if (proxyChanged && client.isRunning()) await client.restart();
    }),
  );
  return client;
}
