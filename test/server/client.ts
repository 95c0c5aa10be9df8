import assert from 'node:assert/strict';
import { ChildProcess } from 'node:child_process';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { withKeptRows } from '../../src/protocol/kept-rows';
import { MarksChanged, type DocumentMarks } from '../../src/protocol/messages';
import { PreviewChanged, type PreviewRow, type PreviewUpdate } from '../../src/protocol/preview';
import type { ModelHost } from '../../src/server/models/engines';
import { createServer } from '../../src/server/server';
import { FakeModels } from './fake-models';

const GIVE_UP_MS = 120_000;

export async function until<T>(find: () => T | undefined | false, what: string): Promise<T> {
  for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(5)) {
    const found = find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** What a client that applied every update would show. */
export function rowsAfter(updates: readonly PreviewUpdate[]): PreviewRow[] {
  return updates.reduce<PreviewRow[]>(
    (shown, { rows = shown, changed = [] }) =>
      withKeptRows(shown, rows).map((row) => changed.find(({ id }) => id === row.id) ?? row),
    [],
  );
}

/** An editor in miniature, talking to a real server over in-process streams. */
export class Client {
  readonly models = new FakeModels();
  readonly connection: lsp.ProtocolConnection;
  readonly warnings: string[] = [];
  readonly previews: PreviewUpdate[] = [];
  readonly marks = new Map<string, DocumentMarks>();
  readonly diagnostics = new Map<string, lsp.Diagnostic[]>();
  /** The `genus` section for a document, or for the window. */
  settings: (uri?: string) => object = () => ({});
  private readonly server?: lsp.Connection;
  private opened = 0;

  /** Given a process, it talks to the server there. */
  constructor(host?: ModelHost | ChildProcess) {
    const [up, down] = [new PassThrough(), new PassThrough()];
    if (host instanceof ChildProcess) {
      if (host.stdin) up.pipe(host.stdin);
      host.stdout?.pipe(down);
    } else {
      this.server = lsp.createConnection(
        new lsp.StreamMessageReader(up),
        new lsp.StreamMessageWriter(down),
      );
      createServer(this.server, host ?? this.models);
      this.server.listen();
    }
    const connection = (this.connection = lsp.createProtocolConnection(down, up));
    connection.onRequest(lsp.ConfigurationRequest.type, ({ items }) =>
      items.map(({ scopeUri }) => this.settings(scopeUri)),
    );
    connection.onNotification(
      lsp.ShowMessageNotification.type,
      ({ message }) => void this.warnings.push(message),
    );
    connection.onNotification(
      lsp.PublishDiagnosticsNotification.type,
      ({ uri, diagnostics }) => void this.diagnostics.set(uri, diagnostics),
    );
    connection.onNotification(MarksChanged, (marks) => void this.marks.set(marks.uri, marks));
    connection.onNotification(PreviewChanged, (update) => void this.previews.push(update));
    connection.listen();
  }

  async start(): Promise<void> {
    const capabilities = { workspace: { configuration: true } };
    await this.connection.sendRequest(lsp.InitializeRequest.type, {
      processId: null,
      rootUri: null,
      capabilities,
    });
    await this.connection.sendNotification(lsp.InitializedNotification.type, {});
  }

  async stop(): Promise<void> {
    await this.connection.sendRequest(lsp.ShutdownRequest.type);
    this.connection.dispose();
    this.server?.dispose();
  }

  async configure(settings: object): Promise<void> {
    this.settings = () => settings;
    await this.connection.sendNotification(lsp.DidChangeConfigurationNotification.type, {
      settings: null,
    });
  }

  async open(
    text: string,
    uri = `untitled:${++this.opened}`,
    languageId = 'markdown',
  ): Promise<Editor> {
    const editor = new Editor(this, TextDocument.create(uri, languageId, 1, text));
    this.marks.delete(uri);
    await this.connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
      textDocument: { uri, languageId, version: 1, text },
    });
    await editor.marks();
    return editor;
  }
}

/** Gives each test of the suite a fresh client. */
export function useClient(host?: ModelHost): () => Client {
  let client: Client;
  beforeEach(() => (client = new Client(host)).start());
  afterEach(() => client.stop());
  return () => client;
}

export class Editor {
  readonly uri: string;

  constructor(
    private readonly client: Client,
    readonly document: TextDocument,
  ) {
    this.uri = document.uri;
  }

  get text(): string {
    return this.document.getText();
  }

  rangeOf(words: string): lsp.Range {
    const start = this.text.indexOf(words);
    assert.ok(start >= 0, `"${words}" is not in the document.`);
    return {
      start: this.document.positionAt(start),
      end: this.document.positionAt(start + words.length),
    };
  }

  cursorAt(words: string): lsp.Range {
    const { start } = this.rangeOf(words);
    return { start, end: start };
  }

  replace(words: string, newText: string): Promise<void> {
    return this.apply([{ range: this.rangeOf(words), newText }]);
  }

  async apply(edits: lsp.TextEdit[]): Promise<void> {
    if (edits.length === 0) return;
    const contentChanges = edits
      .toReversed()
      .map(({ range, newText }) => ({ range, text: newText }));
    const version = this.document.version + 1;
    TextDocument.update(this.document, contentChanges, version);
    await this.client.connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
      textDocument: { uri: this.uri, version },
      contentChanges,
    });
  }

  close(): Promise<void> {
    return this.client.connection.sendNotification(lsp.DidCloseTextDocumentNotification.type, {
      textDocument: { uri: this.uri },
    });
  }

  marks(): Promise<DocumentMarks> {
    return until(() => {
      const marks = this.client.marks.get(this.uri);
      return marks?.version === this.document.version && marks;
    }, 'marks');
  }

  /** Does something that leaves the text as it is, and waits for the new marks. */
  async marksAfter(change: () => Promise<unknown>): Promise<DocumentMarks> {
    this.client.marks.delete(this.uri);
    await change();
    return this.marks();
  }

  /** Each diagnostic as `code:words`. */
  async findings(): Promise<string[]> {
    await this.marks();
    const diagnostics = this.client.diagnostics.get(this.uri) ?? [];
    return diagnostics.map(({ code, range }) => `${code}:${this.document.getText(range)}`);
  }

  async actionsAt(words: string): Promise<lsp.CodeAction[]> {
    const actions = await this.client.connection.sendRequest(lsp.CodeActionRequest.type, {
      textDocument: { uri: this.uri },
      range: this.cursorAt(words),
      context: { diagnostics: [] },
    });
    return (actions ?? []) as lsp.CodeAction[];
  }

  async actionAt(words: string, title: RegExp): Promise<lsp.CodeAction> {
    const actions = await this.actionsAt(words);
    const action = actions.find((each) => title.test(each.title));
    assert.ok(action, `No ${title} among: ${actions.map((each) => each.title).join('; ')}`);
    return action;
  }

  async fix(words: string, title: RegExp): Promise<void> {
    const { edit, command } = await this.actionAt(words, title);
    if (command) {
      await this.marksAfter(() =>
        this.client.connection.sendRequest(lsp.ExecuteCommandRequest.type, command),
      );
      return;
    }
    const [change, ...others] = edit?.documentChanges ?? [];
    assert.ok(lsp.TextDocumentEdit.is(change) && others.length === 0, 'A fix is one edit.');
    assert.deepEqual(change.textDocument, { uri: this.uri, version: this.document.version });
    await this.apply(change.edits as lsp.TextEdit[]);
  }
}
