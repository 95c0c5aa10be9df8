import type * as vscode from 'vscode';
import { InputError } from '../core/errors';

const PATIENCE_MS = 60_000;

/** Waits for the server's view of the text as it is now, looking again at each of its reports. */
export function catchUp<View extends { version: number }>(
  document: vscode.TextDocument,
  onReport: (listener: () => void) => vscode.Disposable,
  latest: () => View | undefined,
): Promise<View> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      listener.dispose();
      reject(new InputError('Genus has not read this file yet. See its Output channel for why.'));
    }, PATIENCE_MS);
    const check = (): void => {
      const view = latest();
      if (view?.version !== document.version) return;
      clearTimeout(timer);
      listener.dispose();
      resolve(view);
    };
    const listener = onReport(check);
    check();
  });
}
