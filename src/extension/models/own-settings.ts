import * as vscode from 'vscode';
import type { ConfigurationMiddleware } from 'vscode-languageclient/node';
import { capabilities } from '../../../package.json';
import { DEFAULT_SETTINGS, type Settings } from '../../protocol/settings';
import { readSetting } from '../settings';

// The editor keeps a workspace from a setting by the key as it is written, so a workspace can pass
// by nesting the key in an object. These settings are therefore read from the user's own.

const RESTRICTED = capabilities.untrustedWorkspaces.restrictedConfigurations.map(
  (name) => name.replace('genus.', '') as keyof Settings,
);

/** No workspace decides where text is sent. */
export function readChatServer(): Settings['chatServer'] {
  const { url, model, timeout } = DEFAULT_SETTINGS.chatServer;
  return {
    url: usersOwn('chatServer.url', url),
    model: usersOwn('chatServer.model', model),
    timeout: usersOwn('chatServer.timeout', timeout),
  };
}

/** Like `readSetting`, for one that only a trusted workspace may set. */
export function readRestricted<Key extends keyof Settings>(
  key: Key,
  uri?: vscode.Uri,
): Settings[Key] {
  return vscode.workspace.isTrusted ? readSetting(key, uri) : usersOwn(key, DEFAULT_SETTINGS[key]);
}

/** Takes out of the server's settings what the workspace may not set. */
export const OWN_SETTINGS: ConfigurationMiddleware = {
  async configuration(params, token, next) {
    const sections = await next(params, token);
    if (!Array.isArray(sections)) return sections;
    const restricted = vscode.workspace.isTrusted ? [] : RESTRICTED;
    const own = {
      ...Object.fromEntries(restricted.map((key) => [key, readRestricted(key)])),
      chatServer: readChatServer(),
    };
    return sections.map((section: unknown, index) =>
      params.items[index]?.section === 'genus' ? { ...(section as object), ...own } : section,
    );
  },
};

function usersOwn<Value>(key: string, fallback: Value): Value {
  return vscode.workspace.getConfiguration('genus').inspect<Value>(key)?.globalValue ?? fallback;
}
