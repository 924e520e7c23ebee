// Starts the page, and connects its buttons and keys to the player.

function connect(player) {
  const {timeline, state, story} = player;
  const actions = {
    'first': () => player.go(0),
    'back': () => player.go(state.step - 1),
    'play': () => player.togglePlay(),
    'forward': () => player.go(state.step + 1),
    'last': () => player.go(Infinity),
    'zoom-in': () => timeline.zoom(1 / 2),
    'zoom-out': () => timeline.zoom(2),
    'unfollow': () => player.choose(null),
    'guide-button': () => player.showGuide(byId('guide').hidden),
  };
  const keys = {
    'Home': actions.first, 'ArrowLeft': actions.back, ' ': actions.play, 'ArrowRight': actions.forward, 'End': actions.last,
    '+': actions['zoom-in'], '=': actions['zoom-in'], '-': actions['zoom-out'],
    'n': () => player.jump(false), 'N': () => player.jump(true), 'Escape': actions.unfollow, '?': actions['guide-button'],
  };
  for (const id in actions) byId(id).onclick = actions[id];
  byId('slider').oninput = byId('step').onchange = event => player.go(event.target.value - 1);
  byId('lanes').onchange = event => {
    timeline.lanesBy = event.target.value;
    player.redraw();
    player.bookmark();
  };
  byId('axis').onchange = event => {
    timeline.axis.measureIn(event.target.value);
    timeline.draw();
  };
  byId('follow').oninput = event => event.target.setCustomValidity('');
  byId('follow').onchange = ({target}) => {
    const name = target.value.trim().toUpperCase();
    player.choose(name);
    if (name && !story.followed) {
      target.setCustomValidity(`This trace has no goroutine or thread named ${name}.`);
      target.reportValidity();
    } else {
      target.value = '';
      target.blur();
    }
  };
  const toLine = (line, backward) => player.jumpAmong(player.listing.eventsAt(line), backward);
  addEventListener('traceline', event => toLine(event.detail, false));
  document.onclick = event => {
    const {name, step, line} = event.target.closest('[data-name], [data-step], [data-line]')?.dataset ?? {};
    if (name) player.choose(name === story.followed ? null : name);
    else if (step) player.go(+step);
    else if (line && getSelection().isCollapsed) toLine(+line, event.shiftKey);
    else if (event.target.id === 'more-waits') player.toggleWaits();
  };
  document.onkeydown = event => {
    const isTheControls = event.target.matches?.(`input:not([type=range]), select${event.key === ' ' ? ', button' : ''}`);
    if (keys[event.key] && !isTheControls && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      keys[event.key]();
    }
  };
  const open = () => player.open(new URLSearchParams(location.hash.slice(1)));
  addEventListener('resize', () => player.redraw());
  addEventListener('hashchange', open);
  open();
}

async function start(data) {
  const base64 = data.replace(/<.*|\s/g, '');
  const history = new Chronicle(new Trace(await inflate(base64)));
  if (history.steps.length) connect(new Player(history));
  else byId('sentence').textContent = 'This trace has no events.';
  dispatchEvent(new Event('traceready'));
}

// The playground loads a page ahead of its next run, and then sends it that run's data.
if (new URLSearchParams(location.hash.slice(1)).has('spare')) addEventListener('tracedata', event => start(event.detail));
else addEventListener('DOMContentLoaded', () => start(byId('data').textContent));
