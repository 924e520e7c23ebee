package dev.gmpgo.vm.interp;

import static dev.gmpgo.vm.value.Values.nonNil;
import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Stepper;
import dev.gmpgo.vm.ops.Operations;
import dev.gmpgo.vm.ops.Panics;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * The dispatch loop, with the instructions that steer control and the cheapest of the rest. HotSpot
 * compiles no method over 8,000 bytes, so the others are in {@link ValueInstructions}.
 */
final class Interpreter {
  private Interpreter() {}

  /** Runs the goroutine's top frame until another is on top, or the context has stopped. */
  static void execute(Context context, Frame frame) {
    Function function = frame.function;
    int[] code = function.instructions();
    long[] w = frame.words;
    @Nullable Object[] r = frame.refs;
    int pc = frame.pc;
    int sp = frame.sp;
    try {
      for (int op = code[pc++]; ; ) {
        switch (op) {
          case Op.CONST_SMALL -> w[sp++] = code[pc++];
          case Op.CONST_W -> w[sp++] = ((Constant.Word) function.link(code[pc++])).value();
          case Op.CONST_F ->
              w[sp++] = doubleToRawLongBits(((Constant.Real) function.link(code[pc++])).value());
          case Op.CONST_STR -> r[sp++] = function.link(code[pc++]);
          case Op.NIL -> r[sp++] = null;
          case Op.LOAD_W, Op.LOAD_F -> w[sp++] = w[code[pc++]];
          case Op.LOAD_R -> r[sp++] = r[code[pc++]];
          case Op.STORE_W, Op.STORE_F -> w[code[pc++]] = w[--sp];
          case Op.STORE_R -> r[code[pc++]] = r[--sp];
          case Op.POP -> sp--;
          case Op.DUP -> {
            w[sp] = w[sp - 1];
            r[sp] = r[sp - 1];
            sp++;
          }

          case Op.JUMP -> pc = code[pc];
          case Op.JUMP_IF -> pc = w[--sp] != 0 ? code[pc] : pc + 1;
          case Op.JUMP_UNLESS -> pc = w[--sp] == 0 ? code[pc] : pc + 1;
          case Op.POLL -> {
            save(frame, pc, sp);
            if (context.poll() || function.warmth.resumption(pc, context) != null) {
              return;
            }
          }
          case Op.CALL, Op.CALL_CLOSURE, Op.CALL_METHOD -> {
            frame.pc = ++pc;
            Function callee = callee(op, function, code[pc - 1], r, sp);
            if (!Driver.call(context, frame, sp, callee)) {
              return;
            }
            sp = frame.sp;
          }
          case Op.RETURN -> {
            Driver.leave(context.g, frame, sp);
            return;
          }
          case Op.GO -> Operations.go((Closure) r[--sp], function, pc, context);
          case Op.PANIC -> {
            save(frame, pc, --sp);
            Panics.panic(context, r[sp]);
            return;
          }
          case Op.RECOVER -> r[sp++] = Panics.recover(context.g, frame);
          case Op.SEND_W, Op.SEND_R, Op.RECV, Op.SELECT -> {
            boolean mustPark =
                switch (op) {
                  case Op.SEND_W -> Operations.sendWord((Chan) r[sp -= 2], w[sp + 1], context);
                  case Op.SEND_R -> Operations.sendRef((Chan) r[sp -= 2], r[sp + 1], context);
                  case Op.RECV -> Operations.receive((Chan) r[--sp], context);
                  default -> Operations.select(code[pc++] != 0, context);
                };
            if (mustPark) {
              save(frame, pc, sp);
              context.stop(Stop.PARKED);
              return;
            }
          }
          case Op.STATEMENT -> {
            save(frame, pc, sp);
            w[sp++] = Stepper.pass(context, frame);
          }
          case Function.BLOCK -> {
            save(frame, pc, sp);
            context.stop(Stop.CALLING);
            return;
          }
          case Function.OBSERVE -> {
            save(frame, pc, sp);
            if (Driver.observe(context, frame)) {
              return;
            }
            op = function.code.instructions[pc - 1];
            continue;
          }

          case Op.ADD -> w[--sp - 1] += w[sp];
          case Op.SUB -> w[--sp - 1] -= w[sp];
          case Op.MUL -> w[--sp - 1] *= w[sp];
          case Op.DIV_I -> w[--sp - 1] = Numbers.divide(w[sp - 1], w[sp]);
          case Op.DIV_U -> w[--sp - 1] = Numbers.divideUnsigned(w[sp - 1], w[sp]);
          case Op.REM_I -> w[--sp - 1] = Numbers.remainder(w[sp - 1], w[sp]);
          case Op.REM_U -> w[--sp - 1] = Numbers.remainderUnsigned(w[sp - 1], w[sp]);
          case Op.AND -> w[--sp - 1] &= w[sp];
          case Op.OR -> w[--sp - 1] |= w[sp];
          case Op.XOR -> w[--sp - 1] ^= w[sp];
          case Op.AND_NOT -> w[--sp - 1] &= ~w[sp];
          case Op.MIN_I -> {
            w[--sp - 1] = Math.min(w[sp - 1], w[sp]);
            pc++;
          }
          case Op.MAX_I -> {
            w[--sp - 1] = Math.max(w[sp - 1], w[sp]);
            pc++;
          }
          case Op.SHL -> w[--sp - 1] = Numbers.shiftLeft(w[sp - 1], w[sp]);
          case Op.SHR_I -> w[--sp - 1] = Numbers.shiftRight(w[sp - 1], w[sp]);
          case Op.SHR_U -> w[--sp - 1] = Numbers.shiftRightUnsigned(w[sp - 1], w[sp]);
          case Op.CHECK_SHIFT -> w[sp - 1] = Numbers.checkShift(w[sp - 1]);
          case Op.NEG -> w[sp - 1] = -w[sp - 1];
          case Op.COMPLEMENT -> w[sp - 1] = ~w[sp - 1];
          case Op.NOT -> w[sp - 1] ^= 1;
          case Op.WRAP_I8 -> w[sp - 1] = (byte) w[sp - 1];
          case Op.WRAP_U8 -> w[sp - 1] &= 0xff;
          case Op.WRAP_I16 -> w[sp - 1] = (short) w[sp - 1];
          case Op.WRAP_U16 -> w[sp - 1] &= 0xffff;
          case Op.WRAP_I32 -> w[sp - 1] = (int) w[sp - 1];
          case Op.WRAP_U32 -> w[sp - 1] &= 0xffffffffL;
          case Op.EQ -> w[--sp - 1] = word(w[sp - 1] == w[sp]);
          case Op.NE -> w[--sp - 1] = word(w[sp - 1] != w[sp]);
          case Op.LT_I -> w[--sp - 1] = word(w[sp - 1] < w[sp]);
          case Op.LE_I -> w[--sp - 1] = word(w[sp - 1] <= w[sp]);
          case Op.GT_I -> w[--sp - 1] = word(w[sp - 1] > w[sp]);
          case Op.GE_I -> w[--sp - 1] = word(w[sp - 1] >= w[sp]);
          case Op.LT_U -> w[--sp - 1] = word(Numbers.lessUnsigned(w[sp - 1], w[sp]));
          case Op.LE_U -> w[--sp - 1] = word(!Numbers.lessUnsigned(w[sp], w[sp - 1]));
          case Op.GT_U -> w[--sp - 1] = word(Numbers.lessUnsigned(w[sp], w[sp - 1]));
          case Op.GE_U -> w[--sp - 1] = word(!Numbers.lessUnsigned(w[sp - 1], w[sp]));

          case Op.ADD_F -> w[--sp - 1] = doubleToRawLongBits(real(w, sp - 1) + real(w, sp));
          case Op.SUB_F -> w[--sp - 1] = doubleToRawLongBits(real(w, sp - 1) - real(w, sp));
          case Op.MUL_F -> w[--sp - 1] = doubleToRawLongBits(real(w, sp - 1) * real(w, sp));
          case Op.DIV_F -> w[--sp - 1] = doubleToRawLongBits(real(w, sp - 1) / real(w, sp));
          case Op.EQ_F -> w[--sp - 1] = word(real(w, sp - 1) == real(w, sp));
          case Op.NE_F -> w[--sp - 1] = word(real(w, sp - 1) != real(w, sp));
          case Op.LT_F -> w[--sp - 1] = word(real(w, sp - 1) < real(w, sp));
          case Op.LE_F -> w[--sp - 1] = word(real(w, sp - 1) <= real(w, sp));
          case Op.GT_F -> w[--sp - 1] = word(real(w, sp - 1) > real(w, sp));
          case Op.GE_F -> w[--sp - 1] = word(real(w, sp - 1) >= real(w, sp));
          case Op.F_TO_BITS, Op.BITS_TO_F -> {}

          case Op.STR_LEN -> w[sp - 1] = Str.len((Str) r[sp - 1]);
          case Op.STR_INDEX -> w[--sp - 1] = Str.index((Str) r[sp - 1], w[sp]);
          case Op.IS_NIL -> w[sp - 1] = word(r[sp - 1] == null);
          case Op.SAME -> w[--sp - 1] = word(r[sp - 1] == r[sp]);
          case Op.CHECK_NIL -> r[sp - 1] = Values.nonNil(r[sp - 1]);
          case Op.FIELD_GET_W, Op.FIELD_GET_F -> {
            pc += 2;
            w[sp - 1] = nonNil((Struct) r[sp - 1]).getWord(code[pc - 1]);
          }
          case Op.FIELD_GET_R -> {
            pc += 2;
            r[sp - 1] = nonNil((Struct) r[sp - 1]).getRef(code[pc - 1]);
          }
          case Op.FIELD_SET_W, Op.FIELD_SET_F -> {
            pc += 2;
            sp -= 2;
            nonNil((Struct) r[sp]).setWord(code[pc - 1], w[sp + 1]);
          }
          case Op.FIELD_SET_R -> {
            pc += 2;
            sp -= 2;
            nonNil((Struct) r[sp]).setRef(code[pc - 1], r[sp + 1]);
          }
          case Op.GLOBAL -> r[sp++] = context.global((Image.Global) function.link(code[pc++]));
          case Op.CELL_GET_W, Op.CELL_GET_F -> w[sp - 1] = nonNil((Cell) r[sp - 1]).word;
          case Op.CELL_GET_R -> r[sp - 1] = nonNil((Cell) r[sp - 1]).getRef();
          case Op.CELL_SET_W, Op.CELL_SET_F -> nonNil((Cell) r[sp -= 2]).word = w[sp + 1];
          case Op.CELL_SET_R -> nonNil((Cell) r[sp -= 2]).setRef(r[sp + 1]);
          case Op.PTR_GET_W, Op.PTR_GET_F -> w[sp - 1] = nonNil((Pointer) r[sp - 1]).getWord();
          case Op.PTR_GET_R -> r[sp - 1] = nonNil((Pointer) r[sp - 1]).getRef();
          case Op.PTR_SET_W, Op.PTR_SET_F -> nonNil((Pointer) r[sp -= 2]).setWord(w[sp + 1]);
          case Op.PTR_SET_R -> nonNil((Pointer) r[sp -= 2]).setRef(r[sp + 1]);
          case Op.LEN -> w[sp - 1] = Slice.len((Slice) r[sp - 1]);
          case Op.ELEM_GET_W, Op.ELEM_GET_F ->
              w[--sp - 1] = Slice.getWord((Slice) r[sp - 1], w[sp], Element.of(code[pc++]));
          case Op.ELEM_GET_R -> r[--sp - 1] = Slice.getRef((Slice) r[sp - 1], w[sp]);
          case Op.ELEM_SET_W, Op.ELEM_SET_F ->
              Slice.setWord((Slice) r[sp -= 3], w[sp + 1], Element.of(code[pc++]), w[sp + 2]);
          case Op.ELEM_SET_R -> Slice.setRef((Slice) r[sp -= 3], w[sp + 1], r[sp + 2]);

          default -> {
            sp = ValueInstructions.execute(context, frame, op, pc, sp);
            pc += Op.describe(op).immediates().count;
          }
        }
        op = code[pc++];
      }
    } catch (RuntimeException e) {
      frame.pc = pc;
      throw e;
    }
  }

  static long word(boolean value) {
    return value ? 1 : 0;
  }

  static double real(long[] words, int slot) {
    return longBitsToDouble(words[slot]);
  }

  private static void save(Frame frame, int pc, int sp) {
    frame.pc = pc;
    frame.sp = sp;
  }

  private static Function callee(
      int op, Function caller, int constant, @Nullable Object[] refs, int sp) {
    if (op == Op.CALL) {
      return caller.callee(constant);
    }
    Constant site = caller.code.constants.get(constant);
    if (site instanceof Constant.Indirect indirect) {
      return nonNil((Closure) refs[sp - indirect.signature().params().length()]).function;
    }
    Object receiver = refs[sp - ((Constant.Selector) site).signature().params().length()];
    return caller.image.dispatch(
        nonNil((Iface) receiver).type, (Image.Selector) caller.link(constant));
  }
}
