import * as vscode from 'vscode';
import type { Range } from 'vscode-languageserver-protocol';
import { InputError } from '../../core/errors';
import {
  ChangePeople,
  GetPeopleList,
  GetPerson,
  ListPeople,
  UndoDecision,
  type PeopleChange,
} from '../../protocol/people';
import { columnOf } from '../documents';
import { inTurn } from '../in-turn';
import { besidePreview } from '../pickers';
import { toEditorRange } from '../ranges';
import type { Server } from '../server';
import { applyTagEdits } from '../tag-edits';
import { asLabel, describePerson, type PersonNode } from './items';
import type { PeopleView } from './view';

type WithoutIds<Change> = Change extends unknown ? Omit<Change, 'ids'> : never;

/** The handlers behind the People view. Each gets the node that was clicked, or nothing from a key. */
export function peopleCommands(server: Server, view: PeopleView) {
  const chosenPeople = (clicked: unknown[]): [PersonNode, ...PersonNode[]] => {
    const nodes = view.chosen(clicked);
    const [first, ...others] = new Set(
      nodes.flatMap((node) =>
        node.kind === 'group' ? [] : node.kind === 'person' ? node : node.owner,
      ),
    );
    if (!first) throw new InputError('Select somebody in the People view first.');
    return [first, ...others];
  };
  const send = (document: vscode.TextDocument, change: PeopleChange) =>
    inTurn(() =>
      applyTagEdits(document, () =>
        server.request(ChangePeople, { uri: document.uri.toString(), change }),
      ),
    );
  const changing =
    (change: WithoutIds<PeopleChange>) =>
    (...clicked: unknown[]) => {
      const people = chosenPeople(clicked);
      return send(people[0].document, { ...change, ids: people.map(({ person }) => person.id) });
    };

  return {
    'people.feminine': changing({ kind: 'choose', ruling: 'feminine' }),
    'people.masculine': changing({ kind: 'choose', ruling: 'masculine' }),
    'people.both': changing({ kind: 'choose', ruling: 'both' }),
    'people.generic': changing({ kind: 'choose', ruling: 'generic' }),
    'people.notPerson': changing({ kind: 'choose', ruling: 'not-a-person' }),
    'people.clear': changing({ kind: 'choose' }),
    'people.uncorrect': changing({ kind: 'uncorrect' }),
    'people.list': changing({ kind: 'list' }),
    'people.unlist': changing({ kind: 'unlist' }),
    'people.join': async (...clicked: unknown[]) => {
      const [first, ...selected] = chosenPeople(clicked);
      const others =
        selected.length > 0
          ? selected.map(({ person }) => person.id)
          : await pickOther(server, first);
      if (others.length > 0)
        await send(first.document, { kind: 'join', ids: [first.person.id, ...others] });
    },
    'people.split': async (...clicked: unknown[]) => {
      const [owner] = chosenPeople(clicked);
      const selected = view
        .chosen(clicked)
        .flatMap((node) =>
          node.kind === 'mention' && node.owner === owner ? (node.id ?? []) : [],
        );
      const mentions = selected.length > 0 ? selected : await pickMentions(server, owner);
      if (mentions.length > 0)
        await send(owner.document, { kind: 'split', ids: [owner.person.id], mentions });
    },
    'people.reveal': (argument: unknown) => {
      const { document, range } = argument as { document: vscode.TextDocument; range: Range };
      const options = {
        viewColumn: columnOf(document.uri) ?? vscode.ViewColumn.Beside,
        selection: toEditorRange(range),
        preserveFocus: true,
      };
      return vscode.window.showTextDocument(document, options);
    },
  };
}

export async function undoDecision(server: Server, { uri }: vscode.TextDocument): Promise<void> {
  if (await inTurn(() => server.request(UndoDecision, { uri: uri.toString() }))) return;
  void vscode.window.showInformationMessage('No decision was made since this file was opened.');
}

export async function openPeopleList(server: Server, { uri }: vscode.TextDocument): Promise<void> {
  const path = await server.request(GetPeopleList, { uri: uri.toString() });
  await vscode.window.showTextDocument(vscode.Uri.file(path));
}

async function pickOther(server: Server, { document, person }: PersonNode): Promise<string[]> {
  const everybody = await server.request(ListPeople, { uri: document.uri.toString() });
  const items = everybody
    .filter(({ id, kind }) => id !== person.id && kind !== 'voice')
    .map((each) => ({
      id: each.id,
      label: asLabel(each.label),
      description: describePerson(each),
      detail: asLabel(each.context),
    }));
  if (items.length === 0) throw new InputError('There is nobody else in this file.');
  const picked = await vscode.window.showQuickPick(
    items,
    besidePreview({
      title: `“${person.label}” is the same person as…`,
      matchOnDetail: true,
    }),
  );
  return picked ? [picked.id] : [];
}

async function pickMentions(server: Server, { document, person }: PersonNode): Promise<string[]> {
  const { mentions } = await server.request(GetPerson, {
    uri: document.uri.toString(),
    id: person.id,
  });
  // A speaker's label stands for all that they say.
  const items = [...new Map(mentions.map((each) => [each.id, each])).values()].map(
    ({ id = '', before, words, after, range }) => ({
      id,
      label: asLabel(before + words + after),
      description: `line ${range.start.line + 1}`,
    }),
  );
  const picked = await vscode.window.showQuickPick(
    items,
    besidePreview({
      title: `Which of these are somebody other than “${person.label}”?`,
      canPickMany: true,
    }),
  );
  return picked?.map(({ id }) => id) ?? [];
}
