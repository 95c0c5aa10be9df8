import { wordSet } from '../../../text/word-set';

/** Before "driver", "manager" or "host", these make it a program or a device. */
export const THING_MODIFIERS = wordSet(`
  package window task file password memory session connection process device printer display boot
  download update dependency plugin extension version state context resource cache layout clipboard
  network graphics audio video sound usb kernel disk database storage text code image photo markdown
  screen card pdf email mail web http ssh ftp git desktop mobile software hardware virtual
  build user proxy api service event error exception request route query job test thread queue
  identity cloud data content font tab scene policy tag secret secrets credential key lock power
  battery cluster container node class type object method array list map set element directory folder
  root default generic custom wireless bluetooth optical electric digital serial
  chemical cleaning bleaching cooling oxidizing reducing nerve infectious raising vacuum pipe
  oven drain air glass dvd cd mp3 media record cassette pile screw impact cup pen candle cigarette
  lawn ceiling cooling exhaust logical binary boolean ternary unary comparison assignment spread
  heat thermal electrical lightning coffee ice bread food rice spell garbage solar tape loud stereo
  cost growth command shell python java javascript setup configuration settings
  installation schema form route terminal console docker ai llm style migration reference study websocket`);

/** One of these shows that a sentence is about computers. */
export const COMPUTING_WORDS = wordSet(`
  api cli url uri http https tcp ip dns ssh tls ssl json xml html css yaml sql sdk gui cpu gpu usb
  server kernel config configuration configure install uninstall reinstall reboot runtime compile
  compiler plugin daemon socket port proxy protocol packet cache thread node dom widget directory
  folder repository database query variable parameter boolean array callback instance module syntax
  cursor toolbar sidebar keyboard click browser firmware bluetooth linux docker container cluster
  timeout authenticate token endpoint localhost hostname stdout namespace subclass constructor
  element attribute component render buffer byte debug script command terminal tab pane icon drag hover scroll
  emit props re-render re-rendered re-renders scheduler payload async asynchronous asynchronously git
  npm javascript typescript runtime mutex iterator read-only middleware backend frontend`);

/** Everyday words that manuals use in a sense of their own. It takes several to show the topic. */
export const COMPUTING_HINTS = wordSet(`
  its event message process task queue response function method object value string property idle
  attach pool error log layout merge spawn inherit register handle execute terminate exit invoke
  trigger default input output update remove import export load channel subscribe dispatch hook code
  listener consumer producer observer handler`);

/** A "guide" to one of these is a text. */
export const GUIDE_SUBJECTS = wordSet(`
  contribution contributing contributor user developer administrator admin quick start started
  quickstart upgrade deployment troubleshooting integration how-to step-by-step programming`);

/** They end as words for people do, and would compete for "he" and "she". */
export const THINGS_WITH_PERSON_ENDINGS = wordSet(`
  door floor corridor error mirror color colour motor elevator escalator refrigerator calculator
  computer laser folder letter newspaper dinner supper beer sugar weather winter summer river danger
  finger shoulder liver bladder fever cancer ulcer tumor disorder chapter semester quarter meter
  kilometer liter character manner disaster career ladder drawer sweater trouser slipper blazer
  theater chamber tower banner poster sticker toaster freezer helicopter tractor trailer scooter
  router sensor cursor sector factor behavior humor rumor flavor burger butter cucumber pepper lobster
  event accident incident percent content extent scent restaurant plant elephant grant list wrist
  coffee fee knee tree degree committee site website suite dress address mess success process
  progress stress mattress fortress specimen abdomen omen`);

/** What is done to programs and things, not to people. */
export const HANDLING_VERBS = wordSet(`
  install uninstall reinstall restart reboot configure download upgrade launch open close load unload
  enable disable initialize initialise instantiate implement deploy compile click plug unplug
  attach detach invoke render resize mount ping spawn delete start run ran use eat ate cook roast fry grill bake fix`);

export const THING_PREDICATES = wordSet(`
  broken installed enabled disabled configured deprecated compatible incompatible plugged unplugged
  attached detached invoked rendered spawned loaded initialized initialised outdated faulty corrupt corrupted supported unsupported`);

export const FAILING_VERBS = wordSet('broke crash fail jam leak overheat stop stall froze');

/** What has a head or a chair. */
export const GROUPS = wordSet(`
  department company school team family household committee board council unit division agency office
  organisation organization institute faculty church party delegation bank research sales security
  police service programme program commission`);

/** What only people do. */
export const HUMAN_VERBS = wordSet(`
  say said tell told ask reply answer exclaim whisper shout cry murmur mutter sigh laugh smile grin
  nod shrug frown weep wept think thought believe feel felt know knew wonder hope wish remember forget
  forgot love hate marry divorce die born graduate retire resign study teach taught write wrote speak
  spoke talk argue insist admit apologize apologise complain thank agree decide promise explain walk
  sit sat stand stood sing sang dance drink drank sleep slept wake woke kiss hug meet met visit arrive
  greet glance stare listen live recall observe remark confess yell scream joke pray drove wore shriek groan giggle`);

/** What is done only to people. */
export const SOCIAL_VERBS = wordSet(`
  ask tell told thank hire marry meet met greet invite interview congratulate kiss hug tip pay paid
  phone email arrest praise blame persuade convince forgive forgave appoint elect befriend scold dear
  hi hello hey thanks`);

export const ANIMAL_VERBS = wordSet(`
  eat ate bite bit crawl squeak slither scurry hunt chase swim swam fly flew nest hide hid sleep slept
  feed fed bark hiss nibble escape hatch lay laid ran`);

export const ANIMAL_WORDS = wordSet(`
  zoo cage nest fur tail paw wing feather prey species jungle forest barn farm cheese burrow cave`);

/** "To" or "with" after these leads to a person. */
export const TALKING_VERBS = wordSet('speak spoke spoken talk say said chat argue marry');

/** They modify people too, so they show a thing only in a text about computers. */
export const LOOSE_MODIFIERS = wordSet('main major primary active smart native remote');
