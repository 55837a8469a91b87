import type { Page } from '@playwright/test';

/** Nobody can press what lies behind a dialog, so a button of the same name there does not count. */
const inReach = (page: Page) => page.locator('css=dialog:modal, body:not(:has(dialog:modal))');

export const button = (page: Page, name: string | RegExp) => inReach(page).getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });
