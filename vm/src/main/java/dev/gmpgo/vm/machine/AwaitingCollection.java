package dev.gmpgo.vm.machine;

import dev.gmpgo.vm.link.Closure;
import java.util.List;

/** A service of a machine that has calls to make once their objects have become garbage. */
public interface AwaitingCollection {
  /** The finalizers and cleanups that are not yet due, each bound to its argument. */
  List<Closure> calls();
}
