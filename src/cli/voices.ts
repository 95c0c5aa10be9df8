import { Option, type Command } from 'commander';
import {
  choicesFor,
  PARTY_NAMES,
  VOICE_KEYS,
  type Party,
  type Voices,
} from '../core/voices/voices';
import type { Remark } from './report';

const HELP: Record<keyof Voices, string> = {
  speaker: 'the gender of "I"',
  we: 'the gender of "we"; a mixed group is masculine',
  addressee: 'the gender of "you"',
  addressees: 'the gender of "you" as several people',
  address: 'dumneavoastră (formal) or tu (informal) throughout',
};

export function addVoiceOptions(command: Command): Command {
  for (const key of VOICE_KEYS) {
    const flags = `--${key} <${key === 'address' ? 'form' : 'gender'}>`;
    command.addOption(new Option(flags, HELP[key]).choices(choicesFor(key)));
  }
  return command;
}

/** Gathers the sentences that depend on a party who is not set, to ask about them once. */
export class VoiceQuestion {
  private readonly parties = new Set<Party>();
  private sentences = 0;
  private offset?: number;

  add(offset: number, parties: readonly Party[]): void {
    for (const party of parties) this.parties.add(party);
    this.sentences++;
    this.offset ??= offset;
  }

  remarks(): Remark[] {
    const { offset, sentences } = this;
    if (offset === undefined) return [];
    const parties = [...this.parties];
    const count = sentences === 1 ? 'This sentence depends' : `${sentences} sentences depend`;
    const who = parties.map((party) => PARTY_NAMES[party]).join(' and ');
    const flags = parties.map((party) => `--${party}`).join(' and ');
    return [{ offset, level: 'note', message: `${count} on the gender of ${who}. Set ${flags}.` }];
  }
}
