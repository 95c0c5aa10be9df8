import type { Connection } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { InputError } from '../../core/errors';
import { layerVoices } from '../../core/voices/voices';
import { planFolder } from '../../host/folder/plan';
import { runFolder } from '../../host/folder/run';
import { describeOutcome, summarise } from '../../host/folder/summary';
import { readReferences } from '../../host/references';
import { FolderProgress, TranslateFolder, type FolderUpdate } from '../../protocol/folder';
import { post, reply } from '../replies';
import { translateFile, type Services } from './translate-file';

export function serveFolders(connection: Connection, services: Services): void {
  const busy = new Set<string>();

  async function translate(source: string, output: string, signal: AbortSignal) {
    const send = (update: Omit<FolderUpdate, 'output'>) =>
      post(() => connection.sendNotification(FolderProgress, { output, ...update }));
    // A message may quote a document, whose line ends must not forge a line of the report.
    const log = (line: string) => send({ line: line.replace(/\p{Cc}+/gu, ' ') });
    const all = await services.settings.read(URI.file(source).toString());
    const { targetLanguage: language, model, beam, romanian, notPeople, genericTerms } = all;
    for (const notice of (await readReferences(all, language)).notices) log(`warning: ${notice}`);
    const engine = all.chatServer.url ? [all.chatServer.url, all.chatServer.model] : model;
    const settings = { engine, beam, romanian, notPeople, genericTerms, ...layerVoices(all) };
    const references = [...all.memories, ...all.glossaries];
    const plan = await planFolder({ source, output, language, settings, references });
    const outcomes = await runFolder(plan, {
      signal,
      translate: (path, onShare) =>
        translateFile(path, services, { language, signal, onShare, log }),
      onProgress: (share, label) => send({ progress: { share, label } }),
      onOutcome: (outcome) => log(`${outcome.name}: ${describeOutcome(outcome)}`),
    });
    return { outcomes, summary: summarise(outcomes) };
  }

  connection.onRequest(TranslateFolder, ({ source, output }, token) =>
    reply(token, async (signal) => {
      if (busy.has(output)) throw new InputError(`${output} is already being written.`);
      busy.add(output);
      return services.translators
        .whileNeeded(() => translate(source, output, signal))
        .finally(() => busy.delete(output));
    }),
  );
}
