package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.SmallShapes;
import dev.gmpgo.vm.layout.FieldAccess;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.value.GoMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Pairs each value on the stack with the instruction that makes it and the one that takes it, where
 * no jump lies between them, and says in what form those deal in it.
 */
final class Uses {
  static final int UNKNOWN = -1;

  private final Function function;
  private final Conventions conventions;
  private final int[] code;

  /** How the function returns its first result. */
  private final String resultForm;

  /** For the first value that an instruction leaves: what takes it, and as which operand. */
  private final int[] takers;

  private final int[] positions;

  /** What made the last operand that an instruction takes. */
  private final int[] makers;

  Uses(Function function, Signature own, Flow flow, Conventions conventions) {
    this.function = function;
    resultForm = own.resultStruct();
    this.conventions = conventions;
    code = function.code.instructions;
    takers = new int[code.length];
    positions = new int[code.length];
    makers = new int[code.length];
    Arrays.fill(takers, UNKNOWN);
    int[] stack = new int[function.code.slots + 1];
    for (int pc : flow.starts()) {
      int depth = flow.stackBefore(pc).length();
      if (flow.isTarget(pc)) {
        Arrays.fill(stack, 0, depth, UNKNOWN);
      }
      int first = depth - flow.takenBy(pc);
      makers[pc] = first < depth ? stack[depth - 1] : UNKNOWN;
      if (code[pc] == Op.CHECK_NIL) {
        continue; // What it leaves is what it took.
      }
      for (int i = first; i < depth; i++) {
        if (stack[i] != UNKNOWN) {
          takers[stack[i]] = pc;
          positions[stack[i]] = i - first;
        }
      }
      Instruction instruction = flow.describe(pc);
      if (instruction.immediates() == Instruction.Immediates.TARGET) {
        Arrays.fill(stack, 0, first, UNKNOWN);
      } else if (instruction.fallsThrough()) {
        Arrays.fill(stack, first, flow.stackBefore(pc + instruction.length()).length(), UNKNOWN);
        stack[first] = pc;
      }
    }
  }

  /** The instruction that takes what the one at {@code pc} leaves. */
  int takerOf(int pc) {
    return takers[pc];
  }

  /** Which of its taker's operands that is, from 0 for the deepest. */
  int positionOf(int pc) {
    return positions[pc];
  }

  /** The instruction that made the last operand of the one at {@code pc}. */
  int makerFor(int pc) {
    return makers[pc];
  }

  /** The form in which the instruction can leave a new value split, or "". */
  String formMade(int pc) {
    return switch (code[pc]) {
      case Op.SLICE,
          Op.APPEND_W,
          Op.APPEND_F,
          Op.APPEND_R,
          Op.APPEND_SLICE,
          Op.APPEND_STR,
          Op.EXTEND ->
          Split.SLICE;
      case Op.FIELD_GET_R -> isSliceField(pc) ? Split.SLICE : "";
      case Op.STR_SLICE -> Split.STRING;
      case Op.ZERO, Op.CLONE, Op.STRUCT -> smallShape(pc);
      case Op.CALL, Op.CALL_CLOSURE, Op.CALL_METHOD -> convention(pc).resultStruct();
      default -> "";
    };
  }

  /** Whether what takes the value that {@code pc} leaves can do so split, in this form. */
  boolean isTakenSplit(int pc, String form) {
    int taker = takers[pc];
    int position = positions[pc];
    if (taker == UNKNOWN) {
      return false;
    } else if (Split.isWindow(form)) {
      return takesWindow(taker, position);
    }
    return switch (code[taker]) {
      case Op.POP, Op.CLONE, Op.FIELD_GET_W, Op.FIELD_GET_F -> true;
      case Op.FIELD_GET_R -> {
        // An inner struct might be written, or have its address kept.
        String inner = SmallShapes.inner(form).get(code[taker + 2]);
        yield inner.isEmpty() || isTakenSplit(taker, inner);
      }
      case Op.MAP_FIND_R, Op.MAP_INSERT_R ->
          GoMap.keepsFields(function.type(code[taker + 1]).key());
      case Op.EQUAL -> function.type(code[taker + 1]).storage().onlyWords;
      default -> smallShapeWanted(pc).equals(form);
    };
  }

