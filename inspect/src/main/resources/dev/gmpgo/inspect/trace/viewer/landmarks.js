// The buttons that jump to the next step of a kind.

/** By kind: its name, and what it is. */
const LANDMARKS = {
  force: ['forced switch', 'The explorer holds a goroutine back'],
  race: ['data race', 'Two accesses that nothing orders'],
  steal: ['steal', 'An idle P takes goroutines from another'],
  overflow: ['overflow', 'A full ring spills into the global queue'],
  batch: ['batch', 'A P takes goroutines from the global queue'],
  fairness: ['61st tick', 'A busy P serves the global queue first'],
  preempt: ['preemption', 'A goroutine is stopped to let others run'],
  call: ['blocking call', 'A goroutine takes its thread into the operating system'],
  handoff: ['hand-off', 'A P is passed on, because its thread cannot run'],
  send: ['send', 'A value goes into a channel'],
  lock: ['lock', 'A goroutine takes a lock'],
  block: ['wait', 'A goroutine has to wait'],
  thread: ['new thread', 'An M is made'],
  output: ['output', 'The program prints'],
};

/** The event that follows `index` among these, or with `backward` precedes it. It goes round at the ends. */
function neighbour(events, index, backward) {
  return backward
    ? events.at(search(events.length, i => events[i] >= index) - 1)
    : events[search(events.length, i => events[i] > index) % events.length];
}

class Landmarks {
  buttons = new Map();

  /** `jump` is called when a button has chosen its kind, and is told whether to go backward. */
  constructor(history, jump) {
    this.history = history;
    for (const [kind, [name, meaning]] of Object.entries(LANDMARKS)) {
      const count = history.landmarks[kind].length;
      if (!count) continue;
      const button = element('button', '', name, ' ', note(counted(count)));
      Object.assign(button, {id: `next-${kind}`, title: `${meaning}. With Shift, the one before.`});
      button.onclick = event => {
        this.choose(kind);
        jump(event.shiftKey);
      };
      this.buttons.set(kind, button);
    }
    byId('landmarks').append(...this.buttons.values());
    this.choose([...this.buttons.keys(), 'thread'][0]);
  }

  choose(chosen) {
    this.name = LANDMARKS[chosen][0];
    this.events = this.history.landmarks[chosen];
    this.buttons.forEach((button, kind) => button.setAttribute('aria-pressed', kind === chosen));
  }
}
