import { RequestType } from 'vscode-languageserver-protocol';
import type { Settings } from './settings';

/** The server asks the user before it first sends text to a chat server off this machine. */
export const AllowChatServer = new RequestType<{ origin: string }, boolean, void>(
  'genus/allowChatServer',
);

/** A chat server takes the place of the model. */
export function engineNameOf({
  model,
  chatServer,
}: Pick<Settings, 'model' | 'chatServer'>): string {
  return chatServer.url ? chatServer.model || 'the chat server' : model;
}
