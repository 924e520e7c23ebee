package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.Quarantine;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import java.util.function.Function;

/**
 * What answers one machine's system calls, in the terms of linux/amd64. The files that it opens are
 * {@link Descriptor}s of its own kind, through which a program's data then passes.
 */
interface Kernel {
  Function<Machine, Kernel> CHOICE =
      new Function<>() {
        @Override
        public Kernel apply(Machine machine) {
          return Quarantine.hasWorld(machine) ? new WorldKernel(machine) : HostKernel.of(machine);
        }
      };

  static Kernel of(Context context) {
    return context.machine.service(Kernel.class, CHOICE);
  }

  long make(SystemCall call, Arguments arguments) throws Refusal;
}
