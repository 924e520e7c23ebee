package dev.gmpgo.vm;

import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Config.Resource;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a machine from changing anything outside itself, while it may still read. A native asks
 * before each such change. The machine is then ended rather than given an error, since a program
 * that went on would take a path that it never takes outside.
 */
public final class Quarantine {
  private volatile @Nullable BiConsumer<Goroutine, String> witness;
  private volatile boolean hasWorld;

  private Quarantine() {}

  /**
   * Before the machine starts. {@code witness} hears who was about to do what, and then it ends.
   */
  public static void impose(Machine machine, BiConsumer<Goroutine, String> witness) {
    of(machine).witness = witness;
  }

  /**
   * After {@link #impose}, for a simulated machine: gives it files and sockets of its own, in
   * memory, which it may change. One that may not use the real ones gets none, since they show
   * through.
   */
  public static void giveWorld(Machine machine) {
    Config config = machine.config();
    of(machine).hasWorld = config.reaches(Resource.FILES) && config.reaches(Resource.NETWORK);
  }

  /**
   * Before the start of a simulated machine that reaches nothing: gives it files of its own, in
   * memory. None of the host's show through, and it has no sockets.
   */
  public static void giveEmptyWorld(Machine machine) {
    of(machine).hasWorld = machine.config().reach().isEmpty();
  }

  public static boolean hasWorld(Machine machine) {
    return of(machine).hasWorld;
  }

  /**
   * Whether the running goroutine must not go ahead; if so, its machine has now ended.
   *
   * @param deed words that follow "would", such as "remove a file"
   */
  public static boolean forbids(Context context, String deed) {
    BiConsumer<Goroutine, String> witness = of(context.machine).witness;
    if (witness != null) {
      witness.accept(context.g, deed);
      context.machine.exit(0);
    }
    return witness != null;
  }

  private static Quarantine of(Machine machine) {
    return machine.service(Quarantine.class, unused -> new Quarantine());
  }
}
