// The editor's lists reuse their elements whenever they are drawn again, as after any change to a
// file. An element that was found by its name may stand for another row by the time of the click.
// Its buttons are made anew instead, which drops a click that is under way.
import assert from 'node:assert/strict';
import type { Locator, Mouse } from 'playwright-core';
import { until } from '../until';

export const SOON = { timeout: 10_000 };

/** Clicks the place at which a row is found twice running. */
export async function clickRow(row: Locator, how?: Parameters<Mouse['click']>[2]): Promise<void> {
  const box = await row.boundingBox(SOON);
  assert.ok(box, `${row.toString()} is hidden`);
  assert.deepEqual(await row.boundingBox(SOON), box);
  await row.page().mouse.click(box.x + box.width / 2, box.y + box.height / 2, how);
}

/** Checks and clicks in one step, since a command must run exactly once. */
export async function clickEntry(entries: Locator, label: string): Promise<void> {
  const click = (entry: HTMLElement, text: string) =>
    entry.checkVisibility() &&
    entry.textContent.toLowerCase().includes(text.toLowerCase()) &&
    (entry.click(), true);
  const entry = entries.filter({ hasText: label }).first();
  assert.ok(await entry.evaluate(click, label, SOON), `"${label}" has left the list`);
}

/** Acts again, as a user would, if a row moved away, a menu closed or a click was dropped. */
export function actUntil(
  outcome: Locator,
  act: () => Promise<void>,
  state: 'visible' | 'hidden' = 'visible',
): Promise<void> {
  return until(async () => {
    if ((await outcome.isVisible()) !== (state === 'visible')) await act();
    await outcome.waitFor({ state, ...SOON });
  });
}
