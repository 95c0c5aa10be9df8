/** What a child process offers: methods that take one cloneable argument. */
export type Service<Methods> = {
  [Name in keyof Methods]: (input: never, signal: AbortSignal) => Promise<unknown>;
};

export type InputOf<Method> = Method extends (input: infer Input, signal: AbortSignal) => unknown
  ? Input
  : never;

export type ResultOf<Method> = Method extends (...args: never[]) => Promise<infer Result>
  ? Result
  : never;

export type HostMessage =
  { kind: 'call'; id: number; method: string; input: unknown } | { kind: 'cancel'; id: number };

export type WorkerMessage =
  | { kind: 'ready' }
  /** Sent during a call, except while native code holds the process. */
  | { kind: 'working' }
  | { kind: 'result'; id: number; result: unknown }
  | { kind: 'error'; id: number; message: string; badInput: boolean };
