// Draws one state as the textbook does: the global queue, the Ps, the Ms and the waiting goroutines.

const RING_SIZE = 256;
const METER_FROM = 12;
const ROOMY_PS = 4;
const NEARBY_PS = 8;
const PS_SHOWN = 64;
const THREAD_CARDS = 8;
const MS_SHOWN = 8;
const MS_OF_MANY = 2;
const SHORT_QUEUE = 4;
const WAITS_SHOWN = 6;
const WAITS_OPENED = 500;

/** What an M is doing with a goroutine in its hand, by the event that put it there. */
const HANDLING = {
  create: 'creating', wake: 'waking', preempt: 'putting back', yield: 'putting back', steal: 'will run', batch: 'will run',
};

class Picture {
  /** `followed` is a name such as G3, or null. `peaks` has the most that are ever queued, `global` and `local`. */
  constructor(state, followed, showsAllWaits, peaks) {
    Object.assign(this, {state, followed, showsAllWaits, peaks, history: state.history, now: state.now, ids: state.history.placeIds});
    this.wells = new Wells(state);
    this.threads = this.history.lanes.m
      .flatMap((lane, m) => (m !== SYSMON && lane.changes[0] < state.end && this.activity(m) !== 'ended' ? [m] : []));
    /** The Ms that have a card: with Ps by the P that each holds, and without them the first few. */
    this.seated = this.history.hasPs ? state.holders() : this.threads.slice(0, THREAD_CARDS);
    this.seatedBefore = state.holders(state.start);
  }

  drawIn(frame) {
    const {followed} = this, {hasPs, slots} = this.history;
    frame.replaceChildren(
      this.section('wide', 'Global queue',
        hasPs ? 'Runnable Gs that belong to no P, first on the left.'
          : 'Every runnable G, behind one lock, first on the left.',
        this.count(this.ids.global[0]), this.wells.add(this.ids.global[0], hasPs || this.peaks.global <= 2 * SHORT_QUEUE ? 1 : 4)),
      hasPs
        ? this.section('wide', 'Processors', 'An M holds a P to run Gs: runnext, then the ring.',
          '', element('div', this.seated.length > ROOMY_PS ? 'cards crowded' : 'cards', ...this.processors()))
        : this.section('wide', 'Threads', 'Each M takes its next G from the one queue.',
          '', element('div', 'cards', ...this.seated.map(m => element('div', 'card', this.seat(m))))),
      this.section('', hasPs ? 'Ms without a P' : 'Other threads', '', this.sysmon(), ...this.unseated()),
      this.section('', 'Waiting', 'These Gs hold no thread.', '', ...this.waits()));
    this.wells.fill(followed?.[0] === 'G' ? slots.get(+followed.slice(1)) : undefined);
    frame.querySelector(`[data-name=${followed}]`)?.classList.add('followed');
  }

  section(className, title, explanation, total, ...body) {
    return element('section', className, this.caption(element('h2', '', title, ' ', note(explanation)), total), ...body);
  }

  caption(label, total) {
    return element('div', 'caption', label, note(total));
  }

  group(label, total, body) {
    return element('div', 'group', note(label, total > 1 ? element('b', '', ` (${counted(total)})`) : ''), body);
  }

  count(place) {
    return counted(this.state.counts[place] ?? 0);
  }

  thread(m) {
    const made = chip(`M${m}`);
    made.classList.toggle('now', m === this.now.m && this.now.g === NONE && !HAULS.has(this.now.kind));
    return made;
  }

  activity(m) {
    const e = this.state.latest(this.history.lanes.m[m]?.changes);
    switch (e?.kind) {
      case undefined: return 'starting';
      case 'thread': return this.hasTakenP(e) ? 'scheduling' : 'starting';
      case 'run': return 'running';
      case 'call': return 'in a blocking call';
      case 'return': return 'back from a call';
      case 'spin': return e.spinning ? 'spinning, for work' : 'scheduling';
      case 'unpark': return this.hasTakenP(e) ? 'scheduling' : 'waking up';
      case 'thread_end': return 'ended';
      case 'park':
        return {poller: 'asleep, for a timer or the network', locked: 'asleep, for its locked G'}[e.where] ?? 'parked, until needed';
      default: return 'scheduling';
    }
  }

  /** Whether an M has taken the P that it was made or woken for. */
  hasTakenP({p}) {
    return this.state.latest(this.history.lanes.p[p]?.changes)?.kind === 'acquire';
  }

  /** What an M has in hand, after a word for what it does with it. Null if it has nothing. */
  hand(m) {
    const place = this.ids.hand[m];
    if (!this.wells.isInUse(place)) return null;
    const since = this.wells.departures(place)[0]?.since ?? this.history.placeOf.lastIndexOf(place, this.state.end - 1);
    return element('div', 'line', note(HANDLING[this.history.trace.event(since).kind] ?? 'moving'), this.wells.add(place, 1, 2));
  }

