// Decodes the page's data, which PageWriter.java describes.

const NONE = -1;

/** The M that is the system monitor. */
const SYSMON = 1;

/** The first index in [0, length) at which `isPast` holds, or length. */
function search(length, isPast) {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** As much as can be had: the data may have been cut short. */
async function inflate(base64) {
  const text = atob(base64.slice(0, base64.length - (base64.length % 4)));
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const stream = new DecompressionStream('deflate');
  const writer = stream.writable.getWriter();
  writer.write(packed).then(() => setTimeout(() => writer.close().catch(() => {})), () => {});
  const chunks = [];
  try {
    const reader = stream.readable.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) chunks.push(part.value);
  } catch {
    // The end is missing.
  }
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/** The events, by index. They stay encoded until they are asked for. */
class Trace {
  constructor(bytes) {
    this.bytes = bytes;
    this.strings = [];
    this.shapes = [];
    this.offsets = [];
    this.times = [];
    this.at = 0;
  }

  /** Reads every event once, in order. */
  scan(visit) {
    const decoder = new TextDecoder();
    let t = 0;
    while (this.at < this.bytes.length) {
      const offset = this.at;
      if (this.varint() === 0) {
        const length = this.varint();
        this.strings.push(decoder.decode(this.bytes.subarray(this.at, (this.at += length))));
        continue;
      }
      this.kinds ??= this.strings[0].split('\n').map(row => {
        const [name, ...fields] = row.split(' ');
        return {name, fields: fields.map(field => field.split(':'))};
      });
      this.at = offset;
      const event = this.read();
      if (this.at > this.bytes.length) break;
      this.offsets.push(offset);
      this.times.push((t += event.delay));
      visit(event, this.offsets.length - 1);
      this.ending = event.kind;
    }
    [, this.program, this.model, this.seed] = this.strings;
  }

  get length() {
    return this.offsets.length;
  }

  event(index) {
    this.at = this.offsets[index];
    return this.read();
  }

  sentence(index) {
    const {shape, numbers} = this.event(index);
    return shape.reduce((text, part, i) => text + numbers[i - 1] + part);
  }

  read() {
    const kind = this.kinds[this.varint() - 1];
    const event = {kind: kind.name, delay: this.varint(), g: NONE, m: NONE, p: NONE};
    for (const [name, type] of kind.fields) {
      const value = this.varint() - 1;
      if (value !== NONE) event[name] = type === 'String' ? this.strings[value] : value;
    }
    const shape = this.varint() - 1;
    if (shape !== NONE) {
      event.shape = this.shapes[shape] ??= this.strings[shape].split('\0');
      event.numbers = [];
      while (event.numbers.length < event.shape.length - 1) event.numbers.push(this.varint());
    }
    return event;
  }

  varint() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }
}

