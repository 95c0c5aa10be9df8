import { fork, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Replacement } from '../../../src/core/text/span';
import { packageRoot } from '../../../src/host/resources';
import { MarksChanged, type DocumentMarks } from '../../../src/protocol/messages';
import { OpenPreview, PreviewChanged, type PreviewState } from '../../../src/protocol/preview';
import { toRange } from '../../../src/server/snapshot';

const URI = 'untitled:novel.md';

/** `dist/server.js` with one document open, on the transport that the extension uses. */
export class BuiltServer {
  readonly document: TextDocument;
  marks?: DocumentMarks;
  preview?: PreviewState;
  private previewed?: number;
  private readonly news = new EventEmitter();
  private readonly connection: lsp.ProtocolConnection;

  private constructor(
    private readonly child: ChildProcess,
    text: string,
    private readonly emptyHome?: string,
  ) {
    this.document = TextDocument.create(URI, 'markdown', 1, text);
    this.connection = lsp.createProtocolConnection(
      new lsp.IPCMessageReader(child),
      new lsp.IPCMessageWriter(child),
    );
    this.connection.onRequest(lsp.ConfigurationRequest.type, ({ items }) =>
      items.map(() => ({ model: 't5-base', device: 'cpu' })),
    );
    this.connection.onNotification(MarksChanged, (marks) => {
      this.marks = marks;
      this.news.emit('message');
    });
    this.connection.onNotification(PreviewChanged, ({ state, version }) => {
      this.preview = state;
      this.previewed = version;
      this.news.emit('message');
    });
    child.on('exit', () => this.news.emit('message'));
    this.connection.listen();
  }

  /** Resolves with the first marks. Without `models`, the server finds none installed. */
  static async open(text: string, { models }: { models: boolean }): Promise<BuiltServer> {
    const emptyHome = models ? undefined : await mkdtemp(join(tmpdir(), 'genus-bench-'));
    const child = fork(join(packageRoot, 'dist/server.js'), ['--node-ipc'], {
      execArgv: [],
      env: { ...process.env, ...(emptyHome && { GENUS_HOME: emptyHome }) },
    });
    const server = new BuiltServer(child, text, emptyHome);
    await server.connection.sendRequest(lsp.InitializeRequest.type, {
      processId: null,
      rootUri: null,
      capabilities: { workspace: { configuration: true } },
    });
    await server.connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
      textDocument: { uri: URI, languageId: 'markdown', version: 1, text },
    });
    await server.untilMarked();
    return server;
  }

  get pid(): number {
    return this.child.pid ?? NaN;
  }

  edit(edit: Replacement): Promise<void> {
    const { document } = this;
    const contentChanges = [{ range: toRange({ text: document }, edit), text: edit.text }];
    TextDocument.update(document, contentChanges, document.version + 1);
    return this.connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
      textDocument: { uri: URI, version: document.version },
      contentChanges,
    });
  }

  untilMarked(): Promise<void> {
    return this.until(() => this.marks?.version === this.document.version);
  }

  /** After the first marks of an edit, waits for any that the classifier's first scores bring. */
  untilScored(): Promise<void> {
    const first = this.marks;
    return this.until(() => this.marks !== first || first?.classifier?.phase !== 'reading');
  }

  /** Waits until the marks will change no more. */
  async untilRead(): Promise<void> {
    await this.untilMarked();
    await this.until(() => this.marks?.classifier?.phase !== 'reading');
  }

  /** The same, where there has to be a classifier. */
  async untilClassified(): Promise<void> {
    await this.untilRead();
    const { phase, problem = 'Run `genus models install classifier`.' } =
      this.marks?.classifier ?? {};
    if (phase !== 'ready') throw new Error(`The classifier does not run. ${problem}`);
  }

  /** Opens the preview, and waits until it has so many sentences. */
  async translate(sentences: number): Promise<void> {
    await this.connection.sendNotification(OpenPreview, { uri: URI });
    const isStopped = () => /failed|needs-model/.test(this.preview?.phase ?? '');
    await this.until(() => isStopped() || (this.preview?.done ?? 0) >= sentences);
    if (!isStopped()) return;
    const { problem = 'Run `genus models install t5-base`.' } = this.preview ?? {};
    throw new Error(`The translator does not run. ${problem}`);
  }

  /** Waits until the open preview shows all of the latest version. */
  untilPreviewed(): Promise<void> {
    return this.until(() => {
      if (this.preview?.phase === 'failed') throw new Error(this.preview.problem);
      return this.previewed === this.document.version && this.preview?.phase === 'done';
    });
  }

  async stop(): Promise<void> {
    if (this.child.connected) await this.connection.sendRequest(lsp.ShutdownRequest.type);
    this.connection.dispose();
    this.child.kill();
    if (this.emptyHome) await rm(this.emptyHome, { recursive: true });
  }

  private async until(isTrue: () => boolean): Promise<void> {
    while (!isTrue()) {
      if (!this.child.connected) throw new Error('The language server ended. Is Genus built?');
      await once(this.news, 'message');
    }
  }
}

export async function withServer<Result>(
  text: string,
  options: { models: boolean },
  use: (server: BuiltServer) => Promise<Result>,
): Promise<Result> {
  const server = await BuiltServer.open(text, options);
  return use(server).finally(() => server.stop());
}
