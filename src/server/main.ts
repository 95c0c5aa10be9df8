import { WITHOUT_POLLING } from './parent-watch';
import { createConnection, ProposedFeatures } from 'vscode-languageserver/node';
import { keepHeapSmall } from '../host/heap';
import { startClassifier } from '../inference/classifier/start';
import { startEngine } from '../inference/start-engine';
import { ModelStore } from '../inference/store';
import { createServer } from './server';

/** Behind the marks of this process, and ahead of the translator. */
const CLASSIFIER_NICENESS = 5;

keepHeapSmall();

const namesTransport = process.argv.some((each) => /^--(?:node-ipc|stdio|pipe|socket)/.test(each));
const connection = namesTransport
  ? createConnection(ProposedFeatures.all, { messageStrategy: WITHOUT_POLLING })
  : createConnection(ProposedFeatures.all, process.stdin, process.stdout);

createServer(connection, {
  store: new ModelStore(),
  startEngine,
  startClassifier: (base) => startClassifier(base, { niceness: CLASSIFIER_NICENESS }),
});
connection.listen();
