import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as lsp from 'vscode-languageserver/node';
import { MarksChanged, type DocumentMarks } from '../../src/protocol/messages';
import { freshFolder } from '../support/folders';

const MAIN = join(__dirname, '../../src/server/main.ts');

describe('server: process', function () {
  this.timeout(120_000);
  const folder = freshFolder();

  for (const transport of ['--stdio', '--node-ipc']) {
    it(`marks a document over ${transport} and exits cleanly`, async () => {
      const child = fork(MAIN, [transport], { execArgv: ['--require', 'tsx/cjs'], silent: true });
      try {
        assert.ok(child.stdin && child.stdout);
        const connection =
          transport === '--stdio'
            ? lsp.createProtocolConnection(child.stdout, child.stdin)
            : lsp.createProtocolConnection(
                new lsp.IPCMessageReader(child),
                new lsp.IPCMessageWriter(child),
              );
        const marks = new Promise<DocumentMarks>((resolve) =>
          connection.onNotification(MarksChanged, resolve),
        );
        connection.listen();
        await connection.sendRequest(lsp.InitializeRequest.type, {
          processId: null,
          rootUri: null,
          capabilities: {},
        });
        await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
          textDocument: {
            uri: 'untitled:1',
            languageId: 'plaintext',
            version: 1,
            text: 'The teacher left.',
          },
        });
        assert.equal((await marks).openPeople, 1);
        await connection.sendRequest(lsp.ShutdownRequest.type);
        const exit = once(child, 'exit');
        await connection.sendNotification(lsp.ExitNotification.type);
        assert.deepEqual(await exit, [0, null]);
      } finally {
        child.kill();
      }
    });
  }

  it('polls for nothing over IPC, and ends when the editor is gone', async () => {
    const trap = join(folder(), 'trap.js');
    writeFileSync(trap, 'globalThis.setInterval = () => process.exit(9);');
    const child = fork(MAIN, ['--node-ipc', `--clientProcessId=${process.pid}`], {
      execArgv: ['--require', trap, '--require', 'tsx/cjs'],
    });
    try {
      const exit = once(child, 'exit');
      const params = { processId: process.pid, rootUri: null, capabilities: {} };
      child.send({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
      await Promise.race([exit, once(child, 'message').then(() => child.disconnect())]);
      assert.deepEqual(await exit, [0, null]);
    } finally {
      child.kill();
    }
  });
});
