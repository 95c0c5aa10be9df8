import type { Models } from '../models/models';
import type { Server } from '../server';
import type { Outbox } from './outbox';

/** What all previews and exports share. */
export interface Services {
  server: Server;
  models: Models;
  outbox: Outbox;
}
