package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.race.AccessFilter;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.link.Native;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places in one image's code at which a goroutine may be stopped. Thread-safe. */
final class Points implements InstructionFilter {
  /** The site of an operation that orders nothing that the program can see. */
  static final int NO_SITE = 0;

  /** The site of one that does, but is not worth a decision. Those that are have odd numbers. */
  static final int QUIET_SITE = 2;

  /** Their own locks and atomics seldom order anything that the program can see. */
  private static final List<String> INCIDENTAL = List.of("fmt.", "os.", "syscall.");

  /**
   * Theirs order only a log or a cache, so that adding a line that uses one changes no schedule.
   */
  private static final List<String> BOOKKEEPERS =
      List.of("log.", "log/", "reflect.", "regexp.", "encoding/json.", "time.(*Location).");

  /** They synchronise on behalf of their callers. */
  private static final List<String> PRIMITIVES = List.of("sync.", "sync/", "internal/", "runtime.");

  /**
   * They compute on numbers that no program can name, and are most of a TLS handshake. Their
   * accesses are not watched.
   */
  private static final List<String> ARITHMETIC =
      Stream.of("bigmod.", "edwards25519", "nistec", "mlkem.", "sha3.keccak")
          .map(name -> "crypto/internal/fips140/" + name)
          .toList();

  /** What a test calls to log, fail and start a subtest. */
  private static final List<String> TEST_METHODS =
      List.of("testing.(*common).", "testing.(*T).Run");

  private static final String FAIL = "testing.(*common).Fail";

  /** Where a test's message is whole, in Go's library and in the built-in one. */
  private static final List<String> LOGS =
      List.of("testing.(*common).log", "testing.(*common).logText");

  /** How many of the program's frames make a path. */
  private static final int PATH_FRAMES = 3;

  private static final List<String> CLOCK_READERS = List.of("time.Now", "time.Since", "time.Until");

  private static final int KEY_BITS = 24;

  private enum Role {
    PROGRAM,
    LIBRARY,
    INCIDENTAL,
    BOOKKEEPER,
    PRIMITIVE,
    TEST_METHOD,
    CLOCK_READER,
    ARITHMETIC,
    /** Package testing, whose own goroutines only start and end the tests. */
    HARNESS
  }

  /** Whether the program, as against the library, calls a TryLock or a TryRLock. */
  final boolean programTriesLocks;

  private final InstructionFilter accesses = new AccessFilter();
  private final Sources sources;

  /** By function id. Threads that race to fill it store the same values. */
  private volatile @Nullable Role[] roles = new Role[0];

  private final Map<Function, int[]> accessKeys = new ConcurrentHashMap<>();
  private final Rules rules;

  Points(Target target, Rules rules) {
    this.rules = rules;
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
        || (rules == Rules.COARSE
            ? effects.has(Effect.SYNCHRONIZES) || effects.has(Effect.STARTS_GOROUTINE)
            : role(function) != Role.ARITHMETIC && accesses.includes(function, pc));
  }

  /** Translated code can make all but the operations at which a goroutine may be stopped. */
  @Override
  public boolean needsFrame(Function function, int pc) {
    int[] code = function.code.instructions;
    if (code[pc] != Op.CALL) {
      Effects effects = Op.describe(code[pc]).effects();
      return effects.has(Effect.SYNCHRONIZES)
          || effects.has(Effect.OFFERS)
          || effects.has(Effect.SELECTS);
    }
    Function callee = function.callee(code[pc + 1]);
    Native stub = callee.stub;
    if (stub == null) {
      return readsClock(function, callee) || failsTest(callee) || logs(callee);
    } else if (overlooks(callee)) {
      return false;
    }
    return stub.fills
        || stub.effects.has(Effect.SYNCHRONIZES)
        || stub.effects.has(Effect.PARKS)
        || stub.effects.has(Effect.SEES_GOROUTINES);
  }

  /** Whether the callee is a lock or an atomic that these rules let by unseen, in either tier. */
  boolean overlooks(Function callee) {
    Native stub = callee.stub;
    return rules == Rules.COARSE
        && stub != null
        && stub.effects.has(Effect.SYNCHRONIZES)
        && !stub.effects.has(Effect.PARKS)
        && isPrimitive(callee);
  }

  static boolean stops(int site) {
    return (site & 1) != 0;
  }

  /** Names the program's instruction that has led to the synchronising operation on top. */
  int site(Frame top) {
    if (rules == Rules.COARSE) {
      return QUIET_SITE;
    }
    boolean isDirect = true;
    for (Frame frame = top; frame != null; frame = frame.caller) {
      Role role = role(frame.function);
      if (role == Role.PROGRAM) {
        return name(frame);
      } else if (role == Role.INCIDENTAL && (isDirect || rules == Rules.FIRST)) {
        if (rules != Rules.EXHAUSTIVE || onlyPrints(frame)) {
          return NO_SITE;
        }
      } else if (role == Role.HARNESS || role == Role.TEST_METHOD) {
        if (!hasProgram(frame)
            || (role == Role.TEST_METHOD && rules == Rules.SAMPLING && isInTest(frame))) {
          return QUIET_SITE;
        }
      } else if (role == Role.BOOKKEEPER && isDirect && rules == Rules.SAMPLING) {
        return QUIET_SITE;
      }
      isDirect &= role == Role.PRIMITIVE || frame.function.code.header.wrapper();
    }
    return name(top);
  }

