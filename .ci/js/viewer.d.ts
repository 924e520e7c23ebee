// What the typed scripts use of the viewer's untyped ones, with which they share one scope.

/** The fields of docs/traces.md. A truth is 0 or 1. */
interface TraceEvent {
  kind: string;
  g: number;
  on?: string;
  cause?: string;
  name?: string;
  value?: string;
  file?: string;
  text?: string;
  line?: number;
  site?: number;
  count?: number;
  capacity?: number;
  shared?: number;
  writes?: number;
  held?: number;
  peer?: number;
  peer_site?: number;
  peer_writes?: number;
}

interface Place {
  type?: string;
  reason?: string;
  site?: number;
  on?: string;
  sends?: string;
}

/** What stands at a line of the source. The viewer passes these to the playground. */
interface LineMark {
  gs: {id: number; hue: number; waits: boolean}[];
  total: number;
  notes: string[];
  isNow: boolean;
}

/** What the viewer tells the playground at each step: the marks by line, and the lines that have steps. */
interface Shown {
  marks: Map<number, LineMark>;
  lines: number[];
}

declare class Chronicle {
  trace: {times: number[]; event(index: number): TraceEvent};
  series: Record<string, number[]>;
  steps: number[];
  detailEnd: number;
  sources: Map<number | undefined, TraceEvent>;
  listings: Map<string, string>;
  things: Things;
  places: Place[];
  goroutines: {id: number; hue: number; sited: number[]}[];
  slots: Map<number | undefined, number>;
  siteOf: number[];
  landmarks: Record<string, number[]>;
  stepAt(index: number): number;
}

declare class State {
  history: Chronicle;
  now: TraceEvent;
  index: number;
  end: number;
  counts: Int32Array;
  lastOfG: Int32Array;
  placeAfter(index: number): number;
  occupants(places: Iterable<number>, limit: number): {front: number[]}[];
}

declare const NONE: number;
declare const CHARTS: Record<string, string>;
declare function search(length: number, isPast: (index: number) => boolean): number;
declare function counted(count: number): string;
declare function byId(id: string): HTMLElement;
declare function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement;
declare function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement;
declare function duration(nanos: number): string;
declare function note(...children: (Node | string)[]): HTMLElement;
declare function chipOfId(history: Chronicle, id: number): HTMLElement;
