import { CodeActionKind, Command, type CodeAction } from 'vscode-languageserver';
import { CHOICES } from '../../core/formats/tags/tokens';
import { GENDERS, type GenderChoice } from '../../core/gender';
import type { MarkedMention } from '../../core/people/analysis';
import type { CastMember } from '../../core/people/cast/cast';
import { canTake } from '../../core/people/cast/choose';
import { castOf, hasStoredGender } from '../people/cast';
import type { Snapshot } from '../snapshot';
import { DECISION_COMMANDS } from './decision-commands';
import { describeChoiceFor } from './tag-fixes';

/** The ways to store somebody's gender where a tag would damage the file. */
export function decisionFixes(
  snapshot: Snapshot,
  member: CastMember,
  mention?: MarkedMention,
): CodeAction[] {
  const isStored = hasStoredGender(snapshot, member) && member.standing !== 'open';
  const who = mention ? `“${mention.text}”` : `the speaker “${member.label}”`;
  const own = CHOICES.filter(
    (choice) => canTake(member, choice) && !(isStored && choice === member.gender),
  )
    .toSorted((a, b) => Number(b === member.gender) - Number(a === member.gender))
    .map((choice) => {
      const form = mention ? describeChoiceFor(snapshot, mention, choice) : choice;
      const fix = choosing(
        `${isStored ? 'Change' : 'Set'} ${who} to ${form}`,
        snapshot,
        [member],
        choice,
      );
      return { ...fix, isPreferred: choice === member.gender };
    });
  // The messages of a catalogue share no people, so one role can be many questions.
  const namesakes = castOf(snapshot).filter(
    ({ standing, mentions, speaker, party }) =>
      standing === 'open' && !speaker && !party && mentions[0]?.lemma === mention?.lemma,
  );
  const everybody = (namesakes.length > 1 && namesakes.includes(member) ? GENDERS : []).map(
    (gender) =>
      choosing(
        `Set all ${namesakes.length} undecided people called “${mention?.lemma}” to ${gender}`,
        snapshot,
        namesakes,
        gender,
      ),
  );
  return [...own, ...removalFixes(snapshot, member), ...everybody];
}

export function removalFixes(snapshot: Snapshot, member: CastMember): CodeAction[] {
  if (!hasStoredGender(snapshot, member)) return [];
  return [choosing(`Remove the decision on “${member.label}”`, snapshot, [member])];
}

function choosing(
  title: string,
  { text }: Snapshot,
  members: CastMember[],
  ruling?: GenderChoice,
): CodeAction {
  const argument = { uri: text.uri, ids: members.map(({ id }) => id), ruling };
  return {
    title,
    kind: CodeActionKind.QuickFix,
    command: Command.create(title, DECISION_COMMANDS.choose, argument),
  };
}
