import type { Connection } from 'vscode-languageserver';
import { withoutGroups } from '../../core/people/cast/regroup';
import type { TagEdits } from '../../protocol/messages';
import * as protocol from '../../protocol/people';
import type { Documents } from '../documents';
import { reply } from '../replies';
import { toTextEdits, type Snapshot } from '../snapshot';
import { castOf, membersWith } from './cast';
import { choose, join, split, type Change } from './changes';
import { detailsOf, entriesOf } from './entries';
import type { Listing } from './listing';

export function servePeople(connection: Connection, documents: Documents, listing: Listing): void {
  const perform = async (snapshot: Snapshot, change: protocol.PeopleChange): Promise<Change> => {
    const members = membersWith(snapshot, change.ids);
    switch (change.kind) {
      case 'choose':
        return choose(snapshot, members, change.ruling);
      case 'join':
        return join(snapshot, members);
      case 'split':
        return members[0] ? split(snapshot, members[0], change.mentions) : {};
      case 'uncorrect':
        return { store: (file) => withoutGroups(file, snapshot.source, members) };
      case 'list':
        return listing.add(snapshot, members).then(() => ({}));
      case 'unlist':
        return listing.remove(snapshot, members).then(() => ({}));
    }
  };

  connection.onRequest(protocol.ListPeople, ({ uri }, token) =>
    reply(token, async () => entriesOf(await documents.get(uri).snapshot())),
  );
  connection.onRequest(protocol.GetPerson, ({ uri, id }, token) =>
    reply(token, async () => {
      const snapshot = await documents.get(uri).snapshot();
      const member = castOf(snapshot).find((each) => each.id === id);
      return member ? detailsOf(snapshot, member) : { evidence: [], mentions: [] };
    }),
  );
  connection.onRequest(protocol.ChangePeople, ({ uri, change }, token) =>
    reply(token, async () => {
      const snapshot = await documents.get(uri).snapshot();
      return carryOut(documents, snapshot, await perform(snapshot, change));
    }),
  );
  connection.onRequest(protocol.UndoDecision, ({ uri }, token) =>
    reply(token, () => documents.undo(uri)),
  );
  connection.onRequest(protocol.GetPeopleList, ({ uri }, token) =>
    reply(token, () => listing.path(uri)),
  );
}

/** Stores what is to be stored, and leaves the edits to the client. */
export async function carryOut(
  documents: Documents,
  snapshot: Snapshot,
  change: Change,
): Promise<TagEdits> {
  const { uri, version } = snapshot.text;
  if (change.store) await documents.store(uri, change.store);
  return { version, edits: toTextEdits(snapshot, change.edits ?? []), message: change.message };
}
