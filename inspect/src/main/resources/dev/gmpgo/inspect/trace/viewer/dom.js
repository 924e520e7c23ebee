// Makes the page's elements. Children that are strings become text, never markup.

const byId = id => document.getElementById(id);
const counted = new Intl.NumberFormat('en').format;
const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Likewise in SVG. */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const note = (...children) => element('span', 'note', ...children);

function duration(nanos) {
  const rounded = +nanos.toPrecision(4);
  const unit = Math.min(3, Math.floor(Math.log10(Math.max(rounded, 1)) / 3));
  return +(rounded / 1000 ** unit).toPrecision(4) + ['ns', 'µs', 'ms', 's'][unit];
}

/** A click on it follows that goroutine or thread. */
function chip(name) {
  const made = element('button', `chip ${name[0].toLowerCase()}`, name);
  made.dataset.name = name;
  return made;
}

const chipOfId = (history, id) => goroutineChip(history.goroutines[history.slots.get(id)]);

function goroutineChip(g) {
  const made = chip(`G${g.id}`);
  made.style.setProperty('--hue', g.hue);
  made.title = g.function;
  return made;
}
