import * as vscode from 'vscode';

const REACH = 80;
const OPENING = /<tg[FMB]>(?=[^<]*$)/;
const CLOSING = /(?<=^[^<]*)<\/tg[FMB]>/;

/** The tags around a mention that the server reported as chosen; none if they stand elsewhere. */
export function tagsAround(document: vscode.TextDocument, mention: vscode.Range): vscode.Range[] {
  const between = (start: number, end: number) =>
    new vscode.Range(document.positionAt(start), document.positionAt(end));
  const find = (pattern: RegExp, start: number, end: number): vscode.Range | undefined => {
    const match = pattern.exec(document.getText(between(start, end)));
    if (!match) return undefined;
    return between(start + match.index, start + match.index + match[0].length);
  };
  const start = document.offsetAt(mention.start);
  const end = document.offsetAt(mention.end);
  const opening = find(OPENING, Math.max(0, start - REACH), start);
  const closing = find(CLOSING, end, end + REACH);
  return opening && closing ? [opening, closing] : [];
}
