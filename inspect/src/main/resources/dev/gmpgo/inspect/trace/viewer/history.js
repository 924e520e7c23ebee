// Indexes a trace, so that the state at any step can be had quickly.

/** The place of a goroutine that has ended, or is yet to be made. */
const GONE = 0;

/** For functions, in order of appearance. Orange is kept for what has just happened. */
const HUES = [212, 140, 280, 335, 55, 180, 95, 245, 0];

const CHANGES_M = new Set(['thread', 'unpark', 'spin', 'park', 'thread_end', 'run', 'call',
  'block', 'end', 'preempt', 'yield', 'return']);
const CHANGES_P = new Set(['thread', 'unpark', 'handoff', 'acquire', 'release', 'retake']);
const HAULS = new Set(['steal', 'batch', 'overflow']);
const OF_PROGRAM = new Set([...DEEDS, 'create', 'block', 'end', 'call', 'force', 'truncated', 'census', 'exit']);
const LEAVES_THREAD = new Set(['block', 'end', 'preempt', 'yield', 'return', 'call']);

/** One P or one M: the events that changed it, and its runs and calls as ranges of event indices. */
class Lane {
  changes = [];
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
  /** Those of them that tell what the program does, as against the scheduler. */
  programSteps = [];
  /** Whether the explorer has chosen who runs. */
  isReplay = false;
  sources = new Map();
  /** By file, its whole text. */
  listings = new Map();
  things = new Things();

  /** The event at which the size limit was reached. Only totals follow it. */
  detailEnd = Infinity;

  /** By kind, the events that a reader may jump to; `fairness` is a run on the 61st tick. */
  landmarks = {steal: [], overflow: [], batch: [], fairness: [], preempt: [], call: [], handoff: [], thread: [], output: [],
    force: [], race: [], send: [], lock: [], block: []};
  resizes = [];

  /**
   * Where a goroutine can be: in a queue, `on` an M, in the `hand` of an M that is moving it, or in
   * a wait. `placeIds` finds all but the waits, by P or M.
   */
  places = [{}];
  placeIds = {global: [], runnext: [], local: [], on: [], hand: []};
  waitIds = new Map();

  // By slot, which is a goroutine's rank in order of creation.
  goroutines = [];
  slots = new Map();

  hues = new Map();
  lanes = {p: [], m: []};

  /** By M, the P that it last ran on; by P, its last steal or batch. */
  lastP = [];
  lastHaul = [];

  // By event: the slot of its G, the place that it moves that G to, that G's event before it, and its site.
  siteOf = [];
  slotOf = [];
  placeOf = [];
  previous = [];

  /** The events that put a goroutine at the front of the global queue. */
  queueJumps = new Set();

  series = {alive: [], threads: [], global: [], local: []};
  counts = {alive: 0, threads: 0, global: 0, local: 0};

  constructor(trace) {
    this.trace = trace;
    trace.scan((event, index) => this.add(event, index));
    [...this.lanes.p, ...this.lanes.m].forEach(lane => lane?.close(trace.length));
    this.hasPs = trace.model === 'G-M-P';
  }

  add(e, index) {
    if (e.shape) this.steps.push(index);
    if (e.shape && (OF_PROGRAM.has(e.kind) || e.waker === 'goroutine')) this.programSteps.push(index);
    this.isReplay ||= e.why === 'point';
    this.note(e, index);

    this.things.add(e, index);
    this.locate(e, index);

    const slot = DEEDS.has(e.kind) || e.kind === 'exit' ? NONE : this.slots.get(e.g) ?? NONE;
    const g = slot === NONE ? null : this.goroutines[slot];
    const place = g ? this.placeAfter(e) : GONE;
    this.slotOf.push(slot);
    this.placeOf.push(place);
    this.previous.push(g ? g.last : NONE);
    if (g) this.move(g, place, index);
    // A new coroutine blocks without having run.
    if (CHANGES_M.has(e.kind) && (!g || g.hasRun)) this.draw(e, index, slot);
    const {series, counts} = this;
    series.alive.push(counts.alive);
    series.threads.push(counts.threads);
    series.global.push(counts.global);
    series.local.push(counts.local);
  }

  /** Notes the events that say at which line a goroutine is. A go statement is its parent's line too. */
  locate(e, index) {
    const source = e.kind === 'source' || e.kind === 'thing' ? undefined : this.sources.get(e.site);
    this.siteOf.push(source ? e.site : NONE);
    const g = this.goroutines[this.slots.get(e.g)];
    for (const party of DEEDS.has(e.kind) ? [g, this.goroutines[this.slots.get(e.peer)]] : []) {
      if (party) (party.deeds ??= []).push(index);
    }
    if (!g || source?.text === undefined) return;
    g.sited.push(index);
    if (e.kind === 'create' && source.function !== e.function) this.goroutines[this.slots.get(e.parent)]?.sited.push(index);
  }

