// Draws who waits for whom when a run ends with its goroutines stuck.
/* exported Standstill */

const STUCK_SHOWN = 8;

/** In the units of the drawing. */
const GRAPH = {width: 350, pitch: 60, nodeHeight: 24, gLeft: 22, gWidth: 52, thingLeft: 238, nameChars: 14};

/**
 * A goroutine's wait for a thing, or its hold on one.
 * @typedef {{g: number, thing: Thing, holds: boolean, verb: string}} Edge
 */

class Standstill {
  /** @param {State} state */
  constructor(state) {
    const {goroutines, places, things, sources} = state.history;
    /** @type {Map<number, {place: Place, awaited: Thing[]}>} By goroutine, where it waits and for what. */
    this.waits = new Map();
    /** @type {Map<string, Thing>} What has no card, such as a nil channel or a Cond. */
    this.others = new Map();
    goroutines.forEach((g, slot) => {
      const place = places[state.placeAfter(state.lastOfG[slot])], awaited = things.awaitedIn(place);
      const isInProgram = place.reason && place.reason !== 'sleep' && sources.get(place.site)?.text !== undefined;
      if (awaited.length || isInProgram) this.waits.set(g.id, {place, awaited: awaited.length ? awaited : [this.other(place)]});
    });
    this.state = state;
    /** @type {Map<Thing, number[]>} */
    this.holders = new Map();
    this.cycle = this.findCycle();
    const stuck = [...new Set([...this.cycle, ...this.waits.keys()])].slice(0, STUCK_SHOWN);
    this.hidden = this.waits.size - stuck.length;
    const waits = stuck.flatMap(g => this.awaitedBy(g).map(thing => ({g, thing, holds: false, verb: this.verb(g, thing)})));
    this.things = [...new Set(waits.map(edge => edge.thing))];
    const holds = this.things.flatMap(thing => this.holdersOf(thing).slice(0, 2).map(g => ({g, thing, holds: true, verb: 'holds'})));
    /** @type {Edge[]} */
    this.edges = [...waits, ...holds];
    this.gs = [...new Set(this.edges.map(edge => edge.g))];
    this.rows = this.arrange();
  }

  /** @param {Place} place */
  other({on, reason}) {
    const name = on ?? (reason?.includes('nil chan') ? 'a nil channel' : 'nothing');
    const thing = this.others.get(name) ?? new Thing({kind: 'thing', g: NONE, name}, NONE);
    this.others.set(name, thing);
    return thing;
  }

  /** @param {number} g */
  awaitedBy(g) {
    return this.waits.get(g)?.awaited ?? [];
  }

  /** @param {Thing} thing */
  holdersOf(thing) {
    const holders = this.holders.get(thing) ?? thing.holders(this.state.end).map(hold => hold.g);
    this.holders.set(thing, holders);
    return holders;
  }

  /** The goroutines of a ring in which each wants a lock that the next holds, or none. */
  findCycle() {
    const seen = new Set();
    for (const start of this.waits.keys()) {
      const path = [];
      /** @type {number|undefined} */
      let g = start;
      for (; g !== undefined && !seen.has(g); g = this.awaitedBy(g).flatMap(thing => this.holdersOf(thing)).find(holder => this.waits.has(holder))) {
        seen.add(g);
        path.push(g);
      }
      if (g !== undefined && path.includes(g)) return path.slice(path.indexOf(g));
    }
    return [];
  }

  /** @param {number} g @param {Thing} thing */
  verb(g, thing) {
    if (thing.isLock) return 'waits to lock';
    if (thing.noun === 'waitgroup' || !thing.id) return 'waits for';
    return this.waits.get(g)?.place.sends?.split(', ').includes(thing.id) ? 'waits to send on' : 'waits to receive from';
  }

  /** @param {HTMLElement} frame */
  drawIn(frame) {
    const {width, pitch, gLeft, gWidth, thingLeft, nameChars, nodeHeight} = GRAPH;
    const told = this.edges.map(({g, verb, thing}) => `G${g} ${verb} ${thing.name}.`).join(' ');
    const bottom = Math.max(...this.gs.map(g => this.top(this.rowOf(g)) + nodeHeight),
      ...this.things.map(thing => this.top(this.rowOf(thing)) + (this.holdersOf(thing).length ? pitch - 12 : nodeHeight)));
    const graph = shape('svg', {'viewBox': `0 0 ${width} ${bottom + 2}`, 'role': 'img', 'aria-label': told},
      ...this.edges.map((edge, i) => shape('g', {class: this.isInCycle(edge) ? 'cycle' : ''}, ...(edge.holds ? this.hold(edge, i) : this.wait(edge)))),
      ...this.gs.map(g => this.node(gLeft, gWidth, this.rowOf(g), `G${g}`, `hsl(${this.goroutine(g).hue} 62% var(--tint))`)),
      ...this.things.map(thing => this.node(thingLeft, width - thingLeft - 1, this.rowOf(thing),
        thing.name.length > nameChars ? `…${thing.name.slice(1 - nameChars)}` : thing.name, 'var(--well)')));
    const key = [this.cycle.length ? 'The orange arrows go round, so none can go first.' : '', this.hidden ? `${counted(this.hidden)} more goroutines wait.` : ''];
    frame.replaceChildren(...(this.edges.length ? [graph, note(key.join(' '))] : []));
  }

