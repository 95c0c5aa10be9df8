import type { Connection } from 'vscode-languageserver';
import { InputError } from '../core/errors';
import { choicesFor, layerVoices, VOICE_KEYS, withVoice } from '../core/voices/voices';
import { GetVoices, SetVoice } from '../protocol/messages';
import type { Documents } from './documents';
import { reply } from './replies';

export function serveVoices(connection: Connection, documents: Documents): void {
  connection.onRequest(GetVoices, ({ uri }, token) =>
    reply(token, async () => layerVoices((await documents.get(uri).decisions.read()).voices)),
  );
  connection.onRequest(SetVoice, ({ uri, key, value }, token) =>
    reply(token, async () => {
      const isChoice = !value || choicesFor(key).some((choice) => choice === value);
      if (!VOICE_KEYS.includes(key) || !isChoice) {
        throw new InputError(`“${value ?? ''}” is not a choice for ${key}.`);
      }
      await documents.store(uri, (file) => ({
        ...file,
        voices: withVoice(file.voices, key, value),
      }));
      return null;
    }),
  );
}
