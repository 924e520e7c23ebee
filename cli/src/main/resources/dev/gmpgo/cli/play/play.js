// Ties the playground together: the menu, the editor, the server's jobs and the viewer.

import {keyOf, loadDraft, storeDraft} from './drafts.js';
import {Editor, element} from './editor.js';

/** @typedef {import('./drafts.js').Program} Program */

/**
 * @typedef {object} Reply
 * @property {string} [message]
 * @property {string} [output]
 * @property {string} [page] the viewer, with the run in it
 * @property {{line: number, text: string}[]} [errors]
 * @property {{line: number, text: string, token: string}[]} [findings]
 * @property {Program[]} [programs]
 * @property {boolean} [saved]
 */

const SETTINGS = ['procs', 'sched', 'seed'];

/** What the trace follows in the viewer's page. */
const DATA_TAG = '<script type="text/plain" id="data">';

/** Lets a run's picture be painted first. */
const SPARE_DELAY_MILLIS = 200;

/** As in play.css. */
const isStacked = matchMedia('(max-width: 900px)');

/** @param {string} id */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
const control = id => /** @type {HTMLInputElement} */ (byId(id));

/** With fields, it is a POST. @param {string} path @param {Record<string, string>} [fields] @returns {Promise<Reply>} */
async function ask(path, fields) {
  try {
    const response = await fetch(path, fields && {method: 'POST', body: new URLSearchParams(fields)});
    return await response.json();
  } catch {
    return {message: 'gmpgo play does not answer at this address. Has it ended?'};
  }
}

class Playground {
  /** Counts the jobs, so that a reply that has been overtaken is dropped. */
  jobs = 0;
  /** @type {HTMLIFrameElement|undefined} */ frame;
  /** @type {HTMLIFrameElement|undefined} One that has loaded, and waits for data. */ spare;
  /** The text that the viewer's run is of. */
  shownText = '';
  /** @type {Map<number, LineMark>} */ marks = new Map();

  /** @param {Program[]} programs */
  constructor(programs) {
    this.programs = programs;
    this.program = programs.find(program => keyOf(program) === sessionStorage.getItem('program')) ?? programs[0];
    this.draft = loadDraft(this.program);
    this.editor = new Editor(byId('editor'), {
      edited: () => this.edited(),
      left: () => (byId('items').querySelector('button') ?? this.frame ?? byId('run')).focus(),
      choseLine: line => this.isCurrent() && this.frame?.contentWindow?.dispatchEvent(new CustomEvent('traceline', {detail: line})),
    });
    byId('program').append(...programs.map(program => new Option(program.title, keyOf(program))));
    this.choose(this.program);
    for (const id of SETTINGS) control(id).value = sessionStorage.getItem(id) ?? control(id).value;
  }

  /** @param {Program} program */
  choose(program) {
    this.program = program;
    this.draft = loadDraft(program);
    sessionStorage.setItem('program', (control('program').value = keyOf(program)));
    control('procs').value = String(program.procs ?? 4);
    byId('question').textContent = program.question ?? '';
    byId('save').hidden = !program.path;
    this.editor.open(this.draft.text);
    this.edited();
  }

  edited() {
    this.draft.text = this.editor.text;
    storeDraft(this.program, this.draft);
    document.title = `${this.draft.text === this.draft.base ? '' : '• '}${this.program.name} · gmpgo play`;
    this.mark();
  }

  isCurrent() {
    return this.editor.text === this.shownText;
  }

  /** A run’s lines mean nothing in other text. */
  mark() {
    this.editor.showMarks(this.isCurrent() ? this.marks : new Map());
    byId('viewer').classList.toggle('stale', !this.isCurrent());
    this.frame?.contentDocument?.body?.classList.toggle('beside-editor', !isStacked.matches);
  }

  /** @param {string} action @param {Record<string, string>} [more] */
  async perform(action, more = {}) {
    if (!control('settings').reportValidity()) return;
    const settings = Object.fromEntries(SETTINGS.map(id => [id, control(id).value]));
    SETTINGS.forEach(id => sessionStorage.setItem(id, settings[id]));
    const fields = {action, name: this.program.name, source: this.editor.text, ...settings, ...more}, job = ++this.jobs;
    this.say(action === 'explore' ? 'Exploring…' : 'Running…');
    control('stop').disabled = false;
    const reply = await ask('job', fields);
    if (job !== this.jobs) return;
    if (document.activeElement === byId('stop')) byId('run').focus();
    control('stop').disabled = true;
    this.say(reply.message);
    byId('output').textContent = reply.output ?? '';
    if (action !== 'replay') this.list(reply, fields.source);
    if (reply.page) this.view(reply.page, fields.source, fields.name);
  }

