// Drives gmpgo dap as the extension declares it, with the client that VS Code's own adapters are
// tested by. The script beside this file installs that, and runs this.

const assert = require('node:assert/strict');
const path = require('node:path');
const {test} = require('node:test');
const {DebugClient} = require('@vscode/debugadapter-testsupport');

const root = path.resolve(__dirname, '../..');
const extension = require('../vscode/package.json');
const [declared] = extension.contributes.debuggers;
const program = path.join(root, 'cli/src/test/go/stepped');
const source = {path: path.join(program, 'shop/shop.go')};

/**
 * Waits for the stop that a request leads to.
 * @param {DebugClient} client
 * @param {() => Promise<unknown>} request
 */
async function stopAfter(client, request) {
  const [event] = await Promise.all([client.waitForEvent('stopped'), request()]);
  const {threadId, reason} = event.body;
  const [frame] = (await client.stackTraceRequest({threadId})).body.stackFrames;
  const sold = await client.evaluateRequest({expression: 'shop.sold', frameId: frame.id});
  return `${reason} ${frame.name}:${frame.line} sold=${sold.body.result}`;
}

test('it goes forwards and backwards', async (t) => {
  const client = new DebugClient(path.join(root, declared.runtime), declared.args[0], declared.type);
  client.defaultTimeout = 120_000;
  await client.start();
  t.after(() => client.stop());
  const thread = {threadId: 1};

  assert.equal((await client.initializeRequest()).body?.supportsStepBack, true);
  await assert.rejects(client.nextRequest(thread), /no program has been launched/);
  await Promise.all([client.waitForEvent('initialized'), client.send('launch', {program})]);
  await client.setBreakpointsRequest({source, breakpoints: [{line: 13}]});
  assert.deepEqual(
    [
      await stopAfter(client, () => client.configurationDoneRequest()),
      await stopAfter(client, () => client.nextRequest(thread)),
      await stopAfter(client, () => client.stepBackRequest(thread)),
      await stopAfter(client, () => client.stepOutRequest(thread)),
      await stopAfter(client, () => client.reverseContinueRequest(thread)),
    ],
    [
      'breakpoint shop.Sell:13 sold=0',
      'step shop.Sell:14 sold=1',
      'step shop.Sell:13 sold=0',
      'step main.lines:34 sold=1',
      'breakpoint shop.Sell:13 sold=0',
    ],
  );
  await Promise.all([client.waitForEvent('terminated'), client.continueRequest(thread)]);
});
