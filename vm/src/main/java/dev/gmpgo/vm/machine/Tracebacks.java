package dev.gmpgo.vm.machine;

import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.CodeAddresses;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.RuntimeSymbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes a goroutine's frames as Go does. The goroutine must be stopped, or be the caller. */
public final class Tracebacks {
  /** Go prints this many frames from each end of a deep stack. */
  private static final int FRAMES_AT_EACH_END = 50;

  private static final String RUNTIME = "runtime.";
  private static final String POLL_WAIT = "internal/poll.runtime_pollWait";
  private static final String NATIVE_PLACE = "\t" + CodeAddresses.NATIVE_FILE + ":0\n";

  private Tracebacks() {}

  /** The heading "goroutine 1 [running]:", the frames, and who created the goroutine. */
  public static String of(Machine machine, Goroutine g) {
    StringBuilder text = new StringBuilder("goroutine ").append(g.id());
    String state = machine.runtime().describe(g);
    text.append(" [").append(g.group == null ? state : g.group.describe(g, state)).append("]:\n");
    String waitsIn = waitsIn(g);
    if (!waitsIn.isEmpty()) {
      text.append(waitsIn).append("(...)\n").append(NATIVE_PLACE);
    }
    List<Frame> frames = visibleFrames(g);
    int elided = frames.size() - 2 * FRAMES_AT_EACH_END;
    for (int i = 0; i < frames.size(); i++) {
      if (i == FRAMES_AT_EACH_END && elided > 0) {
        text.append("...").append(elided).append(" frames elided...\n");
        i += elided;
      }
      Frame frame = frames.get(i);
      text.append(call(frame.function)).append('\n');
      place(text, frame.function, frame.line(), frame.pc);
    }
    if (g.creator != null) {
      text.append("created by ").append(g.creator.name());
      text.append(g.parentId() == 0 ? "" : " in goroutine " + g.parentId()).append('\n');
      place(text, g.creator, g.creatorLine(), g.creatorPc);
    } else if (g.isStartedByTimer) {
      text.append("created by time.goFunc\n").append(NATIVE_PLACE);
    }
    return text.toString();
  }

  /** Every goroutine's traceback, beginning with {@code first}. The world must be stopped. */
  public static String ofAll(Machine machine, Goroutine first) {
    StringBuilder text = new StringBuilder(of(machine, first));
    for (G g : machine.runtime().goroutines()) {
      if (g != first) {
        text.append('\n').append(of(machine, (Goroutine) g));
      }
    }
    return text.toString();
  }

  /**
   * Go's name for the function in which a goroutine waits, where ours is a native and has no frame.
   * Leak checkers are told which goroutines to ignore by that name.
   */
  private static String waitsIn(Goroutine g) {
    if (g.status() != GStatus.WAITING) {
      return "";
    }
    return switch (g.waitReason()) {
      case SLEEP -> "time.Sleep";
      case MUTEX_LOCK -> "internal/sync.runtime_SemacquireMutex";
      case RWMUTEX_LOCK -> "sync.runtime_SemacquireRWMutex";
      case RWMUTEX_RLOCK -> "sync.runtime_SemacquireRWMutexR";
      case WAITGROUP_WAIT -> "sync.runtime_SemacquireWaitGroup";
      case COND_WAIT -> "sync.runtime_notifyListWait";
      // Under Go's own library it has a frame.
      case IO_WAIT -> g.top != null && g.top.function.name().equals(POLL_WAIT) ? "" : POLL_WAIT;
      default -> "";
    };
  }

  /** The frames that {@code runtime.Callers} sees, innermost first: all but wrappers. */
  private static List<Frame> frames(Goroutine g) {
    List<Frame> frames = new ArrayList<>();
    if (g.start != null) {
      frames.add(new Frame(g.function.unwrapped()));
    }
    for (Frame frame = g.top; frame != null; frame = frame.caller) {
      if (!frame.function.code.header.wrapper()) {
        frames.add(frame);
      }
    }
    return frames;
  }

  /**
   * At most {@code max} program counters, where 0 to skip begins with the innermost frame. As in
   * Go, the outermost is {@code runtime.goexit}, to which a goroutine seems to return.
   */
  public static long[] callers(Machine machine, Goroutine g, long skip, int max) {
    CodeAddresses addresses = machine.addresses().code;
    long[] counters = new long[max];
    int count = 0;
    long skipped = 0;
    String waitsIn = waitsIn(g);
    if (!waitsIn.isEmpty() && max > 0 && skipped++ >= skip) {
      counters[count++] = addresses.ofNative(waitsIn) + 1;
    }
    Frame frame = g.start != null ? new Frame(g.function.unwrapped()) : g.top;
    for (; frame != null && count < max; frame = frame.caller) {
      if (!frame.function.code.header.wrapper() && skipped++ >= skip) {
        counters[count++] = addresses.of(frame.function, Math.max(frame.pc, 1));
      }
    }
    if (count < max && skipped >= skip) {
      counters[count++] = addresses.of(machine.image().function(RuntimeSymbols.GOEXIT_FRAME), 1);
    }
    return Arrays.copyOf(counters, count);
  }

  /** The frames that a traceback prints: of package runtime, only the exported functions. */
  public static List<Frame> visibleFrames(Goroutine g) {
    List<Frame> visible = new ArrayList<>();
    for (Frame frame : frames(g)) {
      String name = frame.function.name();
      boolean shown =
          name.equals(RuntimeSymbols.GOPANIC)
              ? !visible.isEmpty()
              : !name.startsWith(RUNTIME) || Character.isUpperCase(name.charAt(RUNTIME.length()));
      if (shown && !name.equals("runtime.Stack")) {
        visible.add(frame);
      }
    }
    return visible;
  }

  /** Go prints the arguments' machine words, or "..." for a call that it has inlined. */
  private static String call(Function function) {
    if (function.name().equals(RuntimeSymbols.GOPANIC)) {
      return "panic({...})";
    }
    int closureParams = isLiteral(function.name()) ? 1 : 0;
    return function.name() + (function.paramCount > closureParams ? "(...)" : "()");
  }

  /** Literals are named {@code f.func1}, {@code f.func1.2} and {@code f-range1}. */
  private static boolean isLiteral(String name) {
    return name.matches(".*\\..*(\\.func|-range)[0-9.]+");
  }

  private static void place(StringBuilder text, Function function, int line, int pc) {
    Code.Move shown = function.code.shown(line);
    text.append('\t').append(shown.file()).append(':').append(shown.line());
    text.append(pc == 0 ? "" : " +0x" + Integer.toHexString(pc)).append('\n');
  }
}
