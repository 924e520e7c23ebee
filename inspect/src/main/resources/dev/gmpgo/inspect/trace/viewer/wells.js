// Fills the boxes of the picture that hold goroutines, each with as many as it has room for.

const MOST_CHIPS = 64;
const MOST_GHOSTS = 4;

/** In rem, as picture.css has them. */
const CHIP_GAP = 0.25;
const chipWidth = history => 0.7 + 0.54 * Math.max(3, `G${history.goroutines.at(-1)?.id}`.length);

class Wells {
  byPlace = new Map();

  constructor(state) {
    this.state = state;
    this.moves = state.moves();
    this.moved = new Set(this.moves.map(move => move.slot));
  }

  /** The goroutines that this step took from a place. */
  departures(place) {
    return this.moves.filter(move => move.from === place);
  }

  isInUse(place) {
    return this.state.counts[place] > 0 || this.departures(place).length > 0;
  }

  /** An empty box, whose `room` in chips is that of its `rows` unless it is given. */
  add(place, rows, room) {
    const well = element('div', 'well');
    well.style.setProperty('--rows', rows);
    if (place !== undefined) {
      well.dataset.place = place;
      this.byPlace.set(place, {well, rows, room});
    }
    return well;
  }

  /** The boxes must be on the page, to be measured. */
  fill(followedSlot) {
    const unit = rem(), pitch = chipWidth(this.state.history) + CHIP_GAP;
    for (const box of this.byPlace.values()) {
      box.room ??= box.rows * Math.floor(((box.well.clientWidth - 1) / unit - CHIP_GAP) / pitch);
    }
    const occupants = this.state.occupants(this.byPlace.keys(), MOST_CHIPS);
    for (const [place, {well, room}] of this.byPlace) {
      const ghosts = this.ghosts(place);
      const left = Math.min(MOST_CHIPS, room - ghosts.length);
      well.append(...ghosts, ...this.chips(place, occupants[place], left, followedSlot));
    }
  }

  ghosts(place) {
    const gone = this.departures(place);
    const names = gone.length > MOST_GHOSTS
      ? [`−${gone.length}`] : gone.map(({slot}) => `G${this.state.history.goroutines[slot].id}`);
    return names.map(name => element('span', 'chip ghost', name));
  }

  /** Those at the front, a count of those left out, and then any that the reader is looking for. */
  chips(place, {front, last}, room, followedSlot) {
    const {state} = this, count = state.counts[place];
    if (count <= room) return front.map(slot => this.chip(slot));
    const sought = new Set([followedSlot, state.history.slots.get(state.now.g), last]
      .filter(slot => slot !== undefined && state.placeAfter(state.lastOfG[slot]) === place));
    const first = front.slice(0, Math.max(1, room - 1 - sought.size));
    const rest = [...sought].filter(slot => !first.includes(slot));
    const hidden = count - first.length - rest.length;
    return [
      ...first.map(slot => this.chip(slot)),
      ...(hidden ? [element('span', 'more', `+${counted(hidden)}`)] : []),
      ...rest.map(slot => this.chip(slot)),
    ];
  }

  chip(slot) {
    const g = this.state.history.goroutines[slot];
    const made = goroutineChip(g);
    made.classList.toggle('now', this.moved.has(slot) || g.id === this.state.now.g);
    return made;
  }
}