  /** Names the innermost few of the program's instructions that are in progress. Never even. */
  int path(Frame top) {
    int path = 0;
    int left = PATH_FRAMES;
    for (Frame frame = top; frame != null && left > 0; frame = frame.caller) {
      if (role(frame.function) == Role.PROGRAM) {
        path = path * 31 + name(frame);
        left--;
      }
    }
    return (left == PATH_FRAMES ? name(top) : path) | 1;
  }

  /** Whether only packages such as sync and os lie between the program and the operation on top. */
  boolean isDirect(Frame top) {
    for (Frame frame = top; frame != null; frame = frame.caller) {
      Role role = role(frame.function);
      if (role != Role.PRIMITIVE
          && role != Role.INCIDENTAL
          && !frame.function.code.header.wrapper()) {
        return role == Role.PROGRAM;
      }
    }
    return false;
  }

  /** As {@link #site}, for an operation on a file or a socket, whoever makes it. */
  int outsideSite(Frame top) {
    if (rules == Rules.COARSE) {
      return QUIET_SITE;
    }
    Frame frame = top;
    while (frame != null && role(frame.function) != Role.PROGRAM) {
      frame = frame.caller;
    }
    return name(frame != null ? frame : top);
  }

  /** Whether calling it marks a test as failed. */
  boolean failsTest(Function callee) {
    return role(callee) == Role.TEST_METHOD && callee.name().equals(FAIL);
  }

  /** Whether its second parameter is a message for a test's log. */
  boolean logs(Function callee) {
    return role(callee) == Role.TEST_METHOD && LOGS.contains(callee.name());
  }

  /** Whether it is of package sync or below, and so uses only what it is given. */
  boolean isPrimitive(Function function) {
    return role(function) == Role.PRIMITIVE;
  }

  /** Whether this call is the program's own reading of the clock. */
  boolean readsClock(Function caller, Function callee) {
    return role(caller) == Role.PROGRAM && role(callee) == Role.CLOCK_READER;
  }

  /**
   * Names an access in a few bits, for a token to list those that race: by its function and its
   * variable, which moving a line leaves as they are.
   *
   * @param pc as in a frame
   */
  int accessKey(Function function, int pc) {
    return rules == Rules.FIRST
        ? key(function, function.code.lineAt(Math.max(pc - 1, 0)))
        : accessKeys.computeIfAbsent(function, Points::keysOf)[pc];
  }

  private static int[] keysOf(Function function) {
    int[] keys = new int[function.code.instructions.length + 1];
    Arrays.fill(keys, key(function, 0));
    for (Code.Access access : function.code.accesses) {
      keys[access.pc() + 1] = key(function, access.name().hashCode());
    }
    return keys;
  }

  private static int key(Function function, int part) {
    return (int) (Strand.mix(function.name().hashCode(), part) >>> (Long.SIZE - KEY_BITS));
  }

  private static int name(Frame frame) {
    return (frame.function.name().hashCode() * 8191 + frame.pc) << 1 | 1;
  }

  /**
   * Whether the frame is package fmt's, or works for its Print functions. The other locks of os and
   * syscall do order something: the environment, and a file's closing.
   */
  private boolean onlyPrints(Frame incidental) {
    Frame frame = incidental;
    while (frame != null
        && role(frame.function) != Role.PROGRAM
        && !frame.function.name().startsWith(frame == incidental ? "fmt." : "fmt.Print")) {
      frame = frame.caller;
    }
    return frame != null && role(frame.function) != Role.PROGRAM;
  }

  /** Whether the goroutine is a test's own. Any other may call its methods after it has ended. */
  private boolean isInTest(Frame top) {
    Role outermost = Role.PROGRAM;
    for (Frame frame = top; frame != null; frame = frame.caller) {
      outermost = frame.function.code.header.wrapper() ? outermost : role(frame.function);
    }
    return outermost == Role.HARNESS || outermost == Role.TEST_METHOD;
  }

  boolean isPrograms(Frame frame) {
    return role(frame.function) == Role.PROGRAM;
  }

  boolean hasProgram(Frame top) {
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
    String name = function.name();
    if (function.code.header.wrapper() && rules != Rules.FIRST) {
      return Role.LIBRARY; // Whether it still has a frame depends on the tier.
    } else if (INCIDENTAL.stream().anyMatch(name::startsWith)) {
      return Role.INCIDENTAL;
    } else if (BOOKKEEPERS.stream().anyMatch(name::startsWith)) {
      return Role.BOOKKEEPER;
    } else if (ARITHMETIC.stream().anyMatch(name::startsWith)) {
      return Role.ARITHMETIC;
    } else if (PRIMITIVES.stream().anyMatch(name::startsWith)) {
      return Role.PRIMITIVE;
    } else if (TEST_METHODS.stream().anyMatch(name::startsWith)) {
      return Role.TEST_METHOD;
    }
    return function.name().startsWith("testing.") ? Role.HARNESS : Role.LIBRARY;
  }
}
