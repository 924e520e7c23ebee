package dev.gmpgo.vm.bytecode;

import dev.gmpgo.vm.bytecode.Instruction.Immediates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Builds the {@link Code} of one function. */
public final class Assembler {
  /** A place in the code, which jumps may name before it is bound. */
  public static final class Label {
    private int pc = Code.NONE;
  }

  private record Jump(int operandPc, Label target) {}

  private final Code.Header header;
  private final StringBuilder locals;
  private final List<Constant> constants = new ArrayList<>();
  private final Map<String, Integer> constantIndexes = new HashMap<>();
  private final List<Jump> jumps = new ArrayList<>();
  private final List<Code.Access> accesses = new ArrayList<>();
  private final List<OpenDefer> openDefers = new ArrayList<>();
  private final List<Code.Move> moves = new ArrayList<>();
  private int[] instructions = new int[32];
  private int size;
  private int[] linePcs = new int[8];
  private int[] lines = new int[8];
  private int lineCount;
  private int line;
  private int deferLocal = Code.NONE;
  private @Nullable Label recovery;

  /** The parameters are locals 0, 1 and so on. */
  public Assembler(Code.Header header) {
    this.header = header;
    this.locals = new StringBuilder(header.signature().params());
  }

  public int newLocal(Kind kind) {
    locals.append(kind.letter);
    return locals.length() - 1;
  }

  /** Where the next instruction will be. */
  public int pc() {
    return size;
  }

  public Kind kindOf(int local) {
    return Kind.of(locals.charAt(local));
  }

  /** Sets the source line of the instructions that follow. */
  public Assembler line(int sourceLine) {
    line = sourceLine;
    return this;
  }

  /** Names the variable that the next instruction reads or writes, for race reports. */
  public Assembler access(String name) {
    accesses.add(new Code.Access(size, name));
    return this;
  }

  /** The source lines that the instructions so far have. */
  public SortedSet<Integer> linesSoFar() {
    SortedSet<Integer> distinct = new TreeSet<>();
    for (int i = 0; i < lineCount; i++) {
      distinct.add(lines[i]);
    }
    return distinct;
  }

  public void move(Code.Move move) {
    moves.add(move);
  }

  /** Gives a panic the {@link Code#deferLocal}, and where to go on after a recover. */
  public void defers(int local, Label afterRecovery) {
    deferLocal = local;
    recovery = afterRecovery;
  }

  /** The next {@link OpenDefer}. It has both constants or neither. */
  public void openDefer(int firstLocal, @Nullable Constant callee, @Nullable Constant shape) {
    openDefers.add(
        callee == null || shape == null
            ? new OpenDefer(firstLocal, Code.NONE, Code.NONE)
            : new OpenDefer(firstLocal, pool(callee), pool(shape)));
  }

  public Assembler op(int opcode) {
    begin(opcode, 0, false);
    return this;
  }

  public Assembler op(int opcode, int immediate) {
    begin(opcode, 1, false);
    add(immediate);
    return this;
  }

  public Assembler op(int opcode, Element element) {
    return op(opcode, element.ordinal());
  }

  public Assembler op(int opcode, TypeDesc type) {
    return op(opcode, new Constant.Type(type));
  }

  public Assembler op(int opcode, Constant constant) {
    begin(opcode, 1, true);
    add(pool(constant));
    return this;
  }

  public Assembler field(int opcode, String shape, int field) {
    begin(opcode, 2, true);
    add(pool(new Constant.Shape(shape)));
    add(field);
    return this;
  }

  public Assembler assertType(TypeDesc asserted, TypeDesc operand) {
    begin(Op.ASSERT, 2, true);
    add(pool(new Constant.Type(asserted)));
    add(pool(new Constant.Type(operand)));
    return this;
  }

  public Assembler word(long value) {
    return value == (int) value
        ? op(Op.CONST_SMALL, (int) value)
        : op(Op.CONST_W, new Constant.Word(value));
  }

  public Assembler load(int local) {
    return op(forKind(Op.LOAD_W, kindOf(local)), local);
  }

  public Assembler store(int local) {
    return op(forKind(Op.STORE_W, kindOf(local)), local);
  }

  /**
   * Of the instructions that differ from {@code wordOpcode} only in kind, the one for {@code kind}.
   */
  public static int forKind(int wordOpcode, Kind kind) {
    return Variants.of(wordOpcode, kind);
  }

  public Assembler jump(int opcode, Label target) {
    op(opcode, Code.NONE);
    jumps.add(new Jump(size - 1, target));
    return this;
  }

  public Assembler bind(Label label) {
    label.pc = size;
    return this;
  }

  /**
   * Verifies the function and returns it. Unreachable instructions are allowed.
   *
   * @throws IllegalStateException if the code is malformed, which is the fault of its writer
   */
  public Code finish() {
    for (Jump jump : jumps) {
      instructions[jump.operandPc] = jump.target.pc;
    }
    Code code =
        new Code(
            header,
            "",
            locals.toString(),
            0,
            Arrays.copyOf(instructions, size),
            List.copyOf(constants),
            deferLocal,
            recovery == null ? Code.NONE : recovery.pc,
            List.copyOf(openDefers),
            List.copyOf(accesses),
            List.copyOf(moves),
            Arrays.copyOf(linePcs, lineCount),
            Arrays.copyOf(lines, lineCount),
            null);
    return code.withSlots(locals.length() + StackMap.of(code).maxDepth());
  }

  private void begin(int opcode, int immediateCount, boolean pooled) {
    Immediates expected = Op.describe(opcode).immediates();
    if (expected.count != immediateCount || expected.pooled != pooled) {
      throw new IllegalArgumentException(Op.describe(opcode).name() + " takes " + expected);
    }
    if (lineCount == 0 || lines[lineCount - 1] != line) {
      if (lineCount == lines.length) {
        lines = Arrays.copyOf(lines, 2 * lineCount);
        linePcs = Arrays.copyOf(linePcs, 2 * lineCount);
      }
      linePcs[lineCount] = size;
      lines[lineCount++] = line;
    }
    add(opcode);
  }

  private void add(int value) {
    if (size == instructions.length) {
      instructions = Arrays.copyOf(instructions, 2 * size);
    }
    instructions[size++] = value;
  }

  private int pool(Constant constant) {
    Integer known = constantIndexes.putIfAbsent(Spelling.of(constant), constants.size());
    if (known != null) {
      return known;
    }
    constants.add(constant);
    return constants.size() - 1;
  }
}
