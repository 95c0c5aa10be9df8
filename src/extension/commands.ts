import * as vscode from 'vscode';
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver-protocol';
import { messageOf } from '../core/errors';

/** Registers each handler as `genus.NAME`. */
export function registerCommands(
  handlers: Record<string, (...given: unknown[]) => unknown>,
): vscode.Disposable {
  return vscode.Disposable.from(
    ...Object.entries(handlers).map(([name, handler]) =>
      vscode.commands.registerCommand(`genus.${name}`, (...given: unknown[]) =>
        reportingErrors(() => handler(...given)),
      ),
    ),
  );
}

/** Tells the user why an action failed, unless they cancelled it themselves. */
export async function reportingErrors(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!isCancellation(error)) void vscode.window.showErrorMessage(asText(messageOf(error)));
  }
}

/** Notifications turn `[words](command:…)` into a link, and a message may quote a user's file. */
export function asText(message: string): string {
  return message.replaceAll('](', ']\u200B(');
}

/** Shows progress with a Cancel button. A cancelled task ends in a `CancellationError`. */
export async function withCancellableProgress<Result>(
  title: string,
  task: (
    token: vscode.CancellationToken,
    progress: vscode.Progress<{ message?: string; increment?: number }>,
  ) => Promise<Result>,
): Promise<Result> {
  return vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: asText(title), cancellable: true },
    async (progress, token) => {
      try {
        const result = await task(token, progress);
        if (!token.isCancellationRequested) return result;
      } catch (error) {
        if (!token.isCancellationRequested) throw error;
      }
      throw new vscode.CancellationError();
    },
  );
}

function isCancellation(error: unknown): boolean {
  return (
    error instanceof vscode.CancellationError ||
    (error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled)
  );
}
