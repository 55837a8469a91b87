// Playwright cannot drive Debian's WebKit, so here it only runs the test, which speaks WebDriver.
import { LOOPBACK, Program, findProgram, freePort, isListening } from '../../../system-tests/src/processes/program.ts';
import { expect, test as base } from '../testing/fixtures.ts';
import { NEARLY_WON } from '../testing/positions.ts';

type Command = (path: string, body?: object) => ReturnType<Response['json']>;

const test = base.extend<{ webkit: Command }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  async webkit({}, use) {
    const port = await freePort();
    const driver = new Program({
      file: findProgram('WebKitWebDriver', 'webkit2gtk-driver'),
      parameters: [`--host=${LOOPBACK}`, `--port=${port}`],
      isReady: () => isListening(port),
    });
    async function send(path: string, body?: object, method = 'POST') {
      const response = await fetch(`http://${LOOPBACK}:${port}${path}`, { method, body: body && JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
      return value;
    }
    await driver.start();
    const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { timeouts: { implicit: 60_000 } } } });
    await use((path, body = {}) => send(`/session/${sessionId}${path}`, body));
    await send(`/session/${sessionId}`, undefined, 'DELETE');
    await driver.stop();
  },
});

test('in WebKit a newcomer deals, undoes, gets a hint and wins', async ({ webkit, baseURL }) => {
  const evaluate = (expression: string) => webkit('/execute/sync', { script: `return ${expression}`, args: [] });
  const count = (selector: string) => () => evaluate(`document.querySelectorAll('${selector}').length`);
  const facesUp = count('.card[data-area="column"][data-face]');
  async function click(xpath: string) {
    const [element] = Object.values(await webkit('/element', { using: 'xpath', value: xpath }));
    await webkit(`/element/${element}/click`);
  }

  await webkit('/url', { url: baseURL });
  await expect.poll(facesUp).toBe(10);
  await click('//button[contains(@class, "stock")]');
  await expect.poll(facesUp).toBe(20);
  await click('//button[normalize-space() = "Undo"]');
  await expect.poll(facesUp).toBe(10);
  await click('//button[normalize-space() = "Hint"]');
  await expect
    .poll(() => evaluate(`document.querySelector('section.hint')?.textContent ?? ''`))
    .toMatch(/column|deal/i);

  const request = JSON.stringify({ method: 'POST', body: JSON.stringify(NEARLY_WON) });
  const { id } = await evaluate(`fetch('/api/v1/games', ${request}).then((response) => response.json())`);
  await webkit('/url', { url: `${baseURL}/game/${id}` });
  await expect.poll(facesUp).toBe(13);
  await click('//button[@data-column = "1"]');
  await click('//button[@data-column = "0"]');
  await expect.poll(() => evaluate('document.body.textContent')).toContain('You won!');
  await expect.poll(async () => (await (await fetch(`${baseURL}/api/v1/games/${id}`)).json()).status).toBe('won');
});
