import * as vscode from 'vscode';
import { checkCommands } from './check/commands';
import { CheckedPairs } from './check/pairs';
import { registerCommands } from './commands';
import { SourceEditors } from './documents';
import { openExample } from './example';
import { Folders } from './folder/translate-folder';
import { inTurn } from './in-turn';
import { openManual } from './manual';
import { Decorations } from './marks/decorations';
import { MarkStore } from './marks/mark-store';
import { goToAmbiguous } from './marks/navigation';
import { StatusBar } from './marks/status-bar';
import { reportVisibleText } from './marks/visible-text';
import { showMenu } from './menu';
import { showDevice } from './models/device';
import { manageModels } from './models/manage';
import { Models } from './models/models';
import { openPeopleList, peopleCommands, undoDecision } from './people/commands';
import { exportQuestions, importAnswers } from './people/questions';
import { PeopleView } from './people/view';
import { Previews } from './preview/previews';
import { Server } from './server';
import { rememberTerm } from './settings';
import { publishSources } from './sources/context';
import { provideProse } from './sources/prose-documents';
import { Switches } from './switches';
import { stripTags, tagSelections, tagSure } from './tag-edits';
import { chooseVoices } from './voices';

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (running = new Server(context));
  const editors = new SourceEditors();
  const marks = new MarkStore(server);
  const switches = new Switches(server, marks, context.workspaceState);
  const models = new Models(server);
  const previews = new Previews(context, server, models);
  const folders = new Folders(server, models);
  const people = new PeopleView(
    server,
    marks,
    () => previews.activeDocument() ?? editors.inSight(),
  );
  const pairs = new CheckedPairs(server, context.workspaceState);
  const onDocument =
    (run: (server: Server, document: vscode.TextDocument) => unknown) => async () =>
      run(server, previews.activeDocument() ?? (await editors.current()).document);
  const inEditor = (run: (editor: vscode.TextEditor) => unknown) => async () => {
    const editor = await editors.current();
    await inTurn(async () => run(editor));
  };

  context.subscriptions.push(
    editors,
    marks,
    switches,
    models,
    previews,
    people,
    pairs,
    folders,
    publishSources(),
    provideProse(server),
    new Decorations(marks),
    reportVisibleText(server, marks),
    new StatusBar(editors, marks, switches),
    registerCommands({
      translate: async (uri: unknown) => previews.open(await editors.current(uri)),
      export: async () => {
        const document = previews.activeDocument() ?? (await editors.current()).document;
        await previews.export(document);
      },
      translateFolder: (uri) => folders.translate(uri),
      exportMemory: onDocument((_, document) => previews.exportMemory(document)),
      setVoices: onDocument(chooseVoices),
      ...checkCommands(server, editors, pairs),
      ...peopleCommands(server, people),
      undoDecision: onDocument(undoDecision),
      openPeopleList: onDocument(openPeopleList),
      exportQuestions: onDocument(exportQuestions),
      importAnswers: onDocument(importAnswers),
      nextAmbiguous: inEditor((editor) => goToAmbiguous(marks, editor, 'next')),
      previousAmbiguous: inEditor((editor) => goToAmbiguous(marks, editor, 'previous')),
      tagFeminine: inEditor((editor) => tagSelections(server, editor, 'feminine')),
      tagMasculine: inEditor((editor) => tagSelections(server, editor, 'masculine')),
      tagBoth: inEditor((editor) => tagSelections(server, editor, 'both')),
      tagSure: inEditor((editor) => tagSure(server, editor)),
      stripTags: inEditor((editor) => stripTags(server, editor)),
      toggleFile: () => switches.toggleFile(editors.readable()),
      toggleWorkspace: () => switches.toggleWorkspace(editors.inSight()),
      rememberTerm,
      manageModels: () => manageModels(models),
      showDevice: () => showDevice(server, models),
      openExample: () => openExample(context.extensionUri),
      openManual: () => openManual(context.extensionUri),
      showMenu: () => showMenu(switches, editors.inSight()),
    }),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
