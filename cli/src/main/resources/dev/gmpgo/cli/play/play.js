// Ties the playground together: the menu, the editor, the server's jobs and the viewer.

import {Draft, keyOf} from './drafts.js';
import {Editor, element} from './editor.js';
import {Viewer} from './frame.js';
import {ask} from './server.js';

/** @typedef {import('./server.js').Program} Program */
/** @typedef {import('./server.js').Reply} Reply */

const SETTINGS = ['procs', 'sched', 'seed'];

/** @type {Shown} */
const NOTHING_SHOWN = {marks: new Map(), lines: []};

/** As in play.css. */
const isStacked = matchMedia('(max-width: 900px)');

/** @param {string} id */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
const control = id => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} [message] */
function say(message) {
  byId('message').textContent = message ?? '';
}

/** For what concerns the user's text, which a run's message must not replace. @param {string} [message] */
function warn(message) {
  byId('warning').textContent = message ?? '';
}

class Playground {
  /** Counts the jobs, so that a reply that has been overtaken is dropped. */
  jobs = 0;
  /** @type {Map<Program, Promise<Draft>>} */ drafts = new Map();
  /** @type {Set<Draft>} Those that have been in the editor. */ opened = new Set();
  /** @type {Draft|undefined} */ draft;
  /** @type {string|undefined} The text that the viewer's run is of. */ shownText;
  shown = NOTHING_SHOWN;

  /** @param {Program[]} programs */
  constructor(programs) {
    this.programs = programs;
    this.editor = new Editor(byId('editor'), {
      edited: () => this.edited(),
      left: () => (byId('items').querySelector('button') ?? byId(byId('frame').hidden ? 'run' : 'frame')).focus(),
      choseLine: async line => this.isCurrent() && (await this.viewer).goToLine(line),
    });
    this.viewer = Viewer.load(/** @type {HTMLIFrameElement} */ (byId('frame')), {
      stepped: shown => {
        this.shown = shown;
        this.mark();
      },
      pressed: event => this.pressed(event),
      left: () => this.editor.focus(),
    });
    for (const label of new Set(programs.map(program => program.group))) {
      const options = programs.filter(program => program.group === label).map(program => new Option(program.title, keyOf(program)));
      byId('program').append(Object.assign(element('optgroup', '', ...options), {label}));
    }
  }

  /** Opens the program that the menu names, and runs it. */
  async choose() {
    const program = this.programs.find(other => keyOf(other) === control('program').value) ?? this.programs[0];
    sessionStorage.setItem('program', (control('program').value = keyOf(program)));
    const loading = this.drafts.get(program) ?? Draft.of(program, warn);
    this.drafts.set(program, loading);
    const draft = await loading;
    if (keyOf(program) !== control('program').value) return;
    this.opened.add((this.draft = draft));
    control('procs').value = String(program.procs ?? 4);
    for (const id of SETTINGS) control(id).value = sessionStorage.getItem(id) ?? control(id).value;
    byId('question').textContent = program.question ?? '';
    byId('save').hidden = !program.path;
    byId('items').replaceChildren();
    this.editor.open(draft.text);
    this.edited();
    if (draft.isEdited && program.path) {
      warn(`These are your unsaved edits${draft.base === program.source ? '' : ', and the file has changed since'}. Revert loads the file.`);
    }
    await this.perform('run');
  }

  edited() {
    const {draft} = this;
    if (!draft) return;
    draft.text = this.editor.text;
    draft.keep();
    document.title = `${draft.isEdited ? '• ' : ''}${draft.program.name} · gmpgo play`;
    this.mark();
  }

  isCurrent() {
    return this.editor.text === this.shownText;
  }

  /** A run’s lines mean nothing in other text. */
  mark() {
    this.editor.show(this.isCurrent() ? this.shown : NOTHING_SHOWN);
    byId('stale').hidden = this.isCurrent() || this.shownText === undefined;
  }

