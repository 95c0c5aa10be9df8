import * as vscode from 'vscode';
import {
  LanguageClient,
  RevealOutputChannelOn,
  State,
  TransportKind,
  type NotificationType,
  type RequestParam,
  type RequestType,
} from 'vscode-languageclient/node';
import { AllowChatServer } from '../protocol/engines';
import { ChatConsent } from './models/chat-server';
import { OWN_SETTINGS } from './models/own-settings';
import { proxyEnvironment } from './proxy';
import { ONLY_SERVED, sendOnceServed } from './sources/only-served';
import { SUPPORTED_DOCUMENTS } from './sources/served';

/** The language server. Its process starts when something is first sent to it. */
export class Server {
  private readonly client: LanguageClient;
  private readonly emitters = new Map<string, unknown>();
  private readonly started = new vscode.EventEmitter<void>();
  /** Fires after a restart too, when the server has forgotten all that it was told. */
  readonly onDidStart = this.started.event;

  constructor(context: vscode.ExtensionContext) {
    const decisionFiles = vscode.workspace.createFileSystemWatcher(
      '**/{*.genus,genus-people}.json',
    );
    this.client = new LanguageClient(
      'genus',
      'Genus',
      {
        module: context.asAbsolutePath('dist/server.js'),
        transport: TransportKind.ipc,
        get options() {
          const http = vscode.workspace.getConfiguration('http');
          return { env: proxyEnvironment(http.get('proxy'), http.get('noProxy')) };
        },
      },
      {
        documentSelector: SUPPORTED_DOCUMENTS,
        middleware: { ...ONLY_SERVED, workspace: OWN_SETTINGS },
        synchronize: { fileEvents: decisionFiles },
        revealOutputChannelOn: RevealOutputChannelOn.Never,
      },
    );
    const consent = new ChatConsent(context.globalState);
    context.subscriptions.push(
      consent,
      this.client.onRequest(AllowChatServer, ({ origin }) => consent.allow(origin)),
      decisionFiles,
      this.started,
      sendOnceServed(this.client),
      this.client.onDidChangeState(({ newState }) => {
        // The client reports this state before it has sent the open documents.
        if (newState === State.Running) void this.client.start().then(() => this.started.fire());
      }),
      vscode.workspace.onDidChangeConfiguration(async ({ affectsConfiguration: affects }) => {
        const proxyChanged = affects('http.proxy') || affects('http.noProxy');
        if (proxyChanged && this.client.isRunning()) await this.client.restart();
      }),
    );
  }

  get isRunning(): boolean {
    return this.client.isRunning();
  }

  start(): void {
    this.client.start().catch(this.log);
  }

  async request<Params, Result>(
    type: RequestType<Params, Result, void>,
    params: NoInfer<RequestParam<Params>>,
    token?: vscode.CancellationToken,
  ): Promise<Result> {
    await this.client.start();
    return this.client.sendRequest(type, params, token);
  }

  /** Dropped while the server is down: whoever has state there tells it again `onDidStart`. */
  notify<Params>(type: NotificationType<Params>, params: NoInfer<RequestParam<Params>>): void {
    if (this.isRunning) this.client.sendNotification(type, params).catch(this.log);
  }

  on<Params>(
    type: NotificationType<Params>,
    handler: (params: NoInfer<Params>) => void,
  ): vscode.Disposable {
    // The client keeps one handler for each method, and here several may listen.
    let emitter = this.emitters.get(type.method) as vscode.EventEmitter<Params> | undefined;
    if (!emitter) {
      const created = (emitter = new vscode.EventEmitter<Params>());
      this.emitters.set(type.method, created);
      this.client.onNotification(type.method, (params: Params) => created.fire(params));
    }
    return emitter.event(handler);
  }

  async stop(): Promise<void> {
    if (this.isRunning) await this.client.stop();
  }

  private readonly log = (error: unknown): void => {
    this.client.error('The language server could not be reached.', error, false);
  };
}