  note(e, index) {
    if (e.p !== NONE && CHANGES_P.has(e.kind)) this.lane('p', e.p).changes.push(index);
    const isSend = e.kind === 'receive' && e.peer !== undefined;
    this.landmarks[e.from === 'fairness' ? e.from : isSend ? 'send' : e.kind]?.push(index);
    switch (e.kind) {
      case 'source': return this.sources.set(e.site, e);
      case 'listing': return this.listings.set(e.file, e.text);
      case 'truncated': return (this.detailEnd = Math.min(this.detailEnd, index));
      case 'census':
        return index > this.detailEnd && Object.assign(this.counts, {alive: e.goroutines, threads: e.threads, global: e.global, local: e.local});
      case 'create': return this.create(e, index);
      case 'thread': return this.counts.threads++;
      case 'thread_end': return this.counts.threads--;
      case 'procs':
        for (let p = 0; p < e.count; p++) this.lane('p', p);
        return this.resizes.push(index);
      case 'queue': return e.to === 'global_head' && this.queueJumps.add(index);
      case 'steal':
      case 'batch': return (this.lastHaul[e.p] = index);
      case 'run': return (e.from === 'steal' || e.from === 'global') && this.takeEarly(e, index);
    }
  }

  /** The goroutine that a P runs after a steal or a batch left its queue with the others. */
  takeEarly(e, index) {
    const haul = this.lastHaul[e.p], slot = this.slots.get(e.g), g = this.goroutines[slot];
    if (!(haul > g.last)) return;
    const lengths = this.series[this.places[g.place].queue] ?? [];
    for (let i = haul; i < index; i++) lengths[i]--;
    this.slotOf[haul] = slot;
    this.previous[haul] = g.last;
    this.move(g, (this.placeOf[haul] = this.place('hand', e.m)), haul);
  }

  /** The events of a goroutine, in order. */
  eventsOf(slot) {
    const events = [];
    for (let i = this.goroutines[slot].last; i !== NONE; i = this.previous[i]) events.push(i);
    return events.reverse();
  }

  /** The last step at or before an event. */
  stepAt(index) {
    return search(this.steps.length, i => this.steps[i] > index) - 1;
  }

  /** How many events there are up to the end of a step. A haul includes the moves that follow it. */
  endOf(step) {
    if (step < 0) return 0;
    const index = this.steps[step];
    return HAULS.has(this.trace.event(index).kind) ? this.steps[step + 1] ?? this.trace.length : index + 1;
  }

  create(e, index) {
    if (!this.hues.has(e.function)) this.hues.set(e.function, HUES[this.hues.size % HUES.length]);
    this.slots.set(e.g, this.goroutines.length);
    this.goroutines.push(
      {id: e.g, function: e.function, hue: this.hues.get(e.function), first: index, last: NONE, place: GONE, hasRun: false, sited: []});
    this.counts.alive++;
  }

  placeAfter(e) {
    switch (e.kind) {
      case 'queue': return e.to.startsWith('global') ? this.place('global', 0) : this.place(e.to, e.p);
      case 'block': return this.wait(e);
      case 'run':
      case 'call':
      case 'return': return this.place('on', e.m);
      case 'end': return GONE;
      default: return this.place('hand', e.m);
    }
  }

  place(type, id) {
    return (this.placeIds[type][id] ??=
      this.places.push({type, queue: {global: 'global', runnext: 'local', local: 'local'}[type]}) - 1);
  }

  wait({reason, on, site, sends}) {
    const key = `${reason}|${on ?? site}|${sends}`;
    if (!this.waitIds.has(key)) {
      this.waitIds.set(key, this.places.push({type: 'wait', reason, on, site, sends}) - 1);
      this.things.addWait(this.places.at(-1), this.places.length - 1);
    }
    return this.waitIds.get(key);
  }

  move(g, place, index) {
    const from = this.places[g.place], to = this.places[place];
    if (from.queue) this.counts[from.queue]--;
    if (to.queue) this.counts[to.queue]++;
    if (place === GONE) this.counts.alive--;
    g.hasRun ||= to.type === 'on';
    g.place = place;
    g.last = index;
  }

  lane(by, id) {
    return (this.lanes[by][id] ??= new Lane());
  }

  draw(e, index, slot) {
    const thread = this.lane('m', e.m);
    thread.changes.push(index);
    if (LEAVES_THREAD.has(e.kind)) {
      thread.close(index);
      if (e.kind !== 'return') this.lanes.p[this.lastP[e.m]]?.close(index);
    }
    if (e.kind === 'run' || e.kind === 'call') thread.open(index, slot, e.kind === 'call');
    if (e.kind === 'run' && e.p !== NONE) this.lane('p', (this.lastP[e.m] = e.p)).open(index, slot, false);
  }
}
