import type { MessageStrategy } from 'vscode-languageserver';
import { fieldOf } from './settings';

// The protocol library wakes every three seconds to see whether the editor still runs, if it learns
// the editor's process id. A closing IPC channel says so by itself. Import this before the library.

const hasChannel = process.argv.includes('--node-ipc');
if (hasChannel) {
  process.argv = process.argv.filter((each) => !each.startsWith('--clientProcessId'));
  process.on('disconnect', () => process.exit());
}

export const WITHOUT_POLLING: MessageStrategy = {
  handleMessage(message, next) {
    const params = fieldOf(message, 'params');
    if (hasChannel && fieldOf(params, 'processId'))
      Object.assign(Object(params), { processId: null });
    return next(message);
  },
};
