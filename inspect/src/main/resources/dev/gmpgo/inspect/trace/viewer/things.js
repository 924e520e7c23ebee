// Indexes the program's channels, locks and WaitGroups, so that each can be had at any step.
/* exported DEEDS, Things */

/** What a goroutine does in the program. None of these moves it. */
const DEEDS = new Set(['send', 'receive', 'close', 'lock', 'unlock', 'count_to', 'race', 'output']);

/**
 * A goroutine's hold on a lock, from one event to another.
 * @typedef {{g: number, shared: boolean, site?: number, from: number, to: number}} Hold
 */

/** One channel, lock or WaitGroup. Events are given by their indices. */
class Thing {
  /** @type {number[]} */ deeds = [];
  /** @type {number[]} */ sends = [];
  /** @type {Hold[]} */ holds = [];
  /** @type {Hold[]} The holds that have not ended, while the trace is read. */ open = [];
  /** @type {{place: number, sends: boolean}[]} Where goroutines wait for it. */ waits = [];
  closedAt = Infinity;

  /** @param {TraceEvent} e @param {number} index */
  constructor(e, index) {
    this.id = e.on ?? '';
    /** chan, timer, mutex, rwmutex or waitgroup. */
    this.noun = this.id.split(' ')[0];
    this.name = e.name ?? this.id;
    this.capacity = e.capacity ?? 0;
    this.firstCount = e.count ?? 0;
    this.first = index;
  }

  get isLock() {
    return this.noun.endsWith('mutex');
  }

  /** @param {TraceEvent} e @param {number} index */
  add(e, index) {
    this.deeds.push(index);
    if (e.kind === 'send') this.sends.push(index);
    if (e.kind === 'close') this.closedAt = index;
    if (e.kind === 'lock') {
      const hold = {g: e.g, shared: Boolean(e.shared), site: e.site, from: index, to: Infinity};
      this.holds.push(hold);
      this.open.push(hold);
    }
    if (e.kind === 'unlock' && this.open.length) {
      // Any goroutine may unlock what another has locked.
      const own = this.open.findLastIndex(hold => hold.g === e.g);
      this.open.splice(Math.max(own, 0), 1)[0].to = index;
    }
  }

  /** Its last event before `end`. @param {number} end */
  lastBefore(end) {
    return this.deeds[search(this.deeds.length, i => this.deeds[i] >= end) - 1] ?? this.first;
  }

  /** The length of its buffer, or a WaitGroup's count; NaN below zero. @param {State} state */
  count({end, history}) {
    for (let i = search(this.deeds.length, at => this.deeds[at] >= end) - 1; i >= 0; i--) {
      const e = history.trace.event(this.deeds[i]);
      if (e.kind !== 'close') return e.count ?? NaN;
    }
    return this.firstCount;
  }

  /**
   * The buffered value at a position, 0 being the oldest. A channel is first in, first out, so it
   * holds the latest values that were sent.
   * @param {State} state @param {number} position
   */
  buffered(state, position) {
    const sent = search(this.sends.length, i => this.sends[i] >= state.end);
    const index = this.sends[sent - this.count(state) + position];
    return index === undefined ? '?' : state.history.trace.event(index).value ?? '?';
  }

  /** @param {number} end */
  holders(end) {
    return this.holds.filter(hold => hold.from < end && hold.to >= end);
  }
}

class Things {
  /** @type {Map<string, Thing>} */ byId = new Map();

  /** @param {TraceEvent} e @param {number} index */
  add(e, index) {
    if (e.kind === 'thing') this.byId.set(e.on ?? '', new Thing(e, index));
    else if (DEEDS.has(e.kind)) this.byId.get(e.on ?? '')?.add(e, index);
  }

  /** Notes a new place of waiting. @param {Place} wait @param {number} place */
  addWait(wait, place) {
    for (const thing of this.awaitedIn(wait)) {
      thing.waits.push({place, sends: wait.sends?.split(', ').includes(thing.id) ?? false});
    }
  }

  /** @param {{on?: string}} wait */
  awaitedIn({on}) {
    return (on?.split(', ') ?? []).flatMap(id => this.byId.get(id) ?? []);
  }

  /** As the program has them. @param {string} on */
  names(on) {
    return on.split(', ').map(id => this.byId.get(id)?.name ?? id).join(', ');
  }
}
