import * as vscode from 'vscode';
import type { ModelSummary } from '../../protocol/messages';
import { besidePreview } from '../pickers';
import { chooseChatServer, stopUsingChatServer } from './chat-server';
import { readChatServer, readRestricted } from './own-settings';
import { describeDownload, type Models } from './models';

interface Action extends vscode.QuickPickItem {
  run?(): Promise<unknown>;
}

/** One list with all that can be done to each model. */
export async function manageModels(models: Models): Promise<void> {
  const actions = models
    .list()
    .then((all) => [...all.flatMap((model) => actionsFor(models, model)), ...chatActions()]);
  const picked = await vscode.window.showQuickPick(
    actions,
    besidePreview({
      title: 'Models',
    }),
  );
  await picked?.run?.();
}

function chatActions(): Action[] {
  const { url } = readChatServer();
  const heading = { label: 'chat server', kind: vscode.QuickPickItemKind.Separator };
  const detail = 'Translates into Romanian and Hindi with a model that llama.cpp or Ollama runs';
  if (!url)
    return [heading, { label: '$(server) Use a chat server…', detail, run: chooseChatServer }];
  return [
    heading,
    {
      label: '$(check) Change the chat server…',
      description: 'in use',
      detail,
      run: chooseChatServer,
    },
    { label: '$(debug-disconnect) Stop using the chat server', run: stopUsingChatServer },
  ];
}

function actionsFor(models: Models, model: ModelSummary): Action[] {
  const { name, description: detail, installed, downloadBytes } = model;
  const inUse =
    model.purpose === 'classifier' || (name === readRestricted('model') && !readChatServer().url);
  const heading = { label: name, kind: vscode.QuickPickItemKind.Separator };
  if (installed) {
    return [
      heading,
      inUse
        ? { label: `$(check) ${name}`, description: 'in use', detail }
        : { label: `$(circle-large) Use ${name}`, detail, run: () => models.use(model) },
      { label: `$(trash) Remove ${name}`, run: () => models.remove(model) },
    ];
  }
  return [
    heading,
    {
      label: `$(cloud-download) Download ${name}`,
      description: describeDownload(downloadBytes),
      detail,
      run: () => models.offer(model),
    },
    {
      label: `$(folder-opened) Import ${name} from a folder…`,
      run: () => models.importFromFolder(model),
    },
  ];
}
