// Draws a card for each channel, lock and WaitGroup, as it is after a step.
/* exported Cards */

const CARDS_SHOWN = 8;
const VALUES_SHOWN = 12;
const WAITERS_SHOWN = 5;

class Cards {
  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.history = state.history;
    const made = [...state.history.things.byId.values()].filter(thing => thing.first < state.end);
    this.touched = state.history.things.awaitedIn(state.now);
    this.shown = made.length > CARDS_SHOWN ? this.liveliest(made) : made;
    this.hidden = made.length - this.shown.length;
    this.occupants = state.occupants(this.shown.flatMap(thing => thing.waits.map(wait => wait.place)), WAITERS_SHOWN);
  }

  /** This step's, then those with waiters, then the last used; in their first order. @param {Thing[]} made */
  liveliest(made) {
    const {counts, end} = this.state;
    return made
      .map(thing => {
        const urgency = this.touched.includes(thing) ? 2 : Number(thing.waits.some(wait => counts[wait.place]));
        return {thing, rank: urgency * end + thing.lastBefore(end)};
      })
      .sort((a, b) => b.rank - a.rank).slice(0, CARDS_SHOWN).map(({thing}) => thing)
      .sort((a, b) => a.first - b.first);
  }

  /** @param {HTMLElement} frame */
  drawIn(frame) {
    frame.replaceChildren(
      ...this.shown.map(thing => this.card(thing)),
      this.hidden ? note(`and ${counted(this.hidden)} more, which were used less lately`) : '',
      this.shown.length ? '' : note('None has been used yet.'));
  }

  /** Sends this step's value along its way. @param {HTMLElement} frame */
  static animate(frame) {
    const from = frame.querySelector('.origin'), value = frame.querySelector('.value.now');
    if (!from || !value || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const a = from.getBoundingClientRect(), b = value.getBoundingClientRect();
    value.animate({translate: [`${a.x - b.x}px ${a.y - b.y}px`, '0 0']}, {duration: 520, easing: 'ease-in-out'});
  }

  /** @param {Thing} thing */
  card(thing) {
    const [kind, ...rows] = thing.isLock ? this.lock(thing) : thing.noun === 'waitgroup' ? this.group(thing) : this.channel(thing);
    const card = element('div', 'thing', element('div', 'caption', element('code', '', thing.name), note(kind)), ...rows);
    card.dataset.thing = thing.name;
    card.classList.toggle('now', this.touched.includes(thing));
    return card;
  }

  /** @param {Thing} thing */
  lock(thing) {
    const holds = thing.holders(this.state.end);
    const holders = holds.slice(0, WAITERS_SHOWN).map(hold => {
      const line = this.history.sources.get(hold.site)?.line;
      return element('span', 'member', this.chip(hold.g), line ? note(`since line ${line}`) : '');
    });
    const label = holds[0]?.shared ? 'read by' : 'held by';
    return [
      thing.noun === 'mutex' ? 'Mutex' : 'RWMutex',
      holds.length ? this.row('holders', label, holders, holds.length) : this.row('holders', 'free', []),
      this.waiters(thing, false, 'waiting'),
    ];
  }

  /** @param {Thing} thing */
  group(thing) {
    const count = thing.count(this.state);
    const figure = element('b', 'figure', Number.isNaN(count) ? 'below zero' : counted(count));
    return ['WaitGroup', this.row('count', 'count', [figure]), this.waiters(thing, false, 'waiting')];
  }

  /** @param {Thing} thing */
  channel(thing) {
    const {now, end} = this.state, count = thing.count(this.state);
    const deed = now.on === thing.id && (now.kind === 'send' || now.kind === 'receive') ? now : undefined;
    const size = thing.noun === 'timer' ? 'timer' : thing.capacity ? `channel, ${counted(count)} of ${counted(thing.capacity)}` : 'unbuffered channel';
    return [
      size + (thing.closedAt < end ? ', closed' : ''),
      thing.capacity ? this.buffer(thing, count, deed) : '',
      deed ? this.passage(deed) : '',
      this.waiters(thing, true, 'to send'),
      this.waiters(thing, false, 'to receive'),
    ];
  }

  /** The oldest values, and the newest. @param {Thing} thing @param {number} count @param {TraceEvent} [deed] */
  buffer(thing, count, deed) {
    const slots = Array.from({length: Math.min(count, VALUES_SHOWN)}, (_, i) =>
      this.value(thing.buffered(this.state, i === VALUES_SHOWN - 1 ? count - 1 : i)));
    if (deed?.kind === 'send' && deed.peer === undefined) slots.at(-1)?.classList.add('now');
    if (count > VALUES_SHOWN) slots.splice(-1, 0, note(`+${counted(count - VALUES_SHOWN)}`));
    for (let i = count; i < Math.min(thing.capacity, VALUES_SHOWN); i++) slots.push(element('span', 'slot'));
    if (deed?.kind === 'receive' && deed.peer === undefined) slots[0].classList.add('origin');
    return this.row('buffer', 'buffer', slots);
  }

  /** Where this step's value has come from, and gone. @param {TraceEvent} deed */
  passage(deed) {
    const [from, to] = deed.kind === 'send' ? [deed.g, deed.peer] : [deed.peer, deed.g];
    const sender = from === undefined ? note('buffer') : this.chip(from);
    sender.classList.toggle('origin', from !== undefined);
    const value = this.value(deed.value ?? '?');
    value.classList.add('now');
    return this.row('passage', 'passes', [sender, '→', ...(to === undefined ? [note('buffer')] : [value, this.chip(to)])]);
  }

  /** In the order of their coming. @param {Thing} thing @param {boolean} sends @param {string} label */
  waiters(thing, sends, label) {
    const {counts, lastOfG, now} = this.state, {goroutines, trace} = this.history;
    const places = thing.waits.filter(wait => wait.sends === sends).map(wait => wait.place);
    // One that this step has served is woken only in the next.
    const served = now.on === thing.id && now.kind !== 'block' ? [now.g, now.peer] : [];
    const front = places.flatMap(place => this.occupants[place].front).sort((a, b) => lastOfG[a] - lastOfG[b]);
    const slots = front.filter(slot => !served.includes(goroutines[slot].id));
    const total = places.reduce((sum, place) => sum + counts[place], slots.length - front.length);
    return total ? this.row(sends ? 'senders' : 'waiters', label, slots.slice(0, WAITERS_SHOWN).map(slot => {
      const {value, site} = trace.event(lastOfG[slot]), line = thing.isLock && total === 1 && this.history.sources.get(site)?.line;
      return element('span', 'member', this.chip(goroutines[slot].id),
        sends && value !== undefined ? this.value(value) : '', line ? note(`at line ${line}`) : '');
    }), total) : '';
  }

  /** @param {string} className @param {string} label @param {(Node|string)[]} items @param {number} [total] */
  row(className, label, items, total = items.length) {
    const more = total > items.length ? note(`+${counted(total - items.length)}`) : '';
    return element('div', `row ${className}`, note(label), element('div', 'items', ...items, more));
  }

  /** @param {string} text */
  value(text) {
    return element('code', 'value', text);
  }

  /** @param {number} id */
  chip(id) {
    return chipOfId(this.history, id);
  }
}
