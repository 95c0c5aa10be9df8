import * as vscode from 'vscode';
import { InputError } from '../core/errors';
import { DEFAULT_SETTINGS, type Settings } from '../protocol/settings';

const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;

export function readSetting<Key extends keyof Settings>(key: Key, uri?: vscode.Uri): Settings[Key] {
  return vscode.workspace.getConfiguration('genus', uri).get(key, DEFAULT_SETTINGS[key]);
}

/** Writes to the preferred place, unless a narrower one holds a value that would hide it. */
export async function writeSetting<Key extends keyof Settings>(
  key: Key,
  value: Settings[Key],
  preferred: 'user' | 'workspace',
  uri?: vscode.Uri,
): Promise<void> {
  const configuration = vscode.workspace.getConfiguration('genus', uri);
  const present = configuration.inspect(key);
  const hasWorkspace = Boolean(vscode.workspace.workspaceFolders?.length);
  const overridesUser = present?.workspaceValue !== undefined && vscode.workspace.isTrusted;
  const target =
    present?.workspaceFolderValue !== undefined
      ? WorkspaceFolder
      : hasWorkspace && (preferred === 'workspace' || overridesUser)
        ? Workspace
        : Global;
  await configuration.update(key, value, target);
}

interface TermToRemember {
  uri: string;
  setting: 'notPeople' | 'genericTerms';
  term: string;
}

/** The command behind the server's quick fixes that hold for a whole workspace. */
export async function rememberTerm(argument: unknown): Promise<void> {
  if (!isTermToRemember(argument)) throw new InputError('No term was given to remember.');
  const { setting, term } = argument;
  const uri = vscode.Uri.parse(argument.uri);
  const terms = readSetting(setting, uri);
  if (!terms.includes(term)) await writeSetting(setting, [...terms, term], 'workspace', uri);
}

function isTermToRemember(value: unknown): value is TermToRemember {
  const { uri, setting, term } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof uri === 'string' &&
    typeof term === 'string' &&
    (setting === 'notPeople' || setting === 'genericTerms')
  );
}
