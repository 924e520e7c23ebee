package dev.gmpgo.inspect.race;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Str;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows which instructions touch memory that may be shared, and which locations each touches. */
public final class Instructions {
  private static final boolean READS = false;
  private static final boolean WRITES = true;

  private final Locations locations;
  private final NativeCalls natives;

  Instructions(RaceDetector detector) {
    locations = new Locations(detector);
    natives = new NativeCalls(locations);
  }

  /** The instructions that a {@link RaceDetector} must see. */
  public static final class Filter implements InstructionFilter {
    @Override
    public boolean includes(Function function, int pc) {
      Code code = function.code;
      return switch (code.instructions[pc]) {
        // The runtime reports these, and the frame must then say where it is.
        case Op.GO, Op.CLOSE, Op.SEND_W, Op.SEND_R, Op.CASE_SEND_W, Op.CASE_SEND_R -> true;
        case Op.STR_OF_BYTES, Op.STR_OF_RUNES -> true;
        case Op.EQUAL -> function.type(code.instructions[pc + 1]).isAggregate;
        case Op.CALL -> NativeCalls.mayAccess(calleeSymbol(code, pc));
        // A wrapper has no source to name, but copies its receiver for a value method.
        case Op.CLONE, Op.FIELD_GET_W, Op.FIELD_GET_F, Op.FIELD_GET_R ->
            code.header.wrapper() || isNamed(code.accesses, pc);
        case Op.PTR_GET_W, Op.PTR_GET_F, Op.PTR_GET_R ->
            code.header.wrapper() || isNamed(code.accesses, pc);
        default -> isNamed(code.accesses, pc);
      };
    }

    private static boolean isNamed(List<Code.Access> ascending, int pc) {
      int low = 0;
      int high = ascending.size();
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (ascending.get(middle).pc() < pc) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low < ascending.size() && ascending.get(low).pc() == pc;
    }
  }

  /** The symbol of the function that the call instruction at {@code pc} names. */
  private static String calleeSymbol(Code code, int pc) {
    return ((Constant.Callee) code.constants.get(code.instructions[pc + 1])).symbol();
  }

  /** Reports what the instruction is about to touch. */
  void report(Task task, Frame frame, int pc) {
    int[] code = frame.function.code.instructions;
    @Nullable Object[] r = frame.refs;
    int top = frame.sp - 1;
    switch (code[pc]) {
      case Op.FIELD_GET_W, Op.FIELD_GET_F, Op.FIELD_GET_R ->
          locations.slot(task, r[top], code[pc + 2], READS);
      case Op.FIELD_SET_W, Op.FIELD_SET_F, Op.FIELD_SET_R ->
          locations.slot(task, r[top - 1], code[pc + 2], WRITES);
      case Op.CELL_GET_W, Op.CELL_GET_F, Op.CELL_GET_R, Op.MAP_LEN, Op.MAP_ITERATE ->
          locations.slot(task, r[top], 0, READS);
      case Op.CELL_SET_W, Op.CELL_SET_F, Op.CELL_SET_R ->
          locations.slot(task, r[top - 1], 0, WRITES);
      case Op.PTR_GET_W, Op.PTR_GET_F, Op.PTR_GET_R -> locations.pointee(task, r[top], READS);
      case Op.PTR_SET_W, Op.PTR_SET_F, Op.PTR_SET_R -> locations.pointee(task, r[top - 1], WRITES);
      case Op.ELEM_GET_W, Op.ELEM_GET_F, Op.ELEM_GET_R ->
          locations.element(task, r[top - 1], frame.words[top], READS);
      case Op.ELEM_SET_W, Op.ELEM_SET_F, Op.ELEM_SET_R ->
          locations.element(task, r[top - 2], frame.words[top - 1], WRITES);
      case Op.MAP_FIND_W -> locations.slot(task, r[top - 1], 0, READS);
      case Op.MAP_INSERT_W, Op.MAP_DELETE -> locations.slot(task, r[top - 1], 0, WRITES);
      case Op.MAP_FIND_R, Op.MAP_INSERT_R -> {
        locations.slot(task, r[top - 1], 0, code[pc] == Op.MAP_INSERT_R);
        Type key = type(frame, pc).key();
        if (key.isAggregate) { // It is searched for where it lies, with no copy.
          locations.aggregate(task, r[top], key, READS);
        }
      }
      case Op.MAP_CLEAR -> locations.slot(task, r[top], 0, WRITES);
      case Op.MAP_NEXT ->
          locations.slot(task, r[top] instanceof GoMap.Iterator it ? it.map : null, 0, READS);
      case Op.CALL -> natives.report(task, frame, pc);
      default -> reportRange(task, frame, pc, top);
    }
  }

  private void reportRange(Task task, Frame frame, int pc, int top) {
    @Nullable Object[] r = frame.refs;
    switch (frame.function.code.instructions[pc]) {
      case Op.CLONE -> locations.aggregate(task, r[top], type(frame, pc), READS);
      case Op.ASSIGN, Op.EQUAL -> {
        boolean assigns = frame.function.code.instructions[pc] == Op.ASSIGN;
        locations.aggregate(task, r[top], type(frame, pc), READS);
        locations.aggregate(task, r[top - 1], type(frame, pc), assigns);
      }
      case Op.APPEND_W, Op.APPEND_F, Op.APPEND_R ->
          locations.append(task, r[top - 1], type(frame, pc), 1);
      case Op.EXTEND -> locations.append(task, r[top - 1], type(frame, pc), (int) frame.words[top]);
      case Op.APPEND_SLICE -> locations.appendAll(task, r[top - 1], r[top], type(frame, pc));
      case Op.APPEND_STR -> locations.append(task, r[top - 1], null, Str.len((Str) r[top]));
      case Op.COPY -> locations.copy(task, r[top - 1], r[top], type(frame, pc));
      case Op.COPY_STR -> {
        int count = Math.min(Locations.length(r[top - 1]), Str.len((Str) r[top]));
        locations.elements(task, r[top - 1], null, 0, count, WRITES);
      }
      case Op.CLEAR -> locations.whole(task, r[top], type(frame, pc), WRITES);
      case Op.STR_OF_BYTES, Op.STR_OF_RUNES -> locations.whole(task, r[top], null, READS);
      default -> {}
    }
  }

  private static Type type(Frame frame, int pc) {
    return frame.function.type(frame.function.code.instructions[pc + 1]);
  }
}
