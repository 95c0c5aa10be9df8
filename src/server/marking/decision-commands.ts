import type { Connection } from 'vscode-languageserver';
import { InputError } from '../../core/errors';
import type { Place } from '../../core/people/analysis';
import { withChoices, type Choice } from '../../core/people/cast/choose';
import {
  anchorOf,
  isGenderChoice,
  withDecision,
  type Anchor,
  type Decision,
} from '../../core/people/decisions';
import type { Documents } from '../documents';
import { membersWith } from '../people/cast';
import { reply } from '../replies';
import { fieldOf } from '../settings';

export const DECISION_COMMANDS = {
  remember: 'genus.server.rememberDecision',
  forget: 'genus.server.forgetDecisions',
  choose: 'genus.server.chooseGender',
};

export interface Remembered {
  uri: string;
  term: string;
  ruling: 'not-a-person' | 'generic';
  /** The one mention that it holds for, in that version of the document. */
  only?: Place & { version: number };
}

/** A person's own gender has its own way back, and stays when their word is forgotten. */
export function isForgettable({ anchor, ruling }: Decision): boolean {
  return !anchor || !isGenderChoice(ruling);
}

export function serveDecisionCommands(connection: Connection, documents: Documents): void {
  const anchorFor = async (uri: string, only: unknown): Promise<Anchor> => {
    const { text, source, analysis } = await documents.get(uri).snapshot();
    const mention = analysis.mentions.find((each) =>
      (['segment', 'start', 'end'] as const).every((key) => each[key] === fieldOf(only, key)),
    );
    if (mention && text.version === fieldOf(only, 'version')) return anchorOf(source, mention);
    throw new InputError('The text changed in the meantime, so nothing was remembered. Try again.');
  };

  const choose = async (uri: string, ids: unknown, ruling: unknown): Promise<void> => {
    const snapshot = await documents.get(uri).snapshot();
    const choices = membersWith(snapshot, Array.isArray(ids) ? ids.map(String) : []).map(
      (member): Choice => [member, isGenderChoice(ruling) ? ruling : undefined],
    );
    await documents.store(uri, (file) => withChoices(file, snapshot.source, choices));
  };

  connection.onExecuteCommand(({ command, arguments: [argument] = [] }, token) =>
    reply(token, async () => {
      const [uri, term, ruling, only] = ['uri', 'term', 'ruling', 'only'].map((key) =>
        fieldOf(argument, key),
      );
      if (command === DECISION_COMMANDS.choose && typeof uri === 'string') {
        await choose(uri, fieldOf(argument, 'ids'), ruling);
        return null;
      }
      if (typeof uri !== 'string' || typeof term !== 'string' || !term.trim()) {
        throw new InputError(`${command} needs a document and a term.`);
      }
      if (command === DECISION_COMMANDS.forget) {
        await documents.decide(uri, (all) =>
          all.filter((each) => each.term !== term || !isForgettable(each)),
        );
      } else if (ruling === 'not-a-person' || ruling === 'generic') {
        const anchor = only ? await anchorFor(uri, only) : undefined;
        await documents.decide(uri, (all) => withDecision(all, { term, ruling, anchor }));
      } else throw new InputError(`${command} needs a ruling: not-a-person or generic.`);
      return null;
    }),
  );
}
