import '../host/small-heap';
import { createConnection, ProposedFeatures } from 'vscode-languageserver/node';
import { startClassifier } from '../inference/classifier/start';
import { startEngine } from '../inference/start-engine';
import { ModelStore } from '../inference/store';
import { createServer } from './server';

const namesTransport = process.argv.some((each) => /^--(?:node-ipc|stdio|pipe|socket)/.test(each));
const connection = namesTransport
  ? createConnection(ProposedFeatures.all)
  : createConnection(ProposedFeatures.all, process.stdin, process.stdout);

createServer(connection, { store: new ModelStore(), startEngine, startClassifier });
connection.listen();
