// Ties the page together: the present step, what is followed, and the controls.

const STORY_LINES = 9;
const OUTPUTS_SHOWN = 200;

const byId = id => document.getElementById(id);

class Player {
  step = 0;
  followed = null;
  playing = null;

  constructor(history) {
    this.history = history;
    this.trace = history.trace;
    this.state = new State(history);
    this.timeline = new Timeline(history, byId('plot'), index => this.go(this.stepAt(index)));
    this.describe();
    this.listen();
    this.open(new URLSearchParams(location.hash.slice(1)));
  }

  describe() {
    const {trace, history} = this;
    document.title = `${trace.program} · gmpgo trace`;
    byId('title').textContent = trace.program;
    byId('about').textContent = [
      `${trace.model} scheduler`,
      trace.seed ? `simulated with seed ${trace.seed}` : 'real threads',
      duration(trace.times[trace.length - 1]),
      {exit: '', truncated: 'the rest of the run is past the size limit'}[trace.ending] ?? 'cut short',
    ].filter(Boolean).join(' · ');
    byId('steps').textContent = counted(history.steps.length);
    byId('step').max = byId('slider').max = history.steps.length;
    if (trace.model !== 'G-M-P') {
      this.timeline.lanesBy = byId('lanes').value = 'm';
      byId('lanes').disabled = true;
    }
  }

  /** An address such as run.html#step=40&follow=G3&lanes=m opens there. */
  open(address) {
    if (address.get('lanes') === 'm') this.timeline.lanesBy = byId('lanes').value = 'm';
    this.follow(address.get('follow'));
    this.go(address.get('step') - 1);
  }

  /** The last step at or before an event. */
  stepAt(index) {
    const {steps} = this.history;
    return search(steps.length, i => steps[i] > index) - 1;
  }

  go(step) {
    const {steps} = this.history;
    this.step = Math.min(Math.max(Math.floor(step) || 0, 0), steps.length - 1);
    // A step includes the bookkeeping that follows it.
    this.state.seek(steps[this.step + 1] ?? this.trace.length);
    this.show();
  }

  follow(name) {
    const {history} = this;
    const id = /^[GM]\d+$/.test(name) ? +name.slice(1) : NONE;
    const slot = history.slots.get(id);
    const exists = name?.[0] === 'G' ? slot !== undefined : history.lanes.m[id] !== undefined;
    this.followed = this.timeline.followed = exists ? name : null;
    this.story = !exists ? history.steps
      : name[0] === 'G' ? history.lifeOf(slot) : history.steps.filter(i => history.mOf[i] === id);
    byId('story-title').textContent = !exists ? 'Steps' : `The life of ${name}`;
    byId('story-note').textContent = !exists
      ? 'Click a goroutine to follow its life, or a thread to see why it exists.'
      : this.trace.sentence(this.story[0]);
    this.timeline.draw();
  }

  show() {
    const index = this.history.steps[this.step];
    const now = this.trace.event(index);
    const source = this.history.sources.get(
      now.kind === 'run' ? this.history.lastSite(this.history.slotOf[index], index) : now.site);
    const focused = document.activeElement.dataset;
    byId('step').value = byId('slider').value = this.step + 1;
    byId('time').textContent = duration(this.trace.times[index]);
    byId('sentence').textContent = this.trace.sentence(index);
    byId('place').textContent = source ? `${source.function}, line ${source.line}:` : '';
    byId('source').textContent = source?.text ?? (now.kind === 'output' ? now.text.slice(0, 100) : '');
    byId('picture').replaceChildren(...new Picture(this.state, now, this.followed).sections());
    this.showStory(index);
    this.showOutput(index);
    this.timeline.point(index);
    // The buttons are new, so the keyboard's place among them must be found again.
    if (focused.name) document.querySelector(`[data-name="${focused.name}"]`)?.focus({preventScroll: true});
  }

  showStory(index) {
    const {story} = this;
    const past = search(story.length, i => story[i] > index);
    const first = Math.max(0, Math.min(past - Math.ceil(STORY_LINES / 2), story.length - STORY_LINES));
    byId('story').replaceChildren(...story.slice(first, first + STORY_LINES).map(i => {
      const step = this.stepAt(i) + 1;
      const line = element('button', i === index ? 'now' : i > index ? 'later' : '',
        note(counted(step)), this.trace.sentence(i));
      line.dataset.name = step;
      return element('li', '', line);
    }));
  }

  showOutput(index) {
    const {outputs} = this.history;
    const count = search(outputs.length, i => outputs[i] > index);
    const output = byId('output');
    output.textContent = outputs.slice(Math.max(0, count - OUTPUTS_SHOWN), count)
      .map(i => this.trace.event(i).text).join('');
    output.scrollTop = output.scrollHeight;
  }

  togglePlay() {
    clearInterval(this.playing);
    byId('play').textContent = this.playing ? 'Play' : 'Pause';
    if (this.playing) {
      this.playing = null;
      return;
    }
    const last = this.history.steps.length - 1;
    if (this.step === last) this.go(0);
    let owed = 0;
    this.playing = setInterval(() => {
      owed += byId('speed').value / 20;
      if (owed >= 1) this.go(this.step + owed);
      owed %= 1;
      if (this.step === last) this.togglePlay();
    }, 50);
  }

  choose(name) {
    this.follow(name === this.followed ? null : name);
    this.show();
  }

  listen() {
    const {timeline} = this;
    const actions = {
      first: () => this.go(0),
      back: () => this.go(this.step - 1),
      play: () => this.togglePlay(),
      forward: () => this.go(this.step + 1),
      last: () => this.go(Infinity),
      'zoom-in': () => timeline.zoom(1 / 2),
      'zoom-out': () => timeline.zoom(2),
    };
    const keys = {
      Home: actions.first, ArrowLeft: actions.back, ' ': actions.play, ArrowRight: actions.forward,
      End: actions.last, '+': actions['zoom-in'], '=': actions['zoom-in'], '-': actions['zoom-out'],
      Escape: () => this.choose(null),
    };
    for (const id in actions) byId(id).onclick = actions[id];
    byId('slider').oninput = byId('step').onchange = event => this.go(event.target.value - 1);
    byId('lanes').onchange = byId('axis').onchange = () => {
      timeline.lanesBy = byId('lanes').value;
      if (timeline.byTime !== (byId('axis').value === 'time')) timeline.setAxis(byId('axis').value);
      timeline.draw();
    };
    document.querySelector('main').onclick = event => {
      const name = event.target.closest('[data-name]')?.dataset.name;
      if (name) isNaN(name) ? this.choose(name) : this.go(name - 1);
    };
    document.onkeydown = event => {
      const isTheControls = event.target.matches?.(event.key === ' ' ? 'button, select' : 'input[type=number], select');
      if (keys[event.key] && !isTheControls && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        keys[event.key]();
      }
    };
  }
}

addEventListener('DOMContentLoaded', async () => {
  const base64 = byId('data').textContent.replace(/<.*|\s/g, '');
  const history = new Chronicle(new Trace(await inflate(base64)));
  if (history.steps.length) new Player(history);
  else byId('sentence').textContent = 'This trace has no events.';
  dispatchEvent(new Event('traceready'));
});
