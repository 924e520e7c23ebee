// Shows the program's source, with each goroutine at the line of its latest event.
/* exported Listing */

const MARKS_SHOWN = 3;

const GO_TOKEN = new RegExp([
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)/,
  /(?<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`)/,
  /\b(?<keyword>break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b/,
  /\b(?<number>\d[\w.]*)/,
].map(part => part.source).join('|'), 'g');

/** For each line of Go, its text and coloured spans. @param {string} text */
function highlighted(text) {
  /** @type {(Node|string)[][]} */
  const lines = [[]];
  /** @param {string} part @param {string} [kind] */
  const add = (part, kind) => part.split('\n').forEach((piece, i) => {
    if (i) lines.push([]);
    lines[lines.length - 1].push(kind ? element('span', kind, piece) : piece);
  });
  let done = 0;
  for (const match of text.matchAll(GO_TOKEN)) {
    add(text.slice(done, match.index));
    add(match[0], Object.keys(match.groups ?? {}).find(kind => match.groups?.[kind]));
    done = match.index + match[0].length;
  }
  add(text.slice(done));
  return lines;
}

class Listing {
  /** @type {Map<string, Set<number|undefined>>} By file and line, the sites there. */ sites = new Map();
  /** @type {Map<number, HTMLElement>} */ rows = new Map();
  /** @type {HTMLElement[]} */ marked = [];
  /** @type {number[]} Those that have steps. */ lines = [];
  file = '';

  /** @param {Chronicle} history */
  constructor(history) {
    this.history = history;
    this.own = [...history.sources.values()].filter(source => source.text !== undefined);
    const stepped = new Set(history.siteOf);
    for (const {file, line, site} of this.own.filter(source => stepped.has(source.site ?? NONE))) {
      this.sites.set(`${file}:${line}`, (this.sites.get(`${file}:${line}`) ?? new Set()).add(site));
    }
    byId('source-card').hidden = !this.own.length;
    if (this.own.length) this.list(this.own[0].file ?? '');
  }

  /** Those of these steps that happen at a line of the file that is shown. @param {number} line @param {number[]} steps */
  eventsAt(line, steps) {
    const sites = this.sites.get(`${this.file}:${line}`);
    return sites ? steps.filter(index => sites.has(this.history.siteOf[index])) : [];
  }

  /** Of a file that the trace lacks, it has the lines that events name. @param {string} file */
  list(file) {
    this.file = file;
    this.rows.clear();
    const whole = this.history.listings.get(file);
    const lines = whole === undefined
      ? new Map(this.own.filter(source => source.file === file).map(({line, text}) => [line ?? 0, highlighted(text ?? '')[0]]))
      : new Map(highlighted(whole.replace(/^\uFEFF|\r/g, '').trimEnd()).map((parts, i) => [i + 1, parts]));
    for (const [line, parts] of [...lines].sort(([a], [b]) => a - b)) {
      const hasEvents = this.sites.has(`${file}:${line}`);
      const number = element(hasEvents ? 'button' : 'span', 'line-number', String(line));
      const row = element('div', '', number, element('code', '', ...parts), element('span', 'marks'));
      if (hasEvents) {
        row.dataset.line = String(line);
        number.title = `Go to the next step at line ${line}`;
      }
      this.rows.set(line, row);
    }
    this.lines = [...this.rows.keys()].filter(line => this.sites.has(`${file}:${line}`));
    byId('listing').replaceChildren(...this.rows.values());
    byId('source-file').textContent = file + (whole === undefined ? ', only the lines that the trace names' : '');
  }

  /** Marks a state, and returns the marks by line. @param {State} state @param {?string} followed */
  show(state, followed) {
    const {history, now} = state;
    const actor = history.slots.get(now.g);
    const here = this.sourceAt(state.index) ?? (actor === undefined ? undefined : this.whereIs(actor, state.end));
    if (here && here.file !== this.file) this.list(here.file ?? '');
    const marks = this.marks(state, [now.g, followed?.[0] === 'G' ? Number(followed.slice(1)) : NONE]);
    /** @param {TraceEvent|undefined} source */
    const markOf = source => source?.file === this.file ? Listing.markAt(marks, source.line ?? 0) : undefined;
    Object.assign(markOf(here) ?? {}, {isNow: true});
    for (const [g, writes, site] of now.kind === 'race' ? [[now.peer, now.peer_writes, now.peer_site], [now.g, now.writes, now.site]] : []) {
      markOf(history.sources.get(site))?.notes.push(`G${g} ${writes ? 'writes' : 'reads'}`);
    }
    if (now.kind === 'exit' && actor !== undefined) markOf(here)?.notes.push(`G${now.g} ${now.cause === 'panic' ? 'panics' : 'dies'}`);
    /** @type {Map<LineMark|undefined, Set<string>>} */
    const heldAt = new Map();
    for (const index of history.landmarks.force.filter(i => i < state.end)) {
      const {held} = history.trace.event(index), slot = history.slots.get(held);
      const mark = markOf(slot === undefined ? undefined : this.whereIs(slot, index));
      heldAt.set(mark, (heldAt.get(mark) ?? new Set()).add(`G${held}`));
    }
    heldAt.forEach((names, mark) => mark?.notes.push(`${[...names].join(', ')} held back`));
    this.draw(marks);
    return marks;
  }

  /** @param {Map<number, LineMark>} marks @param {number} line */
  static markAt(marks, line) {
    const mark = marks.get(line) ?? {gs: [], total: 0, notes: [], isNow: false};
    marks.set(line, mark);
    return mark;
  }

  /** The `sought` goroutines are never left to the count. @param {State} state @param {number[]} sought */
  marks(state, sought) {
    /** @type {Map<number, LineMark>} */
    const marks = new Map();
    if (state.index >= this.history.detailEnd) return marks;
    this.history.goroutines.forEach((g, slot) => {
      const place = this.history.places[state.placeAfter(state.lastOfG[slot])];
      const source = place.type && this.whereIs(slot, state.end);
      if (!source || source.file !== this.file) return;
      const mark = Listing.markAt(marks, source.line ?? 0), entry = {id: g.id, hue: g.hue, waits: place.type === 'wait'};
      if (mark.total++ < MARKS_SHOWN) mark.gs.push(entry);
      else if (sought.includes(g.id)) mark.gs[sought.indexOf(g.id)] = entry;
    });
    return marks;
  }

  /** @param {number} slot @param {number} end */
  whereIs(slot, end) {
    const {sited} = this.history.goroutines[slot];
    return this.sourceAt(sited[search(sited.length, i => sited[i] >= end) - 1]);
  }

  /** @param {number} index */
  sourceAt(index) {
    const source = this.history.sources.get(this.history.siteOf[index]);
    return source?.text === undefined ? undefined : source;
  }

  /** @param {Map<number, LineMark>} marks */
  draw(marks) {
    for (const row of this.marked.splice(0)) {
      row.className = '';
      row.lastElementChild?.replaceChildren();
    }
    for (const [line, {gs, total, notes, isNow}] of marks) {
      const row = this.rows.get(line);
      if (!row) continue;
      this.marked.push(row);
      row.classList.toggle('now', isNow);
      row.lastElementChild?.append(
        ...notes.map(text => element('span', 'remark', text)),
        ...gs.map(({id, waits}) => {
          const made = chipOfId(this.history, id);
          made.classList.toggle('waits', waits);
          return made;
        }),
        total > gs.length ? note(`+${counted(total - gs.length)}`) : '');
    }
    this.reveal(this.marked.find(row => row.className) ?? this.marked.find(row => row.querySelector('.remark')) ?? this.marked[0]);
  }

  /** Scrolls the listing, and never the page. @param {HTMLElement} [row] */
  reveal(row) {
    const frame = byId('listing'), top = (row?.offsetTop ?? 0) - frame.scrollTop;
    if (row && (top < 0 || top + row.offsetHeight > frame.clientHeight)) frame.scrollTop = row.offsetTop - frame.clientHeight / 2;
  }
}
