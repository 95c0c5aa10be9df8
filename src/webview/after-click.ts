/** A longer press is a drag, during which the page should go on changing. */
const LONGEST_PRESS_MS = 700;

/**
 * Holds messages back while a button is down. A browser drops the click if what was pressed is
 * drawn again before the release.
 */
export function afterAnyClick<Message>(receive: (message: Message) => void) {
  let held: Message[] | undefined;
  let timer: number | undefined;
  const releaseIn = (delay: number) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      const waiting = held ?? [];
      held = undefined;
      waiting.forEach((message) => receive(message));
    }, delay);
  };
  const press = () => {
    held ??= [];
    releaseIn(LONGEST_PRESS_MS);
  };
  window.addEventListener('pointerdown', press, { capture: true });
  window.addEventListener('pointerup', () => releaseIn(0), { capture: true });
  return (message: Message): void => void (held ? held.push(message) : receive(message));
}
