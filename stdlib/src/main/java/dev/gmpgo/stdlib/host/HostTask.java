package dev.gmpgo.stdlib.host;

import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.Slice;
import org.jspecify.annotations.Nullable;

/** A goroutine that does something for the host. Its values are slices of plain Go values. */
public abstract class HostTask extends Goroutine {
  /** In the order of the constants in host.go. */
  public enum Outcome {
    RETURNED,
    PANICKED,
    MISUSED
  }

  final Closure memberList;
  final String name;
  final Slice values;

  protected HostTask(Closure body, Closure memberList, String name, Slice values) {
    super(body, null, 0);
    this.memberList = memberList;
    this.name = name;
    this.values = values;
  }

  /** Called on the goroutine's M, with its results or else one message. */
  protected abstract void finish(Outcome outcome, @Nullable Slice values);
}
