// Lists the steps around the present one: all of them, or those of one goroutine or thread.

class Story {
  constructor(history) {
    this.history = history;
    /** The steps that are listed when nothing is followed. */
    this.stride = history.steps;
    this.follow(null);
  }

  /** Follows nothing unless `name` is a goroutine or a thread of the trace. */
  follow(name) {
    const {history} = this;
    const id = /^[GM]\d+$/.test(name) ? +name.slice(1) : NONE;
    const slot = name?.[0] === 'G' ? history.slots.get(id) : undefined;
    const thread = name?.[0] === 'M' ? history.lanes.m[id] : undefined;
    this.followed = slot !== undefined || thread ? name[0] + id : null;
    /** The events that are listed. */
    this.events = thread ? thread.changes.filter(i => this.isStep(i)) : this.followed ? this.lifeOf(slot) : this.stride;
    byId('story-title').textContent = this.followed ? `The life of ${this.followed}` : 'Steps';
    byId('story-note').textContent = thread ? this.origin(this.events[0]) : this.followed ? this.account(slot) : '';
    byId('story-note').hidden = byId('unfollow').hidden = !this.followed;
  }

  isStep(index) {
    return this.history.steps[this.history.stepAt(index)] === index;
  }

  /** A goroutine that moved with many has the step that moved them. */
  lifeOf(slot) {
    const {history} = this, {trace} = history;
    const deeds = history.goroutines[slot].deeds ?? [];
    return [...history.eventsOf(slot), ...deeds].sort((a, b) => a - b).flatMap(index => {
      const {shape, kind, m} = trace.event(index);
      if (shape || kind !== 'queue') return shape ? [index] : [];
      for (let i = index - 1; i >= 0; i--) {
        const cause = trace.event(i);
        if (HAULS.has(cause.kind) && cause.m === m) return [i];
      }
      return [];
    });
  }

  /** Why a thread was made, and how many were for that cause. */
  origin(index) {
    const {trace, landmarks} = this.history, {cause} = trace.event(index);
    const alike = landmarks.thread.filter(i => trace.event(i).cause === cause).length;
    const total = ` ${counted(alike)} of the ${counted(landmarks.thread.length)} threads have such a cause.`;
    return trace.sentence(index) + (alike > 1 ? total : '');
  }

  /** How a goroutine spent its time. */
  account(slot) {
    const {history} = this, {trace} = history;
    const events = history.eventsOf(slot);
    const spent = new Map();
    events.forEach((index, i) => {
      const {kind} = trace.event(index);
      const doing = {run: 'running', block: 'waiting', call: 'in blocking calls'}[kind] ?? 'runnable';
      const nanos = trace.times[events[i + 1] ?? Math.min(history.detailEnd, trace.length - 1)] - trace.times[index];
      if (kind !== 'end') spent.set(doing, (spent.get(doing) ?? 0) + nanos);
    });
    return `${history.goroutines[slot].function}: ${[...spent].map(([doing, nanos]) => `${duration(nanos)} ${doing}`).join(', ')}.`;
  }

  show(index) {
    const {events, history} = this, list = byId('story');
    const lines = Math.max(3, Math.floor(list.clientHeight / parseFloat(getComputedStyle(list).lineHeight)));
    const past = search(events.length, i => events[i] > index);
    const first = Math.max(0, Math.min(past - Math.ceil(lines / 2), events.length - lines));
    list.replaceChildren(...events.slice(first, first + lines).map(i => {
      const step = history.stepAt(i), sentence = history.trace.sentence(i);
      const line = element('button', i === index ? 'now' : i > index ? 'later' : '', note(counted(step + 1)), sentence);
      line.dataset.step = step;
      line.title = sentence;
      return element('li', '', line);
    }));
  }
}
