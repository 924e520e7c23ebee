package dev.gmpgo.vm.machine;

/** Whose stacks a dying program prints. The levels ascend. */
public enum TracebackLevel {
  NONE,
  SINGLE,
  ALL;

  /** As in Go, a name that is neither known nor a positive number gives no stacks. */
  public static TracebackLevel named(String name) {
    return switch (name) {
      case "", "single" -> SINGLE;
      case "all", "system", "crash" -> ALL;
      default -> name.matches("0*[1-9][0-9]*") ? ALL : NONE;
    };
  }

  /** What {@code debug.SetTraceback} has last asked of a machine. */
  private static final class Wish {
    volatile TracebackLevel level = NONE;
  }

  public void askOf(Machine machine) {
    wish(machine).level = this;
  }

  /** The program can ask for more than GOTRACEBACK does, but not for less. */
  static TracebackLevel of(Machine machine) {
    TracebackLevel least = named(machine.config().env().getOrDefault("GOTRACEBACK", ""));
    TracebackLevel wished = wish(machine).level;
    return wished.compareTo(least) > 0 ? wished : least;
  }

  private static Wish wish(Machine machine) {
    return machine.service(Wish.class, unused -> new Wish());
  }
}
