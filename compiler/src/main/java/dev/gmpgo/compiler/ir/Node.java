package dev.gmpgo.compiler.ir;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Code that leaves zero or more values on the operand stack. {@link Nodes} makes them.
 *
 * <p>Go's compiler runs a statement's calls first, and reads its variables afterwards. So the
 * {@link Ordered} nodes of a statement keep their order among themselves but may run before all the
 * rest, and must not use a local that the rest of the statement sets.
 */
public abstract sealed class Node {
  /** It reads memory that a call could change, or may panic. */
  private static final int READS = 1;

  /** It may change memory, or let other goroutines do so. */
  private static final int WRITES = 2;

  private static final int CALLS = 4;

  private int effects;
  private int line;

  private Node() {}

  /** Whether it gives the same result, and no panic, whatever is called before it. */
  public boolean isStable() {
    return effects == 0;
  }

  public boolean writes() {
    return (effects & WRITES) != 0;
  }

  public boolean calls() {
    return (effects & CALLS) != 0;
  }

  /** The source line, or zero for that of the node around it. */
  public int line() {
    return line;
  }

  /** Gives the node a source line, unless it has one. */
  public Node at(int sourceLine) {
    if (line == 0) {
      line = sourceLine;
    }
    return this;
  }

  /** Whether this is one instruction with the given opcode, over whatever operands. */
  public boolean is(int opcode) {
    return this instanceof Instruction instruction && instruction.opcode == opcode;
  }

  /** The value of an integer or boolean constant; null for anything else. */
  public @Nullable Long word() {
    if (this instanceof Instruction instruction) {
      if (instruction.opcode == Op.CONST_SMALL) {
        return (long) instruction.number;
      } else if (instruction.constant instanceof Constant.Word word) {
        return word.value();
      }
    }
    return null;
  }

  final void include(Node part) {
    effects |= part.effects;
  }

  final void includeEffectsOf(int opcode) {
    effects |= effectsOf(opcode);
  }

  private static int effectsOf(int opcode) {
    return switch (opcode) {
      case Op.CALL, Op.CALL_CLOSURE, Op.CALL_METHOD -> READS | WRITES | CALLS;
      case Op.RECV,
          Op.RECOVER,
          Op.COPY,
          Op.COPY_STR,
          Op.APPEND_W,
          Op.APPEND_F,
          Op.APPEND_R,
          Op.EXTEND,
          Op.APPEND_SLICE,
          Op.APPEND_STR ->
          READS | WRITES;
      case Op.CELL_GET_W,
          Op.CELL_GET_F,
          Op.CELL_GET_R,
          Op.MAP_LEN,
          Op.MAP_FIND_W,
          Op.MAP_VALUE_W,
          Op.MAP_VALUE_R,
          Op.MAP_KEY_W,
          Op.MAP_KEY_R,
          Op.CHAN_LEN,
          Op.STR_OF_BYTES,
          Op.STR_OF_RUNES ->
          READS;
      default ->
          Op.describe(opcode).flow() == dev.gmpgo.vm.bytecode.Instruction.Flow.NEXT ? 0 : READS;
    };
  }

  /** One instruction, run after its operands. It takes from the stack any that are not listed. */
  public static final class Instruction extends Node {
    public final int opcode;

    /** The first immediate, if that is an entry of the constant pool. */
    public final @Nullable Constant constant;

    /** The second immediate, if that is an entry of the constant pool. */
    public final @Nullable Constant secondConstant;

    /** The immediate that is a plain number, if there is one. */
    public final int number;

    public final List<Node> operands;
    private @Nullable String accessed;

    Instruction(
        int opcode,
        @Nullable Constant constant,
        @Nullable Constant secondConstant,
        int number,
        List<Node> operands) {
      this.opcode = opcode;
      this.constant = constant;
      this.secondConstant = secondConstant;
      this.number = number;
      this.operands = operands;
      includeEffectsOf(opcode);
      for (Node operand : operands) {
        include(operand);
      }
    }

    /** Whether the instruction itself, its operands aside, {@linkplain #isStable is stable}. */
    public boolean isStableAlone() {
      return effectsOf(opcode) == 0;
    }

    /** The source text of the shared variable that it reads or writes, if it does. */
    public @Nullable String accessed() {
      return accessed;
    }

    public Instruction accessing(@Nullable String name) {
      accessed = name;
      return this;
    }
  }

  /** The value of a local. */
  public static final class Load extends Node {
    public final Local local;

    Load(Local local) {
      this.local = local;
    }
  }

  /** Moves a value into a local. */
  public static final class Store extends Node {
    public final Local local;
    public final Node value;

    Store(Local local, Node value) {
      this.local = local;
      this.value = value;
      include(value);
    }
  }

  /** Steps run in turn, each finding the stack as the one before left it. */
  public static final class Sequence extends Node {
    public final List<Node> steps;

    Sequence(List<Node> steps) {
      this.steps = steps;
      for (Node step : steps) {
        include(step);
      }
    }
  }

  /**
   * A call, or something else that keeps its place among calls. Each step counts as a statement of
   * its own, and together they take nothing from the stack.
   */
  public static final class Ordered extends Node {
    /** The kinds that it leaves. */
    public final String results;

    public final List<Node> steps;

    Ordered(String results, List<Node> steps) {
      this.results = results;
      this.steps = steps;
      for (Node step : steps) {
        include(step);
      }
    }
  }

  /** One of two nodes, by a condition. Each of the three counts as a statement of its own. */
  public static final class Choice extends Node {
    public final Node condition;
    public final Node then;
    public final Node otherwise;

    Choice(Node condition, Node then, Node otherwise) {
      this.condition = condition;
      this.then = then;
      this.otherwise = otherwise;
      include(condition);
      include(then);
      include(otherwise);
    }
  }

  /** A statement that jumps if its condition has the value {@code when}. */
  public static final class Jump extends Node {
    public final Node condition;
    public final boolean when;
    public final Label target;

    Jump(Node condition, boolean when, Label target) {
      this.condition = condition;
      this.when = when;
      this.target = target;
      include(condition);
    }
  }

  /** A statement that says where a label is. */
  public static final class Mark extends Node {
    public final Label label;

    Mark(Label label) {
      this.label = label;
    }
  }
}
