import * as vscode from 'vscode';
import { PROSE_SCHEME } from '../../protocol/sources';
import { isCode, PROSE_LANGUAGES, SAMPLE_LENGTH, TEXT_EXTENSIONS } from './kinds';

const anyCase = (text: string) => text.replace(/[a-z]/g, (c) => `[${c}${c.toUpperCase()}]`);

export const SUPPORTED_DOCUMENTS = [
  ...['file', 'untitled'].flatMap((scheme) =>
    PROSE_LANGUAGES.map((language) => ({ language, scheme })),
  ),
  ...TEXT_EXTENSIONS.map((each) => ({ scheme: 'file', pattern: `**/*${anyCase(each)}` })),
  { scheme: PROSE_SCHEME },
];

const verdicts = new WeakMap<vscode.TextDocument, boolean>();
const askedFor = new Set<string>();
const asked = new vscode.EventEmitter<vscode.TextDocument>();

/** Fires when the user turns to Genus in a file that it had left alone. */
export const onDidServe = asked.event;

/** Whether Genus can read it. */
export function isSupported(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SUPPORTED_DOCUMENTS, document) > 0;
}

/** Whether the server gets to see it. Code and configuration stay away until the user asks. */
export function isServed(document: vscode.TextDocument): boolean {
  const verdict = verdicts.get(document);
  if (verdict !== undefined) return verdict && isSupported(document);
  if (!isSupported(document)) return false;
  const sample = () =>
    document.getText(new vscode.Range(document.positionAt(0), document.positionAt(SAMPLE_LENGTH)));
  const served = askedFor.has(document.uri.toString()) || !isCode(document.uri.path, sample);
  verdicts.set(document, served);
  return served;
}

export function serve(document: vscode.TextDocument): void {
  if (isServed(document) || !isSupported(document)) return;
  askedFor.add(document.uri.toString());
  verdicts.set(document, true);
  asked.fire(document);
}
