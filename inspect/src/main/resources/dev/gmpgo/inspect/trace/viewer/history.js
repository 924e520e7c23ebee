// Indexes a trace, so that the state at any step can be had quickly.

/** Places that are no queue and no wait. A goroutine in transit is on its way from one to another. */
const GONE = 0, IN_TRANSIT = 1, ON_THREAD = 2;

const THREAD_STATES = new Set(['thread', 'unpark', 'spin', 'park', 'thread_end', 'run', 'call',
  'block', 'end', 'preempt', 'yield', 'return']);
const CHANGES_P = new Set(['procs', 'thread', 'unpark', 'acquire', 'release', 'retake']);
const HAULS = new Set(['steal', 'batch', 'overflow']);
const LEAVES_THREAD = new Set(['block', 'end', 'preempt', 'yield', 'return', 'call']);

/** Runs and calls on one P or one M, as ranges of event indices. */
class Lane {
  starts = [];
  ends = [];
  gs = [];
  calls = [];

  open(index, g, isCall) {
    this.close(index);
    this.starts.push(index);
    this.gs.push(g);
    this.calls.push(isCall);
  }

  close(index) {
    if (this.ends.length < this.starts.length) this.ends.push(index);
  }
}

class Chronicle {
  /** The events that have a sentence. */
  steps = [];
  sources = new Map();
  outputs = [];

  /** Where a goroutine can be: a queue, or a wait. */
  places = [{}, {}, {}];
  placeIds = new Map();

  // By goroutine, in order of creation.
  goroutines = [];
  slots = new Map();

  hues = new Map();
  lanes = {p: [], m: []};

  /** By M, the P that it last ran on; by P, its last steal or batch. */
  lastP = [];
  lastHaul = [];

  // By event: the slot of its G, the place that it moves that G to, and its M.
  slotOf = [];
  placeOf = [];
  mOf = [];

  /** The events that change who has a P, or the number of Ps. */
  changes = [];

  series = {alive: [], threads: [], global: [], local: []};
  counts = {alive: 0, threads: 0, global: 0, local: 0};

  constructor(trace) {
    this.trace = trace;
    trace.scan((event, index) => this.add(event, index));
    [...this.lanes.p, ...this.lanes.m].forEach(lane => lane?.close(trace.length));
  }

  add(e, index) {
    if (e.shape) this.steps.push(index);
    this.note(e, index);

    const slot = this.slots.get(e.g) ?? NONE;
    const place = slot === NONE ? NONE : this.placeAfter(e);
    if (slot !== NONE) this.move(this.goroutines[slot], place, index);
    this.slotOf.push(slot);
    this.placeOf.push(place);
    // A new coroutine blocks without having run.
    const isThreads = THREAD_STATES.has(e.kind) && (slot === NONE || this.goroutines[slot].hasRun);
    this.mOf.push(isThreads ? e.m : NONE);
    if (isThreads) this.draw(e, index, slot);
    const {series, counts} = this;
    series.alive.push(counts.alive);
    series.threads.push(counts.threads);
    series.global.push(counts.global);
    series.local.push(counts.local);
  }

  note(e, index) {
    if (CHANGES_P.has(e.kind)) this.changes.push(index);
    switch (e.kind) {
      case 'source': return this.sources.set(e.site, e);
      case 'output': return this.outputs.push(index);
      case 'create': return this.create(e);
      case 'thread': return this.counts.threads++;
      case 'thread_end': return this.counts.threads--;
      case 'procs': return Array.from({length: e.count}, (_, p) => this.lane('p', p));
      case 'steal':
      case 'batch': return (this.lastHaul[e.p] = index);
      case 'run': return (e.from === 'steal' || e.from === 'global') && this.takeEarly(e);
    }
  }

  /** The goroutine that a P runs after a steal or a batch left its queue with the others. */
  takeEarly(e) {
    const haul = this.lastHaul[e.p], slot = this.slots.get(e.g);
    if (haul > this.goroutines[slot].movedAt) {
      this.slotOf[haul] = slot;
      this.placeOf[haul] = IN_TRANSIT;
    }
  }

  /** The steps in the life of a goroutine. One that moved with many has the step that moved them. */
  lifeOf(slot) {
    const life = [];
    for (let i = this.slotOf.indexOf(slot); i !== -1; i = this.slotOf.indexOf(slot, i + 1)) {
      const e = this.trace.event(i);
      if (e.shape) life.push(i);
      else if (e.kind === 'queue') life.push(this.lastBefore(i, cause => HAULS.has(cause.kind) && cause.m === e.m));
    }
    return life.filter(i => i !== NONE).sort((a, b) => a - b);
  }

