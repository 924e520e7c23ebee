package dev.gmpgo.vm.bytecode;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One function's bytecode. Made by an {@link Assembler}; its arrays are never written again. */
public final class Code {
  /** The value of {@link #deferLocal} and {@link #recoverPc} in a function that defers nothing. */
  public static final int NONE = -1;

  /** Ends the symbol of a function that is called only if no unit defines the symbol without it. */
  public static final String FALLBACK = "?";

  /** The symbol of a function whose presence asks that pointers to fields know what they lie in. */
  public static final String LOCATES_PARTS = "go:locatesParts";

  /**
   * What is known of a function before its body.
   *
   * @param symbol its identity across all units
   * @param name as a traceback prints it: {@code main.(*T).m}, {@code main.f.func1}
   * @param wrapper whether it only forwards a call, so that tracebacks and recover look past it
   */
  public record Header(
      String symbol, String name, String file, Signature signature, boolean wrapper) {}

  /** The source text of a variable that the instruction at {@code pc} reads or writes. */
  public record Access(int pc, String name) {}

  /** Says that a {@code //line} directive has the source line {@code from} shown as another. */
  public record Move(int from, String file, int line) {}

  public final Header header;

  /** For a native, its Java class and method as {@code a.b.Class.method}; otherwise empty. */
  public final String nativeMethod;

  /** The kind of each local. */
  public final String locals;

  /** The most locals and operands that are held at once. */
  public final int slots;

  /** Each opcode, followed by its immediates. */
  public final int[] instructions;

  public final List<Constant> constants;

  /**
   * The local that has a bit for each of {@link #openDefers} whose call is still to be made. If
   * there are none it holds the function's defer list, and is null until that has been made.
   */
  public final int deferLocal;

  public final List<OpenDefer> openDefers;

  /** Where the function goes on, with an empty stack, once a deferred call has recovered. */
  public final int recoverPc;

  public final List<Access> accesses;

  /** Null unless it was compiled for a debugger to stop in. */
  public final @Nullable DebugTable debugTable;

  final List<Move> moves;

  /** The instructions at which the source line changes, ascending, and the new lines. */
  final int[] linePcs;

  final int[] lines;

  Code(
      Header header,
      String nativeMethod,
      String locals,
      int slots,
      int[] instructions,
      List<Constant> constants,
      int deferLocal,
      int recoverPc,
      List<OpenDefer> openDefers,
      List<Access> accesses,
      List<Move> moves,
      int[] linePcs,
      int[] lines,
      @Nullable DebugTable debugTable) {
    this.header = header;
    this.nativeMethod = nativeMethod;
    this.locals = locals;
    this.slots = slots;
    this.instructions = instructions;
    this.constants = constants;
    this.deferLocal = deferLocal;
    this.recoverPc = recoverPc;
    this.openDefers = openDefers;
    this.accesses = accesses;
    this.moves = moves;
    this.linePcs = linePcs;
    this.lines = lines;
    this.debugTable = debugTable;
  }

  /** A function declared without a body, which a static Java method implements. */
  public static Code ofNative(Header header, String className, String methodName) {
    int[] none = {};
    String params = header.signature().params();
    return new Code(
        header,
        className + "." + methodName,
        params,
        params.length(),
        none,
        List.of(),
        NONE,
        NONE,
        List.of(),
        List.of(),
        List.of(),
        none,
        none,
        null);
  }

  public boolean isNative() {
    return !nativeMethod.isEmpty();
  }

  /** The source line of the instruction that {@code pc} lies in, or 0 if it has none. */
  public int lineAt(int pc) {
    int found = Arrays.binarySearch(linePcs, pc);
    int index = found >= 0 ? found : -found - 2;
    return index < 0 ? 0 : lines[index];
  }

  /** A source line as a program sees it, in a traceback or from {@code runtime.Caller}. */
  public Move shown(int line) {
    for (Move move : moves) {
      if (move.from == line) {
        return move;
      }
    }
    return new Move(line, header.file, line);
  }

  public Code withDebugTable(DebugTable table) {
    return with(slots, table);
  }

  Code withSlots(int count) {
    return with(count, debugTable);
  }

  private Code with(int count, @Nullable DebugTable table) {
    return new Code(
        header,
        nativeMethod,
        locals,
        count,
        instructions,
        constants,
        deferLocal,
        recoverPc,
        openDefers,
        accesses,
        moves,
        linePcs,
        lines,
        table);
  }
}