  /** That of the struct that {@code pc} leaves, if its taker shows it and wants it split, or "". */
  private String smallShapeWanted(int pc) {
    int taker = takers[pc];
    int position = positions[pc];
    if (taker == UNKNOWN) {
      return "";
    }
    return switch (code[taker]) {
      case Op.ASSIGN, Op.APPEND_R -> position == 1 ? smallShape(taker) : "";
      case Op.RETURN -> position == 0 ? resultForm : "";
      case Op.CALL, Op.CALL_CLOSURE, Op.CALL_METHOD ->
          declaredConvention(taker).paramStruct(position);
      case Op.STRUCT -> {
        boolean isInner = shape(taker).charAt(position) == Constant.Shape.AGGREGATE;
        String around = isInner ? smallShapeWanted(taker) : "";
        yield around.isEmpty() ? "" : SmallShapes.inner(around).get(position);
      }
      default -> "";
    };
  }

  /**
   * Null unless the taker of what {@code pc} leaves can take a window; then its form, or "" if the
   * taker does not show which.
   */
  @Nullable String windowWanted(int pc) {
    int taker = takers[pc];
    if (taker == UNKNOWN || !takesWindow(taker, positions[pc])) {
      return null;
    } else if (code[taker] == Op.FIELD_SET_R) {
      return Split.SLICE;
    } else if (code[taker] == Op.CALL) {
      return convention(taker).paramStruct(positions[pc]);
    }
    boolean isString =
        Jvm.STR.equals(classWanted(pc))
            || (positions[pc] == 1 && (code[taker] == Op.APPEND_STR || code[taker] == Op.COPY_STR));
    return isString ? Split.STRING : isTakenAsSlice(pc) ? Split.SLICE : "";
  }

  /** Whether the taker of what {@code pc} leaves shows it to be a slice, and can take it split. */
  boolean isTakenAsSlice(int pc) {
    if (takers[pc] == UNKNOWN) {
      return false;
    }
    return switch (code[takers[pc]]) {
      case Op.APPEND_SLICE, Op.COPY -> true;
      case Op.CALL -> convention(takers[pc]).paramStruct(positions[pc]).equals(Split.SLICE);
      case Op.APPEND_W, Op.APPEND_F, Op.APPEND_R, Op.APPEND_STR, Op.EXTEND, Op.COPY_STR ->
          positions[pc] == 0;
      default -> Jvm.SLICE.equals(classWanted(pc));
    };
  }

  /** Whether what {@code pc} leaves is the function's first result. */
  boolean isFirstResult(int pc) {
    return takers[pc] != UNKNOWN && positions[pc] == 0 && code[takers[pc]] == Op.RETURN;
  }

  /** Whether all that is wanted of the slice that {@code pc} leaves is one element. */
  boolean isOnlyIndexed(int pc) {
    return takers[pc] != UNKNOWN && positions[pc] == 0 && isIndexing(code[takers[pc]]);
  }

  /** Whether an instruction reaches one element of the slice that is its first operand. */
  private static boolean isIndexing(int op) {
    return switch (op) {
      case Op.ELEM_GET_W,
          Op.ELEM_GET_F,
          Op.ELEM_GET_R,
          Op.ELEM_AGGREGATE,
          Op.ELEM_SET_W,
          Op.ELEM_SET_F,
          Op.ELEM_SET_R ->
          true;
      default -> false;
    };
  }

  /** Whether the string that {@code pc} leaves is done with before anything could write. */
  boolean isOnlyLookedAt(int pc) {
    int next = pc + Op.describe(code[pc]).length();
    if (code[next] == Op.CONST_STR || code[next] == Op.LOAD_R) {
      next += 2;
    }
    return takers[pc] == next
        && (code[next] == Op.STR_EQ || code[next] == Op.STR_COMPARE || code[next] == Op.MAP_FIND_R);
  }

