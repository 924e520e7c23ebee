package dev.gmpgo.vm.machine;

import dev.gmpgo.runtime.sched.GLocal;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.CodeAddresses;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Exposed;
import dev.gmpgo.vm.memory.Memory;
import dev.gmpgo.vm.memory.Numbering;
import org.jspecify.annotations.Nullable;

/** The numbers that one machine shows for code and for pointers, in {@code %p} and as a uintptr. */
public final class Addresses {
  public final CodeAddresses code = new CodeAddresses();

  private final Numbering numbers = new Numbering();
  private final GLocal<Exposed> exposed = new GLocal<>();
  private volatile @Nullable Memory memory;

  /** What package unsafe keeps for the machine. */
  public static Memory memory(Machine machine) {
    Addresses addresses = machine.addresses();
    Memory known = addresses.memory;
    return known != null ? known : addresses.makeMemory(machine);
  }

  /** For what has a variable: a struct, a Java array, a cell or a map. */
  public long of(Object owner) {
    return numbers.ofObject(owner);
  }

  /** An {@code unsafe.Pointer} as a uintptr. Its target lives until the goroutine has used that. */
  public static long number(@Nullable Object pointer, Context context) {
    if (pointer instanceof Closure closure) {
      return context.machine.addresses().code.of(closure.function.addressed(), 0);
    }
    return context.machine.addresses().numbers.of(Address.from(pointer), exposed(context));
  }

  /** A uintptr as an {@code unsafe.Pointer}. */
  public static @Nullable Address at(long number, Context context) {
    return context.machine.addresses().numbers.at(number, exposed(context));
  }

  /**
   * Lets go of the pointers that a goroutine has turned into numbers, unless it may yet use them.
   */
  public void release(Goroutine g) {
    Exposed held = exposed.get(g);
    boolean mayUseThem = g.status() == GStatus.SYSCALL || g.status() == GStatus.RUNNABLE;
    if (held != null && !mayUseThem) {
      held.clear();
    }
    numbers.release();
  }

  private static Exposed exposed(Context context) {
    GLocal<Exposed> key = context.machine.addresses().exposed;
    Exposed known = key.get(context.g);
    if (known == null) {
      known = new Exposed();
      key.set(context.g, known);
    }
    return known;
  }

  private synchronized Memory makeMemory(Machine machine) {
    Memory known = memory;
    if (known == null) {
      known = new Memory(machine.image().types, numbers);
      memory = known;
    }
    return known;
  }
}
