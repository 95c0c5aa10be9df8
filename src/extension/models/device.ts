import * as vscode from 'vscode';
import { GetDevice } from '../../protocol/messages';
import { describeDevice } from '../../webview/labels';
import { asText, withCancellableProgress } from '../commands';
import type { Server } from '../server';
import type { Models } from './models';

/** Says where the model runs, and why there. */
export async function showDevice(server: Server, models: Models): Promise<void> {
  if (!(await models.ensureInstalled())) return;
  const device = await withCancellableProgress('Loading the translation model', (token) =>
    server.request(GetDevice, null, token),
  );
  const message = `${device.model} runs on ${device.precision ? describeDevice(device) : 'a chat server'}. ${device.reason}`;
  void vscode.window.showInformationMessage(asText(message), 'Change').then((change) => {
    if (change)
      void vscode.commands.executeCommand(
        'workbench.action.openSettings',
        device.precision ? 'genus.device' : 'genus.chatServer',
      );
  });
}