  /** Whether the taker shows a value to be no slice. */
  boolean isTakenAsNoSlice(int pc) {
    String wanted = classWanted(pc);
    return (wanted != null && !wanted.equals(Jvm.SLICE)) || shapeWanted(pc) != null;
  }

  /** The class that the taker of what {@code pc} leaves would cast it to, unless it is a struct. */
  @Nullable String classWanted(int pc) {
    if (takers[pc] == UNKNOWN || positions[pc] != 0) {
      return null;
    }
    int op = code[takers[pc]];
    return switch (op) {
      case Op.LEN, Op.CAP, Op.SLICE -> Jvm.SLICE;
      case Op.STR_LEN, Op.STR_INDEX, Op.STR_SLICE, Op.STR_EQ, Op.STR_DECODE -> Jvm.STR;
      case Op.IS_TYPE, Op.ASSERT, Op.UNBOX_W, Op.UNBOX_R, Op.CALL_METHOD -> Jvm.IFACE;
      case Op.CELL_GET_W,
          Op.CELL_GET_F,
          Op.CELL_GET_R,
          Op.CELL_SET_W,
          Op.CELL_SET_F,
          Op.CELL_SET_R ->
          Jvm.CELL;
      default -> isIndexing(op) ? Jvm.SLICE : null;
    };
  }

  /** The shape by which the taker reaches a field of what {@code pc} leaves, if it does. */
  @Nullable String shapeWanted(int pc) {
    int taker = takers[pc];
    return taker != UNKNOWN
            && positions[pc] == 0
            && code[taker] != Op.FIELD_ADDR
            && Op.describe(code[taker]).immediates() == Instruction.Immediates.FIELD
        ? shape(taker)
        : null;
  }

  /**
   * The small shape of what a zero, clone, assign, append or struct deals in, or "". That of a
   * struct with inner ones is known only from its taker.
   */
  String smallShape(int pc) {
    if (code[pc] != Op.STRUCT) {
      return function.type(code[pc + 1]).storage().smallShape;
    }
    return SmallShapes.isSmall(shape(pc)) ? shape(pc) : smallShapeWanted(pc);
  }

  /** How the call at {@code pc} passes its values. */
  Signature convention(int pc) {
    Function callee = code[pc] == Op.CALL ? function.callee(code[pc + 1]) : null;
    return callee != null && callee.stub == null ? conventions.of(callee) : declaredConvention(pc);
  }

  /** The same but for windows. A native deals in whole values. */
  private Signature declaredConvention(int pc) {
    Signature written = ((Constant.Call) function.code.constants.get(code[pc + 1])).signature();
    if (code[pc] != Op.CALL) {
      return written;
    }
    Function callee = function.callee(code[pc + 1]);
    return callee.stub == null
        ? callee.code.header.signature()
        : new Signature(written.params(), written.results());
  }

  String shape(int pc) {
    return ((Constant.Shape) function.code.constants.get(code[pc + 1])).kinds();
  }

  boolean isSliceField(int pc) {
    String shape = shape(pc);
    return !shape.equals(Constant.Shape.ANY) && FieldAccess.isSlice(shape, code[pc + 2]);
  }

  private boolean takesWindow(int taker, int position) {
    return switch (code[taker]) {
      case Op.POP,
          Op.IS_NIL,
          Op.LEN,
          Op.CAP,
          Op.APPEND_SLICE,
          Op.APPEND_STR,
          Op.COPY,
          Op.COPY_STR,
          Op.STR_OF_BYTES,
          Op.STR_LEN,
          Op.STR_INDEX,
          Op.STR_SLICE ->
          true;
      case Op.SLICE, Op.EXTEND, Op.APPEND_W, Op.APPEND_F, Op.APPEND_R -> position == 0;
      case Op.FIELD_SET_R -> position == 1 && isSliceField(taker);
      case Op.RETURN -> position == 0 && Split.isWindow(resultForm);
      case Op.CALL -> Split.isWindow(convention(taker).paramStruct(position));
      default -> position == 0 && isIndexing(code[taker]);
    };
  }
}
