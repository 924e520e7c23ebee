package dev.gmpgo.vm.machine;

import dev.gmpgo.vm.value.Str;

/** What a goroutine's unrecovered panic or fatal error leads to. In Go, the end of the machine. */
public interface Deaths {
  /** Called on the goroutine's M, while it still has its frames. It never runs again. */
  void died(Goroutine g, Ending.Kind kind, Str message);
}
