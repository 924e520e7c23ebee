// Where everything is at one step. Moving to another costs only the events between the two.

class State {
  /** The step's events are [start, end). */
  start = 0;
  end = 0;

  constructor(history) {
    this.history = history;
    /** By slot, the last event that moved each goroutine. */
    this.lastOfG = new Int32Array(history.goroutines.length).fill(NONE);
    /** By place, how many goroutines are there. */
    this.counts = new Int32Array(history.places.length);
  }

  seek(step) {
    const {slotOf, previous, steps, trace} = this.history;
    const end = this.history.endOf(step);
    for (let i = this.end; i < end; i++) if (slotOf[i] !== NONE) this.put(slotOf[i], i);
    for (let i = this.end - 1; i >= end; i--) if (slotOf[i] !== NONE) this.put(slotOf[i], previous[i]);
    Object.assign(this, {step, end, start: this.history.endOf(step - 1), index: steps[step]});
    this.now = trace.event(this.index);
  }

  put(slot, index) {
    this.counts[this.placeAfter(this.lastOfG[slot])]--;
    this.counts[this.placeAfter(index)]++;
    this.lastOfG[slot] = index;
  }

  placeAfter(index) {
    return index === NONE ? GONE : this.history.placeOf[index];
  }

  /** The last of these events that comes before `end`, if any does. */
  latest(indices = [], end = this.end) {
    const count = search(indices.length, i => indices[i] >= end);
    return count ? this.history.trace.event(indices[count - 1]) : undefined;
  }

  /** By P, the M that holds it or is about to, or NONE. */
  holders(end = this.end) {
    const {resizes, lanes} = this.history;
    return Array.from({length: this.history.hasPs ? this.latest(resizes, end)?.count ?? 0 : 0}, (_, p) => {
      const e = this.latest(lanes.p[p].changes, end);
      return !e || e.kind === 'release' || e.kind === 'retake' ? NONE : e.m;
    });
  }

  /** The goroutines that this step moved. `since` is the event that had put one where it was. */
  moves() {
    const {slotOf, placeOf, previous} = this.history;
    const moves = [];
    for (let i = this.start; i < this.end; i++) {
      if (this.lastOfG[slotOf[i]] !== i) continue;
      let since = i;
      while (since >= this.start) since = previous[since];
      const from = this.placeAfter(since);
      if (from !== placeOf[i]) moves.push({slot: slotOf[i], since, from, to: placeOf[i]});
    }
    return moves.sort((a, b) => a.since - b.since);
  }

  /** For each of these places, the slots of the `limit` goroutines at its `front`, and of the `last`. */
  occupants(places, limit) {
    const {lastOfG} = this, {placeOf, queueJumps} = this.history;
    const rank = slot => (queueJumps.size && queueJumps.has(lastOfG[slot]) ? -lastOfG[slot] : lastOfG[slot]);
    const groups = new Array(this.counts.length);
    for (const place of places) groups[place] = {front: [], last: NONE};
    for (let slot = 0; slot < lastOfG.length; slot++) {
      const group = lastOfG[slot] === NONE ? undefined : groups[placeOf[lastOfG[slot]]];
      if (!group) continue;
      const {front} = group, own = rank(slot);
      if (group.last === NONE || own > rank(group.last)) group.last = slot;
      if (front.length < limit || own < rank(front[limit - 1])) {
        front.splice(search(front.length, i => rank(front[i]) > own), 0, slot);
        if (front.length > limit) front.pop();
      }
    }
    return groups;
  }
}
