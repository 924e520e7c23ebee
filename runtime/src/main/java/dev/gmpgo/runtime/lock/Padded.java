package dev.gmpgo.runtime.lock;

/**
 * A cache line of nothing, which keeps a subclass's fields off the line of the object before it.
 * The collector packs the Ms, Ps and queues of different threads side by side.
 */
public abstract class Padded {
  // Fills the gap after the header, where the JVM would otherwise put a subclass's field.
  int pad0;
  long pad1;
  long pad2;
  long pad3;
  long pad4;
  long pad5;
  long pad6;
  long pad7;

  protected Padded() {}
}
