// Starts the page, and connects its buttons and keys to the player.

const DARK = matchMedia('(prefers-color-scheme: dark)');

function connect(player) {
  const {timeline, story} = player;
  const actions = {
    'first': () => player.go(0),
    'back': () => player.advance(-1),
    'play': () => player.togglePlay(),
    'forward': () => player.advance(1),
    'last': () => player.go(Infinity),
    'zoom-in': () => timeline.zoom(1 / 2),
    'zoom-out': () => timeline.zoom(2),
    'unfollow': () => player.choose(null),
    'guide-button': () => player.showGuide(byId('guide').hidden),
  };
  const keys = {
    'Home': actions.first, 'ArrowLeft': actions.back, ' ': actions.play, 'ArrowRight': actions.forward, 'End': actions.last,
    '+': actions['zoom-in'], '=': actions['zoom-in'], '-': actions['zoom-out'],
    'n': () => player.jump(false), 'N': () => player.jump(true), '?': actions['guide-button'],
    'Escape': () => (story.followed ? actions.unfollow() : dispatchEvent(new Event('traceleave'))),
  };
  for (const id in actions) byId(id).onclick = actions[id];
  byId('slider').oninput = byId('step').onchange = event => player.go(event.target.value - 1);
  byId('stride').onchange = event => {
    player.stepThrough(event.target.value);
    player.redraw();
    player.bookmark();
  };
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
  document.onclick = event => {
    const {name, step, line} = event.target.closest('[data-name], [data-step], [data-line]')?.dataset ?? {};
    if (name) player.choose(name === story.followed ? null : name);
    else if (step) player.go(+step);
    else if (line && getSelection().isCollapsed) player.jumpToLine(+line, event.shiftKey);
    else if (event.target.id === 'more-waits') player.toggleWaits();
  };
  document.onkeydown = event => {
    const isTheControls = event.key !== 'Escape' && event.target.matches?.(`input:not([type=range]), select${event.key === ' ' ? ', button' : ''}`);
    if (keys[event.key] && !isTheControls && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      keys[event.key]();
    }
  };
  onresize = DARK.onchange = () => {
    byId('things').style.removeProperty('--tallest');
    player.redraw();
  };
}

let player = null;

/** Resolves to the trace, indexed. */
async function read(data) {
  return new Chronicle(new Trace(await inflate(data.replace(/<.*|\s/g, ''))));
}

function start(history, address) {
  player = history.steps.length ? new Player(history) : null;
  if (player) {
    connect(player);
    player.open(address);
  } else {
    byId('sentence').textContent = 'This trace has no events.';
  }
  dispatchEvent(new Event('traceready'));
}

/** Shows each run that the playground sends, with the speed, the steps and the guide as they were left. */
function embed() {
  const parts = () => [...document.querySelectorAll('body > :not(script)')];
  const blank = parts().map(part => part.cloneNode(true));
  const kept = new URLSearchParams();
  let latest;
  addEventListener('tracedata', async event => {
    latest = event;
    const history = await read(event.detail), speed = byId('speed').value;
    if (event !== latest) return;
    if (player && !player.history.isReplay) kept.set('steps', byId('stride').value);
    if (player && !player.isWelcoming) kept.set('guide', 'off');
    player?.close();
    parts().forEach((part, i) => part.replaceWith(blank[i].cloneNode(true)));
    byId('speed').value = speed;
    start(history, history.isReplay ? new URLSearchParams('guide=off') : kept);
  });
}

addEventListener('traceline', event => player?.jumpToLine(event.detail, false));
if (location.hash === '#embedded') {
  embed();
} else {
  const address = () => new URLSearchParams(location.hash.slice(1));
  addEventListener('hashchange', () => player?.open(address()));
  addEventListener('DOMContentLoaded', async () => start(await read(byId('data').textContent), address()));
}
