import * as vscode from 'vscode';
import { describeSending, parseChatAddress } from '../../core/chat/address';
import { messageOf } from '../../core/errors';
import { readChatServer } from './own-settings';

const AGREED = 'genus.agreedChatServer';

/** Asks once for an address. The answer stays on this machine, and lapses when the address changes. */
export class ChatConsent implements vscode.Disposable {
  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('genus.chatServer.url')) this.forgetIfChanged();
  });

  constructor(private readonly state: vscode.Memento) {
    this.forgetIfChanged();
  }

  async allow(origin: string): Promise<boolean> {
    if (origin !== configuredOrigin()) return false;
    if (this.state.get(AGREED) === origin) return true;
    const agreed = await vscode.window.showWarningMessage(
      `Send your text to ${new URL(origin).host}?`,
      {
        modal: true,
        detail: `${describeSending({ origin })}\nThis holds for every file, until you change the setting genus.chatServer.url.`,
      },
      'Send',
    );
    if (agreed) await this.state.update(AGREED, origin);
    return agreed !== undefined;
  }

  dispose(): void {
    this.listener.dispose();
  }

  private forgetIfChanged(): void {
    const agreed = this.state.get(AGREED);
    if (agreed && agreed !== configuredOrigin()) void this.state.update(AGREED, undefined);
  }
}

export async function chooseChatServer(): Promise<void> {
  const { url: earlierUrl, model: earlierModel } = readChatServer();
  const url = await vscode.window.showInputBox({
    title: 'The address of a chat server with the OpenAI-compatible API',
    prompt: 'llama.cpp listens on http://localhost:8080, and Ollama on http://localhost:11434.',
    value: earlierUrl,
    ignoreFocusOut: true,
    validateInput: whatIsWrongWith,
  });
  if (!url) return;
  const model = await vscode.window.showInputBox({
    title: "The name of the server's model",
    prompt: 'Leave it empty if the server has only one.',
    value: earlierModel,
    ignoreFocusOut: true,
  });
  if (model === undefined) return;
  await write('model', model.trim() || undefined);
  await write('url', url.trim());
}

export async function stopUsingChatServer(): Promise<void> {
  if (readChatServer().url) await write('url', undefined);
}

function write(key: 'url' | 'model', value?: string): Thenable<void> {
  const configuration = vscode.workspace.getConfiguration('genus.chatServer');
  return configuration.update(key, value, vscode.ConfigurationTarget.Global);
}

function configuredOrigin(): string | undefined {
  const { url } = readChatServer();
  return whatIsWrongWith(url) ? undefined : parseChatAddress(url).origin;
}

function whatIsWrongWith(url: string): string | undefined {
  try {
    parseChatAddress(url);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
