import { setImmediate as nextTurn } from 'node:timers/promises';
import * as vscode from 'vscode';
import type {
  LanguageClient,
  NotificationType,
  RequestParam,
  RequestType,
} from 'vscode-languageclient/node';
import { ChatConsent } from './models/chat-server';

/** The language server. Its client loads, and its process starts, when it is first needed. */
export class Server {
  private readonly consent: ChatConsent;
  private client?: LanguageClient;
  private loading?: Promise<LanguageClient>;
  /** The client keeps one handler for each method, and here several may listen. */
  private readonly emitters = new Map<string, vscode.EventEmitter<unknown>>();
  private readonly started = new vscode.EventEmitter<void>();
  /** Fires after a restart too, when the server has forgotten all that it was told. */
  readonly onDidStart = this.started.event;

  constructor(private readonly context: vscode.ExtensionContext) {
    this.consent = new ChatConsent(context.globalState);
    context.subscriptions.push(this.consent, this.started);
  }

  get isRunning(): boolean {
    return this.client?.isRunning() ?? false;
  }

  start(): void {
    this.running().catch(this.log);
  }

  async request<Params, Result>(
    type: RequestType<Params, Result, void>,
    params: NoInfer<RequestParam<Params>>,
    token?: vscode.CancellationToken,
  ): Promise<Result> {
    return (await this.running()).sendRequest(type, params, token);
  }

  /** Dropped while the server is down: whoever has state there tells it again `onDidStart`. */
  notify<Params>(type: NotificationType<Params>, params: NoInfer<RequestParam<Params>>): void {
    if (this.isRunning) this.client?.sendNotification(type, params).catch(this.log);
  }

  on<Params>(
    { method }: NotificationType<Params>,
    handler: (params: NoInfer<Params>) => void,
  ): vscode.Disposable {
    const emitter = this.emitters.get(method) ?? new vscode.EventEmitter();
    this.emitters.set(method, emitter);
    this.forward(method);
    return emitter.event((params) => handler(params as Params));
  }

  async stop(): Promise<void> {
    if (this.isRunning) await this.client?.stop();
  }

  private async running(): Promise<LanguageClient> {
    const client = await (this.loading ??= this.load());
    await client.start();
    return client;
  }

  /** The library takes longer to load than all the rest of the extension. */
  private async load(): Promise<LanguageClient> {
    await nextTurn();
    const { createClient } = await import('./client');
    this.client = createClient(this.context, this.consent, () => this.started.fire());
    for (const method of this.emitters.keys()) this.forward(method);
    return this.client;
  }

  private forward(method: string): void {
    this.client?.onNotification(method, (params) => this.emitters.get(method)?.fire(params));
  }

  private readonly log = (error: unknown): void => {
    this.client?.error('The language server could not be reached.', error, false);
  };
}
