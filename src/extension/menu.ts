import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { besidePreview } from './pickers';
import { readSetting } from './settings';
import type { Switches } from './switches';

const WALKTHROUGHS_LISTED_MS = 1_000;

interface MenuItem extends vscode.QuickPickItem {
  run?(): PromiseLike<unknown>;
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
    { label: '$(book) Get started', run: openWalkthrough },
    item('$(question) User guide', 'genus.openManual'),
  ];
  const picked = await vscode.window.showQuickPick(items, besidePreview({ title: 'Genus' }));
  await picked?.run?.();
}

/** VS Code lists extensions' walkthroughs only once its welcome page was asked for, so ask twice. */
async function openWalkthrough(): Promise<void> {
  const open = () =>
    vscode.commands.executeCommand(
      'workbench.action.openWalkthrough',
      'genus.genus#gettingStarted',
    );
  await open();
  await sleep(WALKTHROUGHS_LISTED_MS);
  await open();
}

function documentItems(isOn: boolean): MenuItem[] {
  const marking = [
    item('$(arrow-down) Go to the next ambiguous person', 'genus.nextAmbiguous'),
    item('$(organization) Show the people', 'genus.people.focus'),
    item('$(tag) Tag everyone whose gender is sure', 'genus.tagSure'),
  ];
  return [
    ...(isOn ? marking : []),
    item('$(clear-all) Strip tags', 'genus.stripTags'),
    item('$(mail) Export questions for the client', 'genus.exportQuestions'),
    item("$(mail-read) Import the client's answers", 'genus.importAnswers'),
    separator('Translation'),
    item('$(globe) Translate side by side', 'genus.translate'),
    item('$(comment-discussion) Set speaker, addressee and form of address', 'genus.setVoices'),
    item('$(export) Export the translation', 'genus.export'),
    item('$(checklist) Check a translation against its source', 'genus.checkTranslation'),
    item('$(replace) Regender the speaker or addressee', 'genus.regender'),
    separator('Marks'),
    switchItem(isOn, 'file', 'genus.toggleFile'),
  ];
}

function switchItem(isOn: boolean, place: string, command: string): MenuItem {
  const action = isOn ? '$(eye-closed) Switch marks off' : '$(eye) Switch marks on';
  return item(`${action} for this ${place}`, command);
}

function item(label: string, id: string, ...args: unknown[]): MenuItem {
  return { label, run: () => vscode.commands.executeCommand(id, ...args) };
}

function separator(label: string): MenuItem {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}
