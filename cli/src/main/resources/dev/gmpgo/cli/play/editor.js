// The editor, with errors under their lines and a run's goroutines at theirs.

/** Its children are text, never markup. @param {string} tag @param {string} className @param {(Node|string)[]} children */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export class Editor {
  /** @type {(() => void)[]} What takes each mark away. */ marks = [];
  /** @type {CodeMirror.LineWidget[]} */ problems = [];
  /** @type {number[]} The lines that have steps. */ lines = [];
  /** @type {CodeMirror.LineHandle[]} */ linked = [];

  /**
   * @param {HTMLElement} frame
   * @param {{edited: () => void, left: () => void, choseLine: (line: number) => void}} listener
   */
  constructor(frame, listener) {
    this.mirror = CodeMirror(frame, {
      mode: 'go', theme: 'gmpgo', lineNumbers: true, lineWrapping: true, indentWithTabs: true, tabSize: 2, indentUnit: 2,
      screenReaderLabel: 'The program. Escape leaves the editor.',
      extraKeys: {'Esc': listener.left, 'Alt-Enter': mirror => listener.choseLine(mirror.getCursor().line + 1)},
    });
    this.mirror.on('change', listener.edited);
    // Whoever only tabs through the page must not indent the program on the way.
    let isInUse = false;
    this.mirror.on('blur', () => (isInUse = false));
    frame.addEventListener('pointerdown', () => (isInUse = true));
    this.mirror.on('keydown', (_, event) => {
      if (event.key === 'Tab') Object.assign(event, {codemirrorIgnore: !isInUse});
      else if (event.key !== 'Shift') isInUse = true;
    });
    this.mirror.on('gutterClick', (_, index) => listener.choseLine(index + 1));
  }

  get text() {
    return this.mirror.getValue();
  }

  /** It can be undone. */
  set text(text) {
    this.mirror.setValue(text);
  }

  /** Starts afresh, so that no undo brings in another program. @param {string} text */
  open(text) {
    this.showProblems([]);
    this.show({marks: new Map(), lines: []});
    this.mirror.swapDoc(new CodeMirror.Doc(text, 'go'));
  }

  focus() {
    this.mirror.focus();
  }

  /** @param {number} line */
  goTo(line) {
    this.mirror.setCursor(line - 1);
    this.mirror.focus();
  }

  /** @param {{line: number, text: string}[]} problems */
  showProblems(problems) {
    this.problems.forEach(widget => widget.clear());
    this.problems = problems.filter(({line}) => line > 0).map(({line, text}) =>
      this.mirror.addLineWidget(Math.min(line, this.mirror.lineCount()) - 1, element('div', 'problem', text)));
    if (problems[0]?.line) this.reveal(problems[0].line);
  }

  /** @param {Shown} shown */
  show({marks, lines}) {
    const {mirror} = this;
    mirror.operation(() => {
      if (lines !== this.lines) {
        this.linked.forEach(handle => mirror.removeLineClass(handle, 'wrap', 'has-steps'));
        this.linked = (this.lines = lines).map(line => mirror.addLineClass(line - 1, 'wrap', 'has-steps'));
      }
      this.marks.splice(0).forEach(clear => clear());
      for (const [line, mark] of marks) {
        const bookmark = mirror.setBookmark({line: line - 1, ch: Infinity}, {widget: Editor.badge(mark), insertLeft: true});
        this.marks.push(() => bookmark.clear());
        if (!mark.isNow) continue;
        const handle = mirror.addLineClass(line - 1, 'background', 'now');
        this.marks.push(() => mirror.removeLineClass(handle, 'background', 'now'));
      }
    });
    const [line] = [...marks].find(([, mark]) => mark.isNow || mark.notes.length) ?? [];
    if (line) this.reveal(line);
  }

  /** Scrolls the editor, and never the page. @param {number} line */
  reveal(line) {
    const {top, clientHeight} = this.mirror.getScrollInfo(), y = this.mirror.heightAtLine(line - 1, 'local');
    if (y < top || y > top + clientHeight - 3 * this.mirror.defaultTextHeight()) this.mirror.scrollTo(null, y - clientHeight / 2);
  }

  /** @param {LineMark} mark */
  static badge({gs, total, notes}) {
    return element('span', 'marks',
      ...notes.map(text => element('span', 'remark', text)),
      ...gs.map(({id, hue, waits}) => {
        const chip = element('span', waits ? 'g waits' : 'g', `G${id}`);
        chip.style.setProperty('--hue', String(hue));
        return chip;
      }),
      total > gs.length ? element('span', 'note', `+${total - gs.length}`) : '');
  }
}
