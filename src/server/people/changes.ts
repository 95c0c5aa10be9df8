import { InputError } from '../../core/errors';
import { removeTag, tagPlaces, touchesBrokenTag } from '../../core/formats/tag-edits';
import type { CastMember } from '../../core/people/cast/cast';
import { canTake, withChoices, type Choice, type Subject } from '../../core/people/cast/choose';
import { idOfMention, idOfSpeaker } from '../../core/people/cast/ids';
import { withGroups } from '../../core/people/cast/regroup';
import type { DecisionFile } from '../../core/people/decision-json';
import { isGenderChoice, type Ruling } from '../../core/people/decisions';
import type { Replacement } from '../../core/text/span';
import type { Snapshot } from '../snapshot';

/** What a user's choice comes to. */
export interface Change {
  store?(file: DecisionFile): DecisionFile;
  edits?: Replacement[];
  message?: string;
}

/** Somebody who has a tag is retagged everywhere, since a tag would outrank a decision. */
export function choose(
  { source }: Snapshot,
  members: readonly CastMember[],
  ruling?: Ruling,
): Change {
  const refused = ruling && members.find((member) => !canTake(member, ruling));
  if (refused)
    throw new InputError(
      `“${refused.label}” speaks or is spoken to: choose feminine or masculine.`,
    );
  const tagged = new Set(members.filter(({ mentions }) => mentions.some(({ tag }) => tag)));
  const mentions = [...tagged]
    .flatMap((member) => member.mentions)
    .filter((mention) => !touchesBrokenTag(source, mention));
  const choices = members.map((member): Choice => [
    member,
    tagged.has(member) && isGenderChoice(ruling) ? undefined : ruling,
  ]);
  return {
    store: (file) => withChoices(file, source, choices),
    edits: isGenderChoice(ruling)
      ? tagPlaces(
          source,
          mentions.map(({ segment, start, end }) => ({ segment, start, end, choice: ruling })),
        )
      : mentions.flatMap(({ tag }) => (tag ? removeTag(tag) : [])),
  };
}

export function join({ source }: Snapshot, members: readonly CastMember[]): Change {
  if (members.length < 2 || members.some(({ party }) => party)) {
    throw new InputError('Choose two or more people or speakers to join.');
  }
  const joined: Subject = {
    mentions: members.flatMap(({ mentions }) => mentions),
    speaker: { names: members.flatMap(({ speaker }) => speaker?.names ?? []) },
  };
  const genders = new Set(members.filter(({ sure }) => sure).map(({ gender }) => gender));
  return {
    store: (file) => withGroups(file, source, [joined]),
    message:
      genders.size > 1 ? 'They had different genders. Choose one for the person.' : undefined,
  };
}

/** `ids` name the mentions and speakers' labels that are somebody else. */
export function split({ source }: Snapshot, member: CastMember, ids: readonly string[]): Change {
  const leaving = new Set(ids);
  const parts = [false, true].map((leaves) => ({
    mentions: member.mentions.filter((each) => leaving.has(idOfMention(source, each)) === leaves),
    speaker: {
      names: (member.speaker?.names ?? []).filter(
        (each) => leaving.has(idOfSpeaker(each)) === leaves,
      ),
    },
  }));
  if (parts.some(({ mentions, speaker }) => mentions.length + speaker.names.length === 0)) {
    throw new InputError(`Choose some mentions of “${member.label}”, but not all, to split off.`);
  }
  return { store: (file) => withGroups(file, source, parts) };
}
