import { type Page, expect } from '@playwright/test';

/** Acts, and gives the first toast from then on that matches. It is noted in the page, since it shows only briefly. */
export async function expectToast(page: Page, wanted: RegExp, act: () => Promise<unknown>) {
  const shown = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const current = () => document.querySelector<HTMLElement>('[data-testid="toast"]');
    let last = current();
    new MutationObserver(() => {
      const toast = current();
      if (toast && toast !== last) texts.push(toast.innerText.trim());
      last = toast;
    }).observe(document.body, { childList: true, subtree: true });
    return texts;
  });
  await act();
  await expect.poll(() => shown.jsonValue()).toContainEqual(expect.stringMatching(wanted));
  return (await shown.jsonValue()).find((text) => wanted.test(text))!;
}
