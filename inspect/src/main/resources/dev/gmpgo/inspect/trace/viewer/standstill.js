// Draws who waits for whom when a run ends with its goroutines stuck.
/* exported Standstill */

const STUCK_SHOWN = 8;

/** In the units of the drawing. */
const GRAPH = {width: 320, pitch: 46, nodeHeight: 24, gWidth: 52, thingLeft: 204, nameChars: 15};

/**
 * A goroutine's wait for a thing, or its hold on one.
 * @typedef {{g: number, thing: Thing, holds: boolean, verb: string}} Edge
 */

class Standstill {
  /** @param {State} state */
  constructor(state) {
    const {goroutines, places, things} = state.history;
    /** @type {Map<number, Place>} By goroutine, where it waits for some thing. */
    this.waits = new Map();
    goroutines.forEach((g, slot) => {
      const place = places[state.placeAfter(state.lastOfG[slot])];
      if (things.awaitedIn(place).length) this.waits.set(g.id, place);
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
  }

  /** @param {number} g */
  awaitedBy(g) {
    return this.state.history.things.awaitedIn(this.waits.get(g) ?? {});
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
    if (thing.noun === 'waitgroup') return 'waits for';
    return this.waits.get(g)?.sends?.split(', ').includes(thing.id) ? 'waits to send on' : 'waits to receive from';
  }

  /** @param {HTMLElement} frame */
  drawIn(frame) {
    const {width, pitch, gWidth, thingLeft, nameChars} = GRAPH;
    const told = this.edges.map(({g, verb, thing}) => `G${g} ${verb} ${thing.name}.`).join(' ');
    const height = pitch * Math.max(this.gs.length, this.things.length) - pitch / 3;
    const graph = Standstill.shape('svg', {'viewBox': `0 0 ${width} ${height}`, 'role': 'img', 'aria-label': told},
      ...this.edges.map(edge => this.arrow(edge)),
      ...this.gs.map((g, row) => this.node(1, gWidth, row, `G${g}`, `hsl(${this.hue(g)} 62% var(--tint))`)),
      ...this.things.map(({name}, row) =>
        this.node(thingLeft, width - thingLeft - 1, row, name.length > nameChars ? `…${name.slice(1 - nameChars)}` : name, 'var(--well)')));
    const key = `A solid arrow is a wait, and a dashed one leads to the holder.${this.cycle.length ? ' The orange ones go round: none can go first.' : ''}`;
    frame.replaceChildren(...(this.edges.length ? [graph, note(key, this.hidden ? ` ${counted(this.hidden)} more goroutines wait.` : '')] : []));
  }

  /** @param {number} g */
  hue(g) {
    const {goroutines, slots} = this.state.history;
    return goroutines[slots.get(g) ?? 0].hue;
  }

  /** @param {number} x @param {number} width @param {number} row @param {string} label @param {string} fill */
  node(x, width, row, label, fill) {
    const y = row * GRAPH.pitch + 2, height = GRAPH.nodeHeight;
    return Standstill.shape('g', {},
      Standstill.shape('rect', {x, y, width, height, rx: x < GRAPH.thingLeft ? height / 2 : 4, style: `fill: ${fill}`}),
      Standstill.shape('text', {x: x + width / 2, y: y + height / 2}, label));
  }

  /** @param {Edge} edge */
  arrow({g, thing, holds}) {
    const {pitch, nodeHeight, gWidth, thingLeft} = GRAPH, middle = 2 + nodeHeight / 2 + (holds ? 5 : -5);
    const ends = [[gWidth + 3, this.gs.indexOf(g) * pitch + middle], [thingLeft - 2, this.things.indexOf(thing) * pitch + middle]];
    const [[x0, y0], [x1, y1]] = holds ? ends.reverse() : ends;
    const bend = (x0 + x1) / 2, barb = x1 + (holds ? 7 : -7);
    const isInCycle = this.cycle.includes(g) && thing.isLock && this.cycle.some(member => this.awaitedBy(member).includes(thing));
    return Standstill.shape('g', {class: isInCycle ? 'cycle' : ''},
      Standstill.shape('path', {d: `M${x0} ${y0} C${bend} ${y0} ${bend} ${y1} ${x1} ${y1}`, class: holds ? 'holds' : ''}),
      Standstill.shape('path', {d: `M${barb} ${y1 - 4} L${x1} ${y1} L${barb} ${y1 + 4}`}));
  }

  /** @param {string} tag @param {Record<string, string|number>} attributes @param {(Node|string)[]} children */
  static shape(tag, attributes, ...children) {
    const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    made.append(...children);
    return made;
  }
}
