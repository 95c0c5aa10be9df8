import type { Connection } from 'vscode-languageserver';
import { InputError } from '../../core/errors';
import { CLASSIFIER } from '../../inference/classifier/start';
import { targetOf } from '../../inference/languages';
import {
  GetDevice,
  InstallModel,
  InstallProgress,
  ListModels,
  RemoveModel,
} from '../../protocol/messages';
import type { ClassifierReading } from '../classifier/reading';
import { post, reply, unlessAborted } from '../replies';
import type { SettingsSource } from '../settings-source';
import type { ModelHost } from './engines';
import { COPY_MODEL, isCopy, type Translators } from './translators';

interface Services {
  host: ModelHost;
  translators: Translators;
  reading: ClassifierReading;
  settings: SettingsSource;
  /** Called when a model has come or gone. */
  onChange(): void;
}

const PROGRESS_INTERVAL_MS = 100;

export function serveModels(connection: Connection, services: Services): void {
  const {
    host: { store },
    translators,
    reading,
    settings,
    onChange,
  } = services;

  connection.onRequest(ListModels, (_, token) =>
    reply(token, async () => {
      const { model } = await settings.read();
      const all = await store.list();
      if (model !== COPY_MODEL && !all.some(({ name }) => name === model)) {
        // A name that the store refuses is explained when it is used; the list must still open.
        await store.status(model).then(
          (status) => all.push(status),
          () => undefined,
        );
      }
      return all.map(({ name, purpose, description, downloadBytes, languages, installed }) => ({
        name,
        purpose,
        description,
        downloadBytes,
        languages,
        installed,
      }));
    }),
  );

  connection.onRequest(InstallModel, ({ name, folder }, token) =>
    reply(token, async (signal) => {
      let reportedAt = -Infinity;
      await store.install(name, {
        folder,
        signal,
        onProgress({ doneBytes, totalBytes }) {
          const isDue = performance.now() - reportedAt >= PROGRESS_INTERVAL_MS;
          if (totalBytes === 0 || !(isDue || doneBytes === totalBytes)) return;
          reportedAt = performance.now();
          post(() => connection.sendNotification(InstallProgress, { name, doneBytes, totalBytes }));
        },
      });
      if (name === CLASSIFIER) await reading.restart();
      onChange();
      return null;
    }),
  );

  connection.onRequest(RemoveModel, ({ name }, token) =>
    reply(token, async () => {
      // Windows cannot delete the files of a model that is loaded.
      await translators.dispose((slot) => slot.name === name);
      if (name === CLASSIFIER) await reading.stop();
      await store.remove(name).finally(async () => {
        if (name === CLASSIFIER) await reading.restart();
        onChange();
      });
      return null;
    }),
  );

  connection.onRequest(GetDevice, (_, token) =>
    reply(token, async (signal) => {
      const chosen = await settings.read();
      if (isCopy(chosen)) throw new InputError('The model "copy" runs on no device.');
      return unlessAborted(translators.deviceOf(chosen, targetOf(chosen.targetLanguage)), signal);
    }),
  );
}
