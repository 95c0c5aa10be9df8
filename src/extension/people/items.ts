import * as vscode from 'vscode';
import type { Range } from 'vscode-languageserver-protocol';
import type { PersonDetails, PersonEntry } from '../../protocol/people';
import { waitsForUser } from '../marks/waiting';

export type PersonNode = { kind: 'person'; document: vscode.TextDocument; person: PersonEntry };

type Detail<Kind extends string, Fields> = { kind: Kind; owner: PersonNode } & Fields;
type MentionNode = Detail<'mention', PersonDetails['mentions'][number]>;

export type Node =
  | { kind: 'group'; label: string; isQuiet: boolean; people: PersonNode[] }
  | PersonNode
  | MentionNode
  | Detail<'evidence', PersonDetails['evidence'][number]>;

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
const ICONS = { person: 'person', speaker: 'mic', voice: 'comment-discussion' };

export function toTreeItem(node: Node): vscode.TreeItem {
  switch (node.kind) {
    case 'group':
      return {
        id: node.label,
        label: node.label,
        description: String(node.people.length),
        collapsibleState: node.isQuiet ? Collapsed : Expanded,
      };
    case 'person':
      return personItem(node);
    case 'evidence':
      return {
        label: asLabel(node.explanation),
        tooltip: node.explanation,
        iconPath: new vscode.ThemeIcon('lightbulb'),
        command: node.range && reveal(node.owner, node.range),
      };
    case 'mention': {
      const { before, words, after, range, owner, id } = node;
      const highlights: [number, number][] = [[before.length, before.length + words.length]];
      return {
        label: { label: before + words + after, highlights },
        description: `line ${range.start.line + 1}`,
        iconPath: new vscode.ThemeIcon('quote'),
        contextValue: id && canSplit(owner.person) ? 'mention' : undefined,
        command: reveal(owner, range),
      };
    }
  }
}

export function describePerson(person: PersonEntry): string {
  const { mentions, spoken, list } = person;
  return [
    verdictOf(person),
    spoken > 0 && `speaks ${spoken === 1 ? 'once' : `${spoken} times`}`,
    mentions > 1 && `${mentions} mentions`,
    list === 'listed' && 'in the list',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A list turns `$(name)` in a label into an icon. */
export function asLabel(text: string): string {
  return text.replaceAll('$(', '$\u200B(');
}

function personItem({ document, person }: PersonNode): vscode.TreeItem {
  const { id, label, kind, gender, state, context, corrected, list } = person;
  const hue = waitsForUser(person) ? 'ambiguous' : gender;
  const color = state === 'indifferent' ? 'disabledForeground' : `genus.${hue}Foreground`;
  const description = describePerson(person);
  // A name needs no sentence to say who is meant, but one "teacher" among several does.
  const isRole = kind === 'person' && !/^\p{Lu}/u.test(label);
  return {
    id: `${document.uri.toString()} ${id}`,
    label: asLabel(label),
    description: isRole ? `${description} · ${asLabel(context)}` : description,
    tooltip: `${label}: ${description}\n${context}`.trim(),
    iconPath: new vscode.ThemeIcon(ICONS[kind], new vscode.ThemeColor(color)),
    collapsibleState: Collapsed,
    accessibilityInformation: { label: `${label}, ${description}` },
    contextValue: [
      'entry',
      kind,
      state,
      list,
      corrected && 'corrected',
      canSplit(person) && 'divisible',
    ]
      .filter(Boolean)
      .join(' '),
  };
}

function verdictOf({ gender, state }: PersonEntry): string {
  if (gender === 'ambiguous') return state === 'indifferent' ? '' : '?';
  if (gender === 'both') return 'both forms';
  if (state === 'chosen') return `${gender} (chosen)`;
  return state === 'inferred' ? gender : `probably ${gender}`;
}

function canSplit({ kind, mentions, spoken, corrected }: PersonEntry): boolean {
  return kind !== 'voice' && (mentions + Math.min(spoken, 1) > 1 || (corrected && spoken > 1));
}

function reveal({ document }: PersonNode, range: Range): vscode.Command {
  return { command: 'genus.people.reveal', title: 'Show', arguments: [{ document, range }] };
}
