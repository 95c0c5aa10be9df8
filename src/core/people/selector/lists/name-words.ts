import { wordSet } from '../../../text/word-set';

/** With one of these in it, a name is that of a place, a body, a product or an event. */
export const THING_NAME_WORDS = wordSet(`
  street st road park terrace heights hills springs creek canyon forest rivers olympics paralympics avenue boulevard lane square bridge river lake sea ocean bay island islands isle
  mountain mountains valley falls beach harbor harbour canal desert city town village county district
  province state states republic kingdom empire airport station tower palace castle cathedral chapel abbey museum gallery library theatre theater stadium arena hotel inn restaurant cafe hospital
  clinic university college school academy institute center centre foundation society association
  club council committee commission department ministry office agency bureau court party union league
  company corporation corp inc ltd llc plc gmbh co group bank airlines airways motors systems
  technologies labs industries studio studios records press news times journal magazine review award
  awards prize medal cup trophy festival games act law treaty war day project program programme fund
  trust house building hall gardens garden market mall church memorial monument edition series
  server cloud code pro api framework license licence syndrome disease theorem effect`);

/** What a name is said to be when it is nobody's. */
export const PLACE_KINDS = wordSet(`
  city town village suburb capital county state province region country island river port resort
  company brand ship boat language tool library framework`);

/** They begin the names of places and storms. */
export const PLACE_PREFIXES = wordSet(`
  st st. saint san santa são los las el la new north south east west lake mount mt fort port cape
  hurricane storm cyclone typhoon`);

/** Lower-case parts of a name. */
export const NAME_PARTICLES = wordSet(
  'van von der den de del della di da dos du la le bin ibn al el ter',
);
