import * as vscode from 'vscode';
import {
  DidOpenTextDocumentNotification,
  type LanguageClient,
  type Middleware,
} from 'vscode-languageclient/node';
import { isServed, onDidServe } from './served';

/** A document selector cannot look into a file, so this holds back what it lets through. */
export const ONLY_SERVED: Middleware = {
  didOpen: async (document, next) => (isServed(document) ? next(document) : undefined),
  didChange: async (event, next) => (isServed(event.document) ? next(event) : undefined),
  provideHover: (document, position, token, next) =>
    isServed(document) ? next(document, position, token) : null,
  provideCodeActions: (document, range, context, token, next) =>
    isServed(document) ? next(document, range, context, token) : null,
};

/** Sends a document that was held back, once the user asks for it. */
export function sendOnceServed(client: LanguageClient): vscode.Disposable {
  return onDidServe((document) => {
    if (!client.isRunning()) return;
    const opening = client.getFeature(DidOpenTextDocumentNotification.method);
    void opening.getProvider(document)?.send(document);
  });
}