  /** @param {string} [message] */
  say(message) {
    byId('message').textContent = message ?? '';
  }

  /** An error leads to its line, and a finding to its replay. @param {Reply} reply @param {string} source */
  list({errors = [], findings = []}, source) {
    /** @param {string} text @param {() => void} onclick */
    const item = (text, onclick) => element('li', '', Object.assign(element('button', '', text), {onclick}));
    const {name} = this.program;
    byId('items').replaceChildren(
      ...errors.map(({line, text}) => item(`Line ${line}: ${text}`, () => this.editor.goTo(line))),
      ...findings.map(({line, text, token}) =>
        item(`Replay the ${text}${line ? ` (line ${line})` : ''}`, () => this.perform('replay', {token, source, name}))));
    this.editor.showProblems(source === this.editor.text ? [...errors, ...findings] : []);
  }

  /** @param {string} page @param {string} source @param {string} name */
  view(page, source, name) {
    const link = /** @type {HTMLAnchorElement} */ (byId('download'));
    URL.revokeObjectURL(link.href);
    const href = URL.createObjectURL(new Blob([page], {type: 'text/html'}));
    Object.assign(link, {href, download: name.replace(/\.go$/, '.html'), hidden: false});
    const {spare} = this, isFirst = !this.frame;
    this.spare = undefined;
    this.shownText = source;
    this.marks = new Map();
    for (const child of [...byId('viewer').children]) if (child !== spare) child.remove();
    // Only the first run opens with the guide.
    const frame = (this.frame = spare ?? this.addFrame(isFirst ? href : `${href}#guide=off`));
    frame.className = '';
    frame.contentWindow?.addEventListener('traceready', () => setTimeout(() => this.prepareSpare(frame, href), SPARE_DELAY_MILLIS));
    this.mark();
    spare?.contentWindow?.dispatchEvent(new CustomEvent('tracedata', {detail: page.slice(page.lastIndexOf(DATA_TAG) + DATA_TAG.length)}));
    if (isStacked.matches) byId('viewer').scrollIntoView();
  }

  /** @param {string} src */
  addFrame(src) {
    const frame = Object.assign(document.createElement('iframe'), {title: 'The run', className: 'spare', src});
    byId('viewer').append(frame);
    // A frame's first document keeps the window that the frame was made with.
    frame.contentWindow?.addEventListener('tracestep', event => {
      this.marks = /** @type {CustomEvent} */ (event).detail;
      this.mark();
    });
    frame.contentWindow?.addEventListener('DOMContentLoaded', () => this.mark());
    return frame;
  }

  /** Loads a viewer for the next run, which then need not wait for one. @param {HTMLIFrameElement} shown @param {string} href */
  prepareSpare(shown, href) {
    if (shown !== this.frame) return;
    const frame = this.addFrame(`${href}#guide=off&spare`);
    frame.onload = () => frame.isConnected && (this.spare = frame);
  }

  async save() {
    const {program, draft} = this, {text, base} = draft;
    if (!program.path) return this.say('Only a file that gmpgo play was given can be saved. The browser keeps these edits.');
    const reply = await ask('save', {source: text, base});
    if (reply.saved) {
      program.source = draft.base = text;
      storeDraft(program, draft);
      this.edited();
    }
    this.say(reply.message);
  }

  async revert() {
    const {program} = this, reply = await ask('programs');
    const stored = reply.programs?.find(other => keyOf(other) === keyOf(program));
    if (stored && program === this.program) this.editor.text = program.source = this.draft.base = stored.source;
    this.say(reply.message);
  }

  connect() {
    byId('settings').onsubmit = event => {
      event.preventDefault();
      this.perform('run');
    };
    byId('explore').onclick = () => this.perform('explore');
    byId('stop').onclick = () => ask('stop', {});
    byId('save').onclick = () => this.save();
    byId('revert').onclick = () => this.revert();
    byId('program').onchange = () => {
      this.choose(this.programs.find(program => keyOf(program) === control('program').value) ?? this.program);
      SETTINGS.forEach(id => sessionStorage.removeItem(id));
      byId('items').replaceChildren();
      byId('output').replaceChildren();
      this.say('');
    };
    isStacked.onchange = () => this.mark();
    document.onkeydown = event => {
      if (!(event.ctrlKey || event.metaKey) || !['Enter', 's'].includes(event.key)) return;
      event.preventDefault();
      if (event.key === 's') this.save();
      else this.perform(event.shiftKey ? 'explore' : 'run');
    };
  }
}

const {programs, message} = await ask('programs');
if (programs) new Playground(programs).connect();
byId('message').textContent = message ?? '';