  /** Of many Ps, those that the run never uses are only counted. */
  processors() {
    const isCrowded = this.seated.length > ROOMY_PS;
    const used = [...this.seated.keys()].filter(p => !isCrowded || this.history.lanes.p[p].changes.length);
    // Among many, a thief and its victim come first, so that both are in sight.
    const pair = used.length > NEARBY_PS && this.now.kind === 'steal' ? [this.now.victim, this.now.p] : [];
    const shown = [...new Set([...pair, ...used])].slice(0, PS_SHOWN);
    const hidden = this.seated.length - shown.length;
    const rest = note(`and ${counted(hidden)} more${shown.length < PS_SHOWN ? ', never used' : ''}`);
    return [...shown.map(p => this.processor(p, isCrowded)), hidden ? rest : ''];
  }

  processor(p, isCrowded) {
    const m = this.seated[p], ring = this.ids.local[p], queued = this.state.counts[ring];
    const name = element('span', 'chip p', `P${p}`);
    const runnext = element('div', 'line runnext', note('runnext'), this.wells.add(this.ids.runnext[p], 1, 3));
    const card = element('div', 'card',
      ...(isCrowded
        ? [element('div', 'line', name, runnext), this.wells.add(ring, 1)]
        : [this.caption(name, `ring ${this.count(ring)}/${RING_SIZE}`), this.wells.add(ring, this.ringRows()), runnext]),
      m === NONE ? this.emptySeat(this.seatedBefore[p] ?? NONE) : this.seat(m));
    card.style.setProperty('--full', `${queued > METER_FROM ? (100 * queued) / RING_SIZE : 0}%`);
    card.classList.toggle('idle', m === NONE);
    card.classList.toggle('now', p === this.now.p && (this.now.kind === 'retake' || this.now.kind === 'handoff'));
    return card;
  }

  /** A run with few goroutines needs no tall rings. */
  ringRows() {
    return Math.max(1, Math.min(3, Math.ceil((this.peaks.local * this.seated.length) / (2 * SHORT_QUEUE))));
  }

  /** `left` is the M that has just gone from it, or NONE. */
  emptySeat(left) {
    return element('div', 'seat',
      element('div', 'line', left === NONE ? note('idle: no M holds it') : element('span', 'chip ghost of-m', `M${left}`)),
      element('div', 'line'));
  }

  /** An M, and what it is doing. */
  seat(m) {
    const doing = this.activity(m);
    const g = this.history.goroutines[this.history.slots.get(this.state.latest(this.history.lanes.m[m]?.changes)?.g)];
    return element('div', 'seat',
      element('div', 'line', this.thread(m), ...(doing === 'running' ? [note('runs')] : []), this.wells.add(this.ids.on[m], 1, 2)),
      this.hand(m) ?? element('div', 'line', note(doing === 'running' ? g.function : doing)));
  }

  sysmon() {
    const exists = this.history.lanes.m[SYSMON]?.changes[0] < this.state.end;
    return exists ? element('div', 'line', note('sysmon'), this.pair(SYSMON)) : '';
  }

  /** The other Ms, grouped by what they are doing. */
  unseated() {
    const groups = new Map(), seated = new Set(this.seated);
    for (const m of this.threads.filter(m => !seated.has(m))) {
      const doing = this.activity(m);
      if (!groups.has(doing)) groups.set(doing, []);
      groups.get(doing).push(m);
    }
    const unheld = this.hand(NONE);
    return [...[...groups].sort(([a], [b]) => a.localeCompare(b)).map(([doing, ms]) => {
      const shown = ms.filter((m, i) => ms.length <= MS_SHOWN || i < MS_OF_MANY || m === this.now.m || `M${m}` === this.followed);
      const more = ms.length > shown.length ? [element('span', 'more', `+${counted(ms.length - shown.length)}`)] : [];
      return this.group(doing, ms.length, element('div', 'well', ...shown.map(m => this.pair(m)), ...more));
    }), ...(unheld ? [unheld] : [])];
  }

  pair(m) {
    const on = this.ids.on[m];
    return element('div', 'line pair', this.thread(m), this.wells.isInUse(on) ? this.wells.add(on, 1, 2) : '', this.hand(m) ?? '');
  }

  /** The fullest waits, and any that this step touched. */
  waits() {
    const {counts} = this.state, {places, waitIds, sources} = this.history;
    const touched = this.wells.moves.flatMap(move => [move.from, move.to]).filter(place => places[place].type === 'wait');
    const occupied = [...waitIds.values()].filter(place => counts[place]).sort((a, b) => counts[b] - counts[a] || a - b);
    const shown = new Set([...touched, ...occupied.slice(0, this.showsAllWaits ? WAITS_OPENED : WAITS_SHOWN)]);
    const groups = [...shown].sort((a, b) => a - b).map(place => {
      const {reason, on, site} = places[place];
      const source = sources.get(site);
      const what = on ? ` on ${this.history.things.names(on)}` : source ? ` at ${source.file}:${source.line}` : '';
      return this.group(reason.replace(/^sync\.\w+\./, '') + what, counts[place], this.wells.add(place, 1));
    });
    const others = occupied.filter(place => !shown.has(place));
    const total = others.reduce((sum, place) => sum + counts[place], 0);
    const rest = total ? `and ${counted(total)} more, in ${counted(others.length)} other waits` : '';
    const toggle = Object.assign(element('button', 'note', this.showsAllWaits ? 'Show fewer' : rest), {id: 'more-waits'});
    if (!this.showsAllWaits) return rest ? [...groups, toggle] : groups;
    return [...groups, note(rest), occupied.length > WAITS_SHOWN ? toggle : ''];
  }
}
