package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.race.AccessFilter;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.InstructionFilter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places in one image's code at which a goroutine may be stopped. Thread-safe. */
final class Points implements InstructionFilter {
  /** The site of an operation that is not worth a decision. */
  static final int NO_SITE = 0;

  /** Their own locks and atomics order nothing that the program can see. */
  private static final List<String> INCIDENTAL = List.of("fmt.", "os.", "syscall.");

  private static final List<String> CLOCK_READERS = List.of("time.Now", "time.Since", "time.Until");

  private static final int LINE_KEY_BITS = 24;

  private enum Role {
    PROGRAM,
    LIBRARY,
    INCIDENTAL,
    CLOCK_READER,
    /** Package testing, whose own goroutines only start and end the tests. */
    HARNESS
  }

  /** Whether the program, as against the library, calls a TryLock or a TryRLock. */
  final boolean programTriesLocks;

  private final InstructionFilter accesses = new AccessFilter();
  private final Sources sources;

  /** By function id. Threads that race to fill it store the same values. */
  private volatile @Nullable Role[] roles = new Role[0];

  Points(Target target) {
    sources = target.sources();
    programTriesLocks = target.triesLocks();
  }

  /** Every call is watched, since only a linked callee can say whether it synchronises. */
  @Override
  public boolean includes(Function function, int pc) {
    int op = function.code.instructions[pc];
    Effects effects = Op.describe(op).effects();
    return op == Op.CALL
        || effects.has(Effect.OFFERS)
        || effects.has(Effect.SELECTS)
        || accesses.includes(function, pc);
  }

  /** Names the program's instruction that has led to the synchronising operation on top. */
  int site(Frame top) {
    for (Frame frame = top; frame != null; frame = frame.caller) {
      Role role = role(frame.function);
      if (role == Role.PROGRAM) {
        return name(frame);
      } else if (role == Role.INCIDENTAL || (role == Role.HARNESS && !hasProgram(frame))) {
        return NO_SITE;
      }
    }
    return name(top);
  }

  /** Whether this call is the program's own reading of the clock. */
  boolean readsClock(Function caller, Function callee) {
    return role(caller) == Role.PROGRAM && role(callee) == Role.CLOCK_READER;
  }

  /** Names a line in a few bits, for a token to list the lines that race. */
  static int lineKey(Function function, int line) {
    return (int) (Strand.mix(function.name().hashCode(), line) >>> (Long.SIZE - LINE_KEY_BITS));
  }

  private static int name(Frame frame) {
    return (frame.function.name().hashCode() * 8191 + frame.pc) << 1 | 1;
  }

  private boolean hasProgram(Frame top) {
    Frame frame = top;
    while (frame != null && role(frame.function) != Role.PROGRAM) {
      frame = frame.caller;
    }
    return frame != null;
  }

  private Role role(Function function) {
    @Nullable Role[] known = roles;
    if (function.id >= known.length) {
      known = Arrays.copyOf(known, 2 * function.id + 1);
      roles = known;
    }
    Role role = known[function.id];
    if (role == null) {
      role = classify(function);
      known[function.id] = role;
    }
    return role;
  }

  private Role classify(Function function) {
    if (Place.isInProgram(function, sources)) {
      return Role.PROGRAM;
    } else if (CLOCK_READERS.contains(function.name())) {
      return Role.CLOCK_READER;
    }
    for (String prefix : INCIDENTAL) {
      if (function.name().startsWith(prefix)) {
        return Role.INCIDENTAL;
      }
    }
    return function.name().startsWith("testing.") ? Role.HARNESS : Role.LIBRARY;
  }
}
