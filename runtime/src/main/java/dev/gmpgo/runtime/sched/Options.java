package dev.gmpgo.runtime.sched;

import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.SyncEvents;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** How a {@link GoRuntime} is to run. Read once, when the runtime is made. */
public final class Options {
  /** The design of the scheduler. */
  public enum Model {
    /** Go's: a run queue for each P, and stealing. */
    GMP,
    /** The design before Go 1.1: one queue behind one lock. */
    GM
  }

  int procs;
  Model model = Model.GMP;
  boolean simulated;
  long seed;
  String godebug = "";
  @Nullable IntToLongFunction threadStackBytes;
  @Nullable Events<G> events;
  @Nullable SyncEvents<G> syncEvents;
  @Nullable Picker picker;

  /** Sets GOMAXPROCS at the start. Less than 1, the default, means the number of CPUs. */
  public Options procs(int procs) {
    this.procs = procs;
    return this;
  }

  public Options model(Model model) {
    this.model = model;
    return this;
  }

  /** Runs on the simulated host, where {@code seed} fixes everything. Bodies must count polls. */
  public Options seed(long seed) {
    this.simulated = true;
    this.seed = seed;
    return this;
  }

  /** Passes the value of GODEBUG, for its {@code schedtrace} and {@code scheddetail}. */
  public Options godebug(String godebug) {
    this.godebug = godebug;
    return this;
  }

  /**
   * Sets the Java stack size of each M, by its id. The simulated host runs them all on the stack of
   * M0. By default it is left to the JVM.
   */
  public Options threadStackBytes(IntToLongFunction bytesById) {
    this.threadStackBytes = bytesById;
    return this;
  }

  /** Adds a listener, unless it is null. */
  public Options events(@Nullable Events<G> listener) {
    if (listener != null) {
      events = events == null ? listener : events.andThen(listener);
    }
    return this;
  }

  /** Adds a listener, unless it is null. */
  public Options syncEvents(@Nullable SyncEvents<G> listener) {
    if (listener != null) {
      syncEvents = syncEvents == null ? listener : syncEvents.andThen(listener);
    }
    return this;
  }

  /** Lets {@code picker} choose every G that runs, one at a time, on the simulated host. */
  public Options picker(Picker picker) {
    this.simulated = true;
    this.picker = picker;
    return this;
  }

  public Model model() {
    return model;
  }

  /** Null on the real host. */
  public @Nullable Long seed() {
    return simulated ? seed : null;
  }

  public boolean isSimulated() {
    return simulated;
  }
}
