import * as vscode from 'vscode';
import { GENDERS } from '../../core/gender';
import { layerVoices, PARTY_NAMES, type Voices } from '../../core/voices/voices';
import { ComputeFixes, ComputeRegender } from '../../protocol/check';
import type { SourceEditors } from '../documents';
import { besidePreview } from '../pickers';
import type { Server } from '../server';
import { applyTagEdits } from '../tag-edits';
import type { CheckedPairs } from './pairs';

export function checkCommands(server: Server, editors: SourceEditors, pairs: CheckedPairs) {
  return {
    checkTranslation: async (other: unknown) =>
      pairs.choose((await editors.current()).document, other),
    async fixGenders() {
      const { document } = await editors.current();
      await applyTagEdits(document, () =>
        server.request(ComputeFixes, { uri: document.uri.toString() }),
      );
    },
    /** A key binding may give the voices: `{ "speaker": "feminine" }`. */
    async regender(given: unknown) {
      const { document } = await editors.current();
      const named = layerVoices(typeof given === 'object' && given !== null ? given : undefined);
      const voices = Object.keys(named).length > 0 ? named : await askVoices();
      if (!voices) return;
      await applyTagEdits(document, () =>
        server.request(ComputeRegender, { uri: document.uri.toString(), voices }),
      );
    },
  };
}

/** Nothing if the user cancels. */
async function askVoices(): Promise<Voices | undefined> {
  const voices: Voices = {};
  const choices = [
    ...GENDERS.map((gender) => ({ label: gender, gender })),
    { label: 'leave as it is', gender: undefined },
  ];
  for (const party of ['speaker', 'addressee'] as const) {
    const picked = await vscode.window.showQuickPick(
      choices,
      besidePreview({
        title: `Regender ${PARTY_NAMES[party]}`,
      }),
    );
    if (!picked) return undefined;
    voices[party] = picked.gender;
  }
  return voices;
}
