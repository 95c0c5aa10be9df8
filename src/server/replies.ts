import {
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  type CancellationToken,
  type Connection,
} from 'vscode-languageserver';
import { messageOf } from '../core/errors';

/** Runs a request's work. A failure reaches the client as its plain message. */
export async function reply<Result>(
  token: CancellationToken,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  const listener = token.onCancellationRequested(() => controller.abort());
  try {
    return await work(controller.signal);
  } catch (error) {
    throw controller.signal.aborted
      ? new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.')
      : new ResponseError(LSPErrorCodes.RequestFailed, messageOf(error));
  } finally {
    listener.dispose();
  }
}

/** Stops waiting when the signal fires. The work itself goes on, for whoever else needs it. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Sending fails only when the client is gone, and then there is nobody left to tell. */
export async function sent(send: () => Promise<void>): Promise<void> {
  await new Promise((resolve) => resolve(send())).catch(() => undefined);
}

/** Sends without waiting. */
export function post(send: () => Promise<void>): void {
  void sent(send);
}

export function warnUser(connection: Connection, text: string): void {
  // The editor turns `[words](address)` in a message into a link, which may run a command.
  const message = text.replaceAll('](', '] (');
  const type = MessageType.Warning;
  post(() => connection.sendNotification(ShowMessageNotification.type, { type, message }));
}