  /** Resolves to whether it has drawn a run. @param {string} action @param {Record<string, string>} [more] */
  async perform(action, more = {}) {
    if (!this.draft || !control('settings').reportValidity()) return false;
    const settings = Object.fromEntries(SETTINGS.map(id => [id, control(id).value]));
    SETTINGS.forEach(id => sessionStorage.setItem(id, settings[id]));
    const fields = {action, name: this.draft.program.name, source: this.editor.text, ...settings, ...more}, job = ++this.jobs;
    const asked = ask('job', fields);
    say(action === 'explore' ? 'Exploring…' : 'Running…');
    control('stop').disabled = false;
    const reply = await asked;
    if (job === this.jobs && reply.data) await this.view(reply.data, fields.source, fields.name);
    if (job !== this.jobs) return false;
    if (document.activeElement === byId('stop')) byId('run').focus();
    control('stop').disabled = true;
    say(reply.message);
    byId('output').textContent = reply.output ?? '';
    if (action !== 'replay') this.list(reply, fields.source, fields.name);
    return Boolean(reply.data);
  }

  /** Runs it at the user's wish, which on a narrow screen brings the picture into view. */
  async run() {
    if ((await this.perform('run')) && isStacked.matches) byId('viewer').scrollIntoView();
  }

  /** An error leads to its line, and a finding to its replay. @param {Reply} reply @param {string} source @param {string} name */
  list({errors = [], findings = []}, source, name) {
    /** @param {string} text @param {() => void} onclick */
    const item = (text, onclick) => element('li', '', Object.assign(element('button', '', text), {onclick}));
    /** @param {string} token */
    const replay = async token => {
      if (!(await this.perform('replay', {token, source, name}))) return;
      byId('frame').focus();
      byId('viewer').scrollIntoView();
    };
    byId('items').replaceChildren(
      ...errors.map(({line, text}) => item(`Line ${line}: ${text}`, () => this.editor.goTo(line))),
      ...findings.map(({line, text, token}) => item(`Replay the ${text}${line ? ` (line ${line})` : ''}`, () => replay(token))));
    this.editor.showProblems(source === this.editor.text ? [...errors, ...findings] : []);
  }

  /** @param {string} data @param {string} source @param {string} name */
  async view(data, source, name) {
    const viewer = await this.viewer;
    this.shownText = source;
    this.shown = NOTHING_SHOWN;
    viewer.place(!isStacked.matches);
    await viewer.show(data);
    byId('download').hidden = false;
    byId('download').onclick = () => {
      const href = viewer.pageOf(data);
      Object.assign(element('a', ''), {href, download: name.replace(/\.go$/, '.html')}).click();
      URL.revokeObjectURL(href);
    };
  }

  async save() {
    const {draft} = this;
    if (!draft?.program.path) return warn('Only a file that gmpgo play was given can be saved. These edits are kept for your next visit.');
    const {text, base} = draft, reply = await ask('save', {source: text, base});
    if (reply.saved) {
      draft.program.source = draft.base = text;
      draft.keep();
      this.edited();
      say(reply.message);
    }
    warn(reply.saved ? '' : reply.message);
  }

  async revert() {
    const {draft} = this, reply = await ask('programs');
    const stored = reply.programs?.find(other => draft && keyOf(other) === keyOf(draft.program));
    warn(reply.message);
    if (!stored || !draft || draft !== this.draft) return;
    this.editor.showProblems([]);
    this.editor.text = draft.program.source = draft.base = stored.source;
    this.edited();
  }

  /** The keys that work everywhere, the viewer included. @param {KeyboardEvent} event */
  pressed(event) {
    if (!(event.ctrlKey || event.metaKey) || !['Enter', 's'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 's') this.save();
    else if (event.shiftKey) this.perform('explore');
    else this.run();
  }

  connect() {
    byId('settings').onsubmit = event => {
      event.preventDefault();
      this.run();
    };
    byId('explore').onclick = () => this.perform('explore');
    byId('stop').onclick = () => ask('stop', {});
    byId('save').onclick = () => this.save();
    byId('revert').onclick = () => this.revert();
    byId('program').onchange = () => {
      sessionStorage.removeItem('procs');
      warn('');
      this.choose();
    };
    isStacked.onchange = async () => (await this.viewer).place(!isStacked.matches);
    this.viewer.then(viewer => document.addEventListener('keydown', event => {
      // After a click on Run, the arrows step.
      const isFree = /** @type {Element} */ (event.target).matches('body, button') && event.key !== ' ';
      if (isFree && !event.ctrlKey && !event.metaKey) viewer.press(event);
    }));
    document.addEventListener('keydown', event => this.pressed(event));
    addEventListener('beforeunload', event => [...this.opened].some(draft => !draft.isKept) && event.preventDefault());
    control('program').value = sessionStorage.getItem('program') ?? '';
    this.choose();
  }
}

const {programs, message} = await ask('programs');
if (programs) new Playground(programs).connect();
warn(message);
