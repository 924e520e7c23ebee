// Draws one state as the textbook does: the global queue, the Ps, the Ms and the waiting goroutines.

const CHIPS_SHOWN = 12;
const CHIPS_OF_MANY = 4;
const WAITS_SHOWN = 8;
const PS_SHOWN = 64;

/** Children that are strings become text, never markup. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const note = text => element('span', 'note', text);
const counted = n => n.toLocaleString('en');

class Picture {
  /** `now` is the event of the present step, and `followed` a name such as G3, or null. */
  constructor(state, now, followed) {
    Object.assign(this, {state, now, followed, history: state.history});
    this.occupants = state.occupants(CHIPS_SHOWN);
    this.hasPs = this.history.trace.model === 'G-M-P';
  }

  sections() {
    return [
      this.section('Global queue', this.hasPs
        ? 'Runnable goroutines (G) that belong to no P. The leftmost goes first.'
        : 'Every runnable goroutine (G), behind one lock. The leftmost goes first.',
        this.goroutines(this.history.placeIds.get('global'))),
      ...(this.hasPs ? [this.section('Processors (P)',
        'A thread (M) needs a P to run Go code. A P serves runnext first, then its ring.',
        element('div', 'ps', ...this.processors()))] : []),
      this.section(this.hasPs ? 'Threads (M) without a P' : 'Threads (M)',
        'Made on demand, and kept.', element('div', 'groups', ...this.threads())),
      this.section('Waiting goroutines', 'They hold no thread.', element('div', 'groups', ...this.waits())),
    ];
  }

  section(title, explanation, body) {
    return element('section', '', element('h2', '', title, ' ', note(explanation)), body);
  }

  chip(letter, id, isNow) {
    const name = letter + id;
    const chip = element('button', `chip ${letter.toLowerCase()}`, name);
    chip.dataset.name = name;
    chip.classList.toggle('now', isNow);
    chip.classList.toggle('followed', name === this.followed);
    return chip;
  }

  goroutine(slot) {
    const g = this.history.goroutines[slot];
    const chip = this.chip('G', g.id, g.id === this.now.g);
    chip.style.setProperty('--hue', g.hue);
    chip.title = g.function;
    return chip;
  }

  thread(m) {
    return this.chip('M', m, m === this.now.m && (this.now.g === NONE || this.now.kind === 'run'));
  }

  /** The first few at a place, and then any that the reader is looking at. */
  goroutines(place) {
    const {count, slots} = this.occupants.get(place) ?? {count: 0, slots: []};
    const first = count > CHIPS_SHOWN ? slots.slice(0, CHIPS_OF_MANY) : slots;
    const shown = new Set(first);
    for (const id of [this.now.g, this.followed?.[0] === 'G' ? +this.followed.slice(1) : NONE]) {
      const slot = this.history.slots.get(id);
      if (count && this.history.placeOf[this.state.lastOfG[slot]] === place) shown.add(slot);
    }
    const chips = [...shown].map(slot => this.goroutine(slot));
    if (count > shown.size) chips.splice(first.length, 0, note(`… ${counted(count - shown.size)} more`));
    return element('div', 'row well', ...chips);
  }

  /** What an M is doing, and the goroutine that it does it with. */
  activity(m) {
    const e = this.history.trace.event(this.state.lastOfM[m]);
    const g = () => [this.goroutine(this.history.slots.get(e.g))];
    switch (e.kind) {
      case 'run': return ['running', g()];
      case 'call': return ['in a blocking call', g()];
      case 'spin': return [e.spinning ? 'spinning: looking for work' : 'scheduling', []];
      case 'thread': return [e.cause === 'sysmon' ? 'sysmon, the monitor' : 'starting', []];
      case 'unpark': return ['waking', []];
      case 'thread_end': return ['ended', []];
      case 'park':
        return [{poller: 'waiting for a timer or the network', locked: 'waiting for its locked G'}[e.where] ?? 'parked', []];
      default: return ['scheduling', []];
    }
  }

  processors() {
    const cards = [];
    for (let p = 0; p < Math.min(this.state.procs, PS_SHOWN); p++) {
      const m = this.state.holders[p] ?? NONE;
      const next = this.state.promised[p] ?? NONE;
      const [doing, g] = m === NONE ? [next === NONE ? 'idle: no M holds it' : `waiting for M${next}`, []] : this.activity(m);
      const card = element('div', 'p',
        element('h3', '', `P${p}`),
        element('div', 'row well', ...(m === NONE ? [] : [this.thread(m)]), note(doing), ...g),
        note('runnext'), this.goroutines(this.history.placeIds.get('runnext' + p)),
        note('ring'), this.goroutines(this.history.placeIds.get('local' + p)));
      card.classList.toggle('idle', m === NONE);
      card.classList.toggle('now', p === this.now.p || p === this.now.victim);
      cards.push(card);
    }
    return this.state.procs > PS_SHOWN ? [...cards, note(`… ${this.state.procs - PS_SHOWN} more`)] : cards;
  }

  threads() {
    const groups = new Map();
    this.state.lastOfM.forEach((last, m) => {
      if (last === NONE || this.state.holders.includes(m)) return;
      const [doing, g] = this.activity(m);
      if (!groups.has(doing)) groups.set(doing, []);
      groups.get(doing).push([m, g]);
    });
    groups.delete('ended');
    return [...groups].flatMap(([doing, ms]) => {
      const shown = ms.filter(([m], i) => i < (ms.length > CHIPS_SHOWN ? CHIPS_OF_MANY : CHIPS_SHOWN) || m === this.now.m);
      const more = ms.length > shown.length ? [note(`… ${ms.length - shown.length} more`)] : [];
      return [note(doing), element('div', 'row well',
        ...shown.map(([m, g]) => element('span', '', this.thread(m), ...g)), ...more)];
    });
  }

  waits() {
    const waits = [...this.occupants].filter(([place]) => this.history.places[place].reason);
    waits.sort(([a, inA], [b, inB]) => inB.count - inA.count || a - b);
    const rows = waits.slice(0, WAITS_SHOWN).flatMap(([place]) => {
      const {reason, on, site} = this.history.places[place];
      const source = this.history.sources.get(site);
      const what = on ? `on ${on}` : source ? `at ${source.file}:${source.line}` : '';
      return [note(`${reason} ${what}`), this.goroutines(place)];
    });
    const others = waits.slice(WAITS_SHOWN).reduce((sum, [, group]) => sum + group.count, 0);
    if (others) rows.push(note('elsewhere'), note(`${counted(others)} more, in ${counted(waits.length - WAITS_SHOWN)} places`));
    if (this.occupants.has(IN_TRANSIT)) rows.push(note('runnable, on the way to a queue or an M'), this.goroutines(IN_TRANSIT));
    return rows;
  }
}

