import * as vscode from 'vscode';
import { readSetting } from './settings';
import type { Switches } from './switches';

interface MenuItem extends vscode.QuickPickItem {
  command?: [id: string, ...args: unknown[]];
}

/** The menu behind the status bar item. */
export async function showMenu(switches: Switches, document?: vscode.TextDocument): Promise<void> {
  const onInWorkspace = readSetting('enable', document?.uri);
  const items = [
    ...(document ? documentItems(switches.isOn(document)) : []),
    switchItem(onInWorkspace, 'workspace', 'genus.toggleWorkspace'),
    separator('Genus'),
    item('$(database) Manage models', 'genus.manageModels'),
    item('$(chip) Show the translation device', 'genus.showDevice'),
    item('$(gear) Settings', 'workbench.action.openSettings', '@ext:genus.genus'),
    item('$(book) Get started', 'workbench.action.openWalkthrough', 'genus.genus#gettingStarted'),
  ];
  const picked = await vscode.window.showQuickPick(items, { title: 'Genus' });
  if (picked?.command) await vscode.commands.executeCommand(...picked.command);
}

function documentItems(isOn: boolean): MenuItem[] {
  const marking = [
    item('$(arrow-down) Go to the next ambiguous person', 'genus.nextAmbiguous'),
    item('$(tag) Tag everyone whose gender is sure', 'genus.tagSure'),
  ];
  return [
    ...(isOn ? marking : []),
    item('$(clear-all) Strip tags', 'genus.stripTags'),
    separator('Translation'),
    item('$(globe) Translate side by side', 'genus.translate'),
    item('$(comment-discussion) Set speaker, addressee and form of address', 'genus.setVoices'),
    item('$(export) Export the translation', 'genus.export'),
    separator('Marks'),
    switchItem(isOn, 'file', 'genus.toggleFile'),
  ];
}

function switchItem(isOn: boolean, place: string, command: string): MenuItem {
  const action = isOn ? '$(eye-closed) Switch marks off' : '$(eye) Switch marks on';
  return item(`${action} for this ${place}`, command);
}

function item(label: string, id: string, ...args: unknown[]): MenuItem {
  return { label, command: [id, ...args] };
}

function separator(label: string): MenuItem {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}