  /** Where a goroutine last stopped before an event, or else where it was started. */
  lastSite(slot, index) {
    for (let i = index; i > 0 && (i = this.slotOf.lastIndexOf(slot, i - 1)) !== -1; ) {
      const {site} = this.trace.event(i);
      if (site) return site;
    }
  }

  lastBefore(index, fits) {
    while (--index !== NONE && !fits(this.trace.event(index)));
    return index;
  }

  create(e) {
    if (!this.hues.has(e.function)) this.hues.set(e.function, (210 + 137.5 * this.hues.size) % 360);
    this.slots.set(e.g, this.goroutines.length);
    this.goroutines.push({id: e.g, function: e.function, hue: this.hues.get(e.function), place: GONE, movedAt: 0, hasRun: false});
    this.counts.alive++;
  }

  placeAfter(e) {
    switch (e.kind) {
      case 'queue':
        return e.to.startsWith('global')
          ? this.place('global', {queue: 'global'})
          : this.place(e.to + e.p, {queue: 'local'});
      case 'block':
        return this.place(`${e.reason}|${e.on ?? e.site}`, {reason: e.reason, on: e.on, site: e.site});
      case 'run':
      case 'call':
        return ON_THREAD;
      default:
        return e.kind === 'end' ? GONE : IN_TRANSIT;
    }
  }

  place(key, description) {
    if (!this.placeIds.has(key)) this.placeIds.set(key, this.places.push(description) - 1);
    return this.placeIds.get(key);
  }

  move(g, place, index) {
    const from = this.places[g.place].queue, to = this.places[place].queue;
    if (from) this.counts[from]--;
    if (to) this.counts[to]++;
    if (place === GONE) this.counts.alive--;
    g.hasRun ||= place === ON_THREAD;
    g.place = place;
    g.movedAt = index;
  }

  lane(by, id) {
    return (this.lanes[by][id] ??= new Lane());
  }

  draw(e, index, slot) {
    const thread = this.lane('m', e.m);
    if (LEAVES_THREAD.has(e.kind)) {
      thread.close(index);
      if (e.kind !== 'return') this.lanes.p[this.lastP[e.m]]?.close(index);
    }
    if (e.kind === 'run' || e.kind === 'call') thread.open(index, slot, e.kind === 'call');
    if (e.kind === 'run' && e.p !== NONE) this.lane('p', (this.lastP[e.m] = e.p)).open(index, slot, false);
  }
}

/** The state after some number of events: for each G and M, the last event that moved it. */
class State {
  constructor(history) {
    this.history = history;
    this.reset();
  }

  reset() {
    this.applied = this.changesApplied = this.procs = 0;
    this.lastOfG = new Int32Array(this.history.goroutines.length).fill(NONE);
    this.lastOfM = new Int32Array(this.history.lanes.m.length).fill(NONE);
    this.holders = [];
    this.promised = [];
  }

  seek(count) {
    const {slotOf, mOf, changes, trace} = this.history;
    if (count < this.applied) this.reset();
    for (let i = this.applied; i < count; i++) {
      if (slotOf[i] !== NONE) this.lastOfG[slotOf[i]] = i;
      if (mOf[i] !== NONE) this.lastOfM[mOf[i]] = i;
    }
    this.applied = count;
    for (; changes[this.changesApplied] < count; this.changesApplied++) {
      const e = trace.event(changes[this.changesApplied]);
      if (e.kind === 'procs') this.procs = e.count;
      else if (e.p !== NONE) {
        this.holders[e.p] = e.kind === 'acquire' ? e.m : NONE;
        this.promised[e.p] = e.kind === 'thread' || e.kind === 'unpark' ? e.m : NONE;
      }
    }
  }

  /** By place: how many goroutines are there, and the slots of the `limit` that came first. */
  occupants(limit) {
    const found = new Map();
    const {lastOfG} = this;
    lastOfG.forEach((since, slot) => {
      const place = since === NONE ? GONE : this.history.placeOf[since];
      if (place === GONE) return;
      let group = found.get(place);
      if (!group) found.set(place, (group = {count: 0, slots: []}));
      group.count++;
      const {slots} = group;
      if (slots.length < limit || since < lastOfG[slots[limit - 1]]) {
        slots.splice(search(slots.length, i => lastOfG[slots[i]] > since), 0, slot);
        slots.length = Math.min(slots.length, limit);
      }
    });
    return found;
  }
}

