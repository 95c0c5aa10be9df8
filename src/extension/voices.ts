import * as vscode from 'vscode';
import { choicesFor, VOICE_KEYS, type Voices } from '../core/voices/voices';
import { GetVoices, SetVoice } from '../protocol/messages';
import { fileNameOf } from './documents';
import { besidePreview } from './pickers';
import type { Server } from './server';
import { readSetting } from './settings';

const LABELS: Record<keyof Voices, string> = {
  speaker: 'Speaker (“I”)',
  we: 'Speakers (“we”)',
  addressee: 'Addressee (“you”)',
  addressees: 'Addressees (plural “you”)',
  address: 'Form of address',
};

const HINTS: Record<string, string> = { formal: 'dumneavoastră', informal: 'tu' };

/** Lists the document's voices, and comes back to the list after each choice until it is dismissed. */
export async function chooseVoices(server: Server, document: vscode.TextDocument): Promise<void> {
  const uri = document.uri.toString();
  for (;;) {
    const stored = await server.request(GetVoices, { uri });
    const voice = await vscode.window.showQuickPick(
      VOICE_KEYS.map((key) => {
        const setting = readSetting(key, document.uri);
        const inherited = setting === 'unset' ? 'not set' : `${setting}, as in the settings`;
        return { key, inherited, label: LABELS[key], description: stored[key] ?? inherited };
      }),
      besidePreview({
        title: `Voices of ${fileNameOf(document.uri)}`,
        placeHolder: 'Choose one, or press Escape',
      }),
    );
    if (!voice) return;
    const choices: (vscode.QuickPickItem & { value?: string })[] = [
      ...choicesFor(voice.key).map((value) => ({ value, label: value, description: HINTS[value] })),
      { label: 'default', description: voice.inherited },
    ];
    const picked = await vscode.window.showQuickPick(
      choices,
      besidePreview({ title: voice.label }),
    );
    if (!picked) return;
    await server.request(SetVoice, { uri, key: voice.key, value: picked.value });
  }
}
