/** Rebuilds the generated tables in `models/lexicons/en`. Run it after adding nouns or names. */
import { writeFirstNames, writeSurnames, writeThingNames } from './names';
import { writeLookalikes, writeWords } from './words';

writeFirstNames();
writeSurnames();
writeThingNames();
writeWords();
writeLookalikes();
