// Connects the page's elements to the sign-in and the conversation. Whatever the agent says is shown as text.
import { ClientFactory } from '@a2a-js/sdk/client';
import { Conversation } from './conversation.js';
import { beginSignIn, finishSignIn } from './sign-in.js';

const element = (id) => document.getElementById(id);

function report(problem) {
  element('problem').textContent = problem;
}

/** A task goes on when its connection breaks, so such an error does not mean that nothing is paid. */
function reportBreak({ message }) {
  report(`${message}\nA transfer that you have confirmed may still be paid. Do not send it again yet.`);
}

function addLine(speaker, text = '') {
  const line = Object.assign(document.createElement('p'), { className: speaker, textContent: text });
  element('log').append(line);
  return line;
}

async function send(conversation, text) {
  addLine('customer', text);
  const line = addLine('bank');
  for await (const { answer, status, awaitedTaskId } of conversation.say(text)) {
    line.textContent = answer.includes(status) ? answer : `${answer.trim()}\n${status}`.trim();
    line.scrollIntoView({ block: 'nearest' });
    if (awaitedTaskId)
      conversation.outcomeOf(awaitedTaskId).then((outcome) => addLine('bank', outcome), reportBreak);
  }
}

function openChat(conversation) {
  const [form, input, button] = ['chat', 'message', 'send'].map(element);
  form.hidden = false;
  input.focus();
  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value;
    [input.value, button.disabled] = ['', true];
    report('');
    await send(conversation, text).catch(reportBreak);
    button.disabled = false;
  };
}

/** A browser does not tell a script why a request has failed, so this names both likely causes. */
const connect = ({ agent }) =>
  new ClientFactory().createFromUrl(agent).catch(() => {
    throw new Error(
      `The agent at ${agent} does not answer this page. Is Moim running, and does the agent list ${location.origin} under users.origins?`,
    );
  });

async function start() {
  const settings = await (await fetch('/settings.json')).json();
  const client = await connect(settings);
  element('sign-in').onclick = () => beginSignIn(settings).catch(({ message }) => report(message));
  element('sign-in').disabled = false;
  const customer = await finishSignIn(settings);
  if (!customer) return;
  element('who').textContent = `Signed in as ${customer.name}.`;
  element('sign-in').textContent = 'Sign in again';
  openChat(new Conversation(client, customer.token));
}

await start().catch(({ message }) => report(message));
