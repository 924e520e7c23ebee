package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sync.ParkingLot;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.machine.AwaitingCollection;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells leaks from the goroutines that libraries leave behind by design. */
final class Leftovers {
  private static final Set<WaitReason> WAITS_FOR_WORK =
      Set.of(WaitReason.CHAN_RECEIVE, WaitReason.SELECT, WaitReason.COND_WAIT);

  private final Machine machine;
  private final Sources sources;
  private final boolean isTest;
  private @Nullable Reachability fromGlobals;
  private @Nullable Reachability fromFinalizers;

  Leftovers(Machine machine, Sources sources, boolean isTest) {
    this.isTest = isTest;
    this.machine = machine;
    this.sources = sources;
  }

  List<Goroutine> leaksAmong(List<Goroutine> blocked) {
    Map<G, Object> awaited = ParkingLot.of(machine.runtime()).waiters();
    List<Goroutine> leaks = new ArrayList<>();
    for (Goroutine g : blocked) {
      Frame own = g.top;
      while (own != null && !Place.isOwn(own.function, sources)) {
        own = own.caller;
      }
      boolean isUsers = own != null || (g.creator != null && Place.isOwn(g.creator, sources));
      if (isUsers
          && !isListening(g)
          && !(own != null && (isFixture(g, own) || isIdleWorker(g, own, awaited.get(g))))
          && !awaitsFinalizer(g, awaited.get(g))) {
        leaks.add(g);
      }
    }
    return leaks;
  }

  /**
   * Whether a program in which all are blocked is a server, and so waits for a client from outside.
   * A main that only accepts may as well be waiting for one of its own goroutines, if any is stuck.
   */
  boolean awaitsClients(List<Goroutine> all) {
    for (Goroutine main : all) {
      if (main.id() == 1 && main.waitReason() == WaitReason.SELECT_NO_CASES) {
        return all.stream().anyMatch(this::accepts);
      } else if (main.id() == 1 && accepts(main)) {
        return isListening(main) || leaksAmong(all).stream().allMatch(this::accepts);
      }
    }
    return false;
  }

  private boolean accepts(Goroutine g) {
    for (Frame at = g.top; at != null && !Place.isOwn(at.function, sources); at = at.caller) {
      String name = at.function.name();
      if (name.startsWith("net.(*")
          && (name.contains("Listener).Accept") || name.startsWith("net.(*UDPConn).Read"))) {
        return true;
      }
    }
    return false;
  }

  /** A server is meant to wait for its next client. */
  private boolean isListening(Goroutine g) {
    for (Frame at = g.top; at != null && !Place.isOwn(at.function, sources); at = at.caller) {
      String name = at.function.name();
      if (name.equals("net/http.(*Server).Serve") || name.equals("net/http.(*Server).ServeTLS")) {
        return true;
      }
    }
    return false;
  }

  /**
   * It was started for all the tests, by an init function or TestMain, and its loop waits for the
   * next of them. Only those run on the main goroutine.
   */
  private boolean isFixture(Goroutine g, Frame own) {
    Strand parent = Strand.of(g).parent;
    return isTest
        && parent != null
        && !parent.isClock()
        && parent.goroutine().id() == 1
        && !Strand.of(g).isTests()
        && (accepts(g) || WAITS_FOR_WORK.contains(g.waitReason()))
        && isInLoop(own);
  }

  /** A package's own pool: its loop waits for work, which any later call can still hand it. */
  private boolean isIdleWorker(Goroutine g, Frame own, @Nullable Object awaited) {
    if (!WAITS_FOR_WORK.contains(g.waitReason())
        || own.function.name().startsWith("main.")
        || Place.isInTestFile(own.function)
        || !isInLoop(own)) {
      return false;
    }
    Reachability reach = fromGlobals;
    if (reach == null) {
      reach = new Reachability();
      reach.addRoot(machine.globals());
      fromGlobals = reach;
    }
    return canWake(reach, g, awaited);
  }

  /** It is stopped once its owner has become garbage, which a run seldom lasts to see. */
  private boolean awaitsFinalizer(Goroutine g, @Nullable Object awaited) {
    Reachability reach = fromFinalizers;
    if (reach == null) {
      reach = new Reachability();
      for (Object service : machine.services().values()) {
        if (service instanceof AwaitingCollection collector) {
          reach.addRoot(collector.calls());
        }
      }
      fromFinalizers = reach;
    }
    return canWake(reach, g, awaited);
  }

  private static boolean canWake(Reachability reach, Goroutine g, @Nullable Object awaited) {
    Strand strand = Strand.of(g);
    if (strand.vigil != null && strand.vigil.channels().stream().anyMatch(reach::includes)) {
      return true;
    }
    return awaited != null
        ? reach.includes(awaited)
        : g.waitReason() != WaitReason.IO_WAIT
            && strand.channels.stream().anyMatch(reach::includes);
  }

  private static boolean isInLoop(Frame frame) {
    int[] code = frame.function.code.instructions;
    for (int pc = 0; pc < code.length; pc += Op.describe(code[pc]).length()) {
      boolean jumps = Op.describe(code[pc]).immediates() == Instruction.Immediates.TARGET;
      if (jumps && pc >= frame.pc && code[pc + 1] < frame.pc) {
        return true;
      }
    }
    return false;
  }
}