  /** @param {number} g */
  goroutine(g) {
    const {goroutines, slots} = this.state.history, slot = slots.get(g) ?? 0;
    return {hue: goroutines[slot].hue, last: this.state.history.trace.event(this.state.lastOfG[slot])};
  }

  /** Gives each goroutine a row, with what it is the first to wait for beside it and below. */
  arrange() {
    /** @type {Map<number|Thing, number>} */
    const rows = new Map();
    let next = 0;
    for (const g of this.gs) {
      const fresh = this.awaitedBy(g).filter(thing => this.things.includes(thing) && !rows.has(thing));
      rows.set(g, next);
      fresh.forEach((thing, i) => rows.set(thing, next + i));
      next += Math.max(1, fresh.length);
    }
    return rows;
  }

  /** @param {number|Thing} node */
  rowOf(node) {
    return this.rows.get(node) ?? 0;
  }

  /** @param {number} row */
  top(row) {
    return row * GRAPH.pitch + 6;
  }

  /** @param {Edge} edge */
  isInCycle({g, thing}) {
    return this.cycle.includes(g) && thing.isLock && this.cycle.some(member => this.awaitedBy(member).includes(thing));
  }

  /** @param {number} x @param {number} width @param {number} row @param {string} label @param {string} fill */
  node(x, width, row, label, fill) {
    const y = this.top(row), height = GRAPH.nodeHeight;
    return shape('g', {},
      shape('rect', {x, y, width, height, rx: x < GRAPH.thingLeft ? height / 2 : 4, style: `fill: ${fill}`}),
      shape('text', {x: x + width / 2, y: y + height / 2}, label));
  }

  /** From a goroutine across to what it waits for. @param {Edge} edge */
  wait({g, thing, verb}) {
    const {nodeHeight, gLeft, gWidth, thingLeft} = GRAPH, x = thingLeft - 2, bend = x - 22;
    const [y0, y1] = [g, thing].map(node => this.top(this.rowOf(node)) + nodeHeight / 2);
    const isSelect = this.awaitedBy(g).length > 1, words = isSelect ? 'selects' : verb.replace(/ (on|from|for)$/, '');
    return [
      shape('path', {d: `M${gLeft + gWidth + 2} ${y0} H${bend} C${bend + 14} ${y0} ${bend - 4} ${y1} ${x} ${y1}`}),
      shape('path', {d: `M${x - 7} ${y1 - 4} L${x} ${y1} L${x - 7} ${y1 + 4}`}),
      thing === this.awaitedBy(g)[0] ? this.label(y0, words, ', line', this.goroutine(g).last.site) : '',
    ];
  }

  /** From a lock back to its holder: down to the next row, or else round by the margin. @param {Edge} edge @param {number} rank */
  hold({g, thing}, rank) {
    const {width, pitch, nodeHeight, gLeft, gWidth, thingLeft} = GRAPH;
    const from = this.rowOf(thing), to = this.rowOf(g), gutter = this.top(from) + pitch - 16;
    const start = `M${(thingLeft + width) / 2} ${this.top(from) + nodeHeight} V${gutter}`;
    const isBelow = to === from + 1, x = isBelow ? gLeft + gWidth / 2 : gLeft - 2, y = this.top(to) + (isBelow ? -2 : nodeHeight / 2);
    const [first] = thing.holders(this.state.end), hasEnded = this.goroutine(g).last.kind === 'end';
    return [
      shape('path', {d: isBelow ? `${start} H${x} V${y}` : `${start} H${2 + 3 * (rank % 3)} V${y} H${x}`, class: 'holds'}),
      shape('path', {d: isBelow ? `M${x - 4} ${y - 7} L${x} ${y} L${x + 4} ${y - 7}` : `M${x - 7} ${y - 4} L${x} ${y} L${x - 7} ${y + 4}`}),
      g !== first.g ? '' : hasEnded ? this.label(gutter, `G${g} ended holding it`) : this.label(gutter, 'held', ' since line', first.site),
    ];
  }

  /** Above a level stretch of an arrow. @param {number} y @param {string} words @param {string} [before] the line @param {number} [site] */
  label(y, words, before, site) {
    const {gLeft, gWidth, thingLeft} = GRAPH, line = this.state.history.sources.get(site)?.line;
    return shape('text', {x: (gLeft + gWidth + thingLeft) / 2 - 4, y: y - 9, class: 'label'}, line ? `${words}${before} ${line}` : words);
  }
}
