package dev.gmpgo.vm.interp;

import static dev.gmpgo.vm.interp.Interpreter.real;
import static dev.gmpgo.vm.interp.Interpreter.word;
import static dev.gmpgo.vm.value.Values.nonNil;
import static java.lang.Double.doubleToRawLongBits;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.DeferList;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.TypeCases;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.ops.Operations;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.Complex;
import dev.gmpgo.vm.value.Equality;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/** Interprets the instructions that always go on to the next and that the main loop leaves out. */
final class ValueInstructions {
  private ValueInstructions() {}

  /** Runs {@code op}, whose immediates begin at {@code pc}, and returns the new {@code sp}. */
  static int execute(Context context, Frame frame, int op, int pc, int sp) {
    long[] w = frame.words;
    @Nullable Object[] r = frame.refs;
    // The slots of the operands of an instruction that has one, two or three.
    int x = sp - 1;
    int y = sp - 2;
    int z = sp - 3;
    switch (op) {
      case Op.FUNC -> r[sp] = frame.function.callee(immediate(frame, pc)).asValue();
      case Op.CLOSURE -> r[x] = new Closure(frame.function.callee(immediate(frame, pc)), r[x]);
      case Op.CLOSURE_ENV -> r[x] = nonNil((Closure) r[x]).environment;
      case Op.DEFER_LIST -> r[sp] = new DeferList();
      case Op.DEFER_PUSH -> DeferList.push(nonNil((DeferList) r[y]), (Closure) r[x]);
      case Op.DEFER_PENDING -> w[x] = word(DeferList.pending((DeferList) r[x]));
      case Op.DEFER_POP -> r[x] = DeferList.pop(nonNil((DeferList) r[x]));

      case Op.NEG_F -> w[x] ^= Long.MIN_VALUE;
      case Op.MIN_F -> w[y] = doubleToRawLongBits(Math.min(real(w, y), real(w, x)));
      case Op.MAX_F -> w[y] = doubleToRawLongBits(Math.max(real(w, y), real(w, x)));
      case Op.ROUND_F32 -> w[x] = doubleToRawLongBits((float) real(w, x));
      case Op.I64_TO_F64 -> w[x] = doubleToRawLongBits((double) w[x]);
      case Op.U64_TO_F64 -> w[x] = doubleToRawLongBits(Numbers.unsignedToFloat64(w[x]));
      case Op.I64_TO_F32 -> w[x] = doubleToRawLongBits((float) w[x]);
      case Op.U64_TO_F32 -> w[x] = doubleToRawLongBits(Numbers.unsignedToFloat32(w[x]));
      case Op.F_TO_I64 -> w[x] = Numbers.toInt64(real(w, x));
      case Op.F_TO_U64 -> w[x] = Numbers.toUint64(real(w, x));
      case Op.F_TO_I32 -> w[x] = Numbers.toInt32(real(w, x));

      case Op.COMPLEX -> r[y] = new Complex(real(w, y), real(w, x));
      case Op.REAL -> w[x] = doubleToRawLongBits(Complex.real((Complex) r[x]));
      case Op.IMAG -> w[x] = doubleToRawLongBits(Complex.imag((Complex) r[x]));
      case Op.ADD_C -> r[y] = Complex.add((Complex) r[y], (Complex) r[x]);
      case Op.SUB_C -> r[y] = Complex.subtract((Complex) r[y], (Complex) r[x]);
      case Op.MUL_C -> r[y] = Complex.multiply((Complex) r[y], (Complex) r[x]);
      case Op.DIV_C -> r[y] = Complex.divide((Complex) r[y], (Complex) r[x]);
      case Op.NEG_C -> r[x] = Complex.negate((Complex) r[x]);
      case Op.ROUND_C64 -> r[x] = Complex.roundTo64((Complex) r[x]);

      case Op.STR_SLICE -> r[z] = Str.slice((Str) r[z], w[y], w[x]);
      case Op.STR_CONCAT -> r[y] = Str.concat((Str) r[y], (Str) r[x]);
      case Op.STR_EQ -> w[y] = word(Str.equal((Str) r[y], (Str) r[x]));
      case Op.STR_COMPARE -> w[y] = Str.compare((Str) r[y], (Str) r[x]);
      case Op.STR_DECODE -> w[y] = Runes.decode(nonNil((Str) r[y]), w[x]);
      case Op.STR_OF_RUNE -> r[x] = Runes.toString(w[x]);
      case Op.STR_OF_BYTES -> r[x] = Str.ofBytes((Slice) r[x]);
      case Op.STR_OF_RUNES -> r[x] = Runes.join((Slice) r[x]);
      case Op.STR_TO_BYTES -> r[x] = Str.toBytes((Str) r[x]);
      case Op.STR_TO_RUNES -> r[x] = Runes.split((Str) r[x]);

      case Op.EQUAL -> w[y] = word(Equality.equal(r[y], r[x], type(frame, pc)));
      case Op.ADDRESS -> w[x] = Addresses.number(r[x], context);
      case Op.ZERO -> r[sp] = Values.zero(type(frame, pc));
      case Op.OR_ZERO -> r[x] = Values.orZero(r[x], type(frame, pc));
      case Op.CLONE -> r[x] = Values.copy(r[x], type(frame, pc));
      case Op.ASSIGN -> Values.assign(r[y], r[x], type(frame, pc));
      case Op.STRUCT -> {
        return makeStruct((Struct) frame.function.link(immediate(frame, pc)), w, r, sp);
      }
      case Op.FIELD_ADDR -> r[x] = Address.ofField(nonNil((Struct) r[x]), immediate(frame, pc + 1));
      case Op.CELL -> r[sp] = new Cell();

      case Op.CAP -> w[x] = Slice.cap((Slice) r[x]);
      case Op.MAKE_SLICE -> r[y] = Slice.make(type(frame, pc), w[y], w[x]);
      case Op.SLICE -> r[z] = Slice.slice((Slice) r[z], w[y], w[x], immediate(frame, pc) != 0);
      case Op.SLICE_FULL ->
          r[z - 1] = Slice.sliceFull((Slice) r[z - 1], w[z], w[y], w[x], immediate(frame, pc) != 0);
      case Op.SLICE_TO_ARRAY -> r[x] = Slice.toArrayPointer((Slice) r[x], immediate(frame, pc));
      case Op.CHECK_UNSIGNED -> w[y] = Slice.checkUnsigned(w[y], w[x]);
      case Op.ELEM_AGGREGATE -> r[y] = Slice.aggregate((Slice) r[y], w[x], type(frame, pc));
      case Op.ELEM_ADDR ->
          r[y] = Slice.address((Slice) r[y], w[x], Element.of(immediate(frame, pc)));
      case Op.APPEND_W, Op.APPEND_F ->
          r[y] = Slices.appendWord((Slice) r[y], w[x], type(frame, pc));
      case Op.APPEND_R -> r[y] = Slices.appendRef((Slice) r[y], r[x], type(frame, pc));
      case Op.APPEND_SLICE ->
          r[y] = Slices.appendSlice((Slice) r[y], (Slice) r[x], type(frame, pc));
      case Op.EXTEND -> r[y] = Slices.extendBy((Slice) r[y], w[x], type(frame, pc));
      case Op.APPEND_STR -> r[y] = Slices.appendString((Slice) r[y], (Str) r[x]);
      case Op.COPY -> w[y] = Slices.copy((Slice) r[y], (Slice) r[x], type(frame, pc));
      case Op.COPY_STR -> w[y] = Slices.copyString((Slice) r[y], (Str) r[x]);
      case Op.CLEAR -> Slices.clear((Slice) r[x], type(frame, pc));

      case Op.MAKE_MAP -> r[x] = new GoMap(type(frame, pc), w[x]);
      case Op.MAP_LEN -> w[x] = GoMap.len((GoMap) r[x]);
      case Op.MAP_FIND_W -> w[y] = GoMap.findWord((GoMap) r[y], w[x]);
      case Op.MAP_FIND_R -> w[y] = GoMap.findRef((GoMap) r[y], r[x], type(frame, pc));
      case Op.MAP_INSERT_W -> w[y] = GoMap.insertWord((GoMap) r[y], w[x]);
      case Op.MAP_INSERT_R -> w[y] = GoMap.insertRef((GoMap) r[y], r[x]);
      case Op.MAP_KEY_W -> w[y] = GoMap.keyWord(nonNil((GoMap) r[y]), w[x]);
      case Op.MAP_KEY_R -> r[y] = GoMap.keyRef(nonNil((GoMap) r[y]), w[x]);
      case Op.MAP_VALUE_W -> w[y] = GoMap.valueWord((GoMap) r[y], w[x]);
      case Op.MAP_VALUE_R -> r[y] = GoMap.valueRef((GoMap) r[y], w[x]);
      case Op.MAP_STORE_W -> GoMap.storeWord(nonNil((GoMap) r[z]), w[y], w[x]);
      case Op.MAP_STORE_R -> GoMap.storeRef(nonNil((GoMap) r[z]), w[y], r[x]);
      case Op.MAP_DELETE -> GoMap.delete((GoMap) r[y], w[x]);
      case Op.MAP_CLEAR -> GoMap.clear((GoMap) r[x]);
      case Op.MAP_ITERATE -> r[x] = Operations.iterate((GoMap) r[x], context);
      case Op.MAP_NEXT -> w[x] = nonNil((GoMap.Iterator) r[x]).next();

      case Op.BOX_W -> r[x] = new Iface(type(frame, pc), w[x], null);
      case Op.BOX_R -> r[x] = new Iface(type(frame, pc), 0, r[x]);
      case Op.UNBOX_W -> w[x] = nonNil((Iface) r[x]).word;
      case Op.UNBOX_R -> r[x] = nonNil((Iface) r[x]).ref;
      case Op.IS_TYPE -> w[x] = word(Iface.is((Iface) r[x], type(frame, pc)));
      case Op.TYPE_CASE ->
          w[x] = TypeCases.first((Iface) r[x], frame.function.typeCases(immediate(frame, pc)));
      case Op.ASSERT -> r[x] = Iface.assertType((Iface) r[x], type(frame, pc), type(frame, pc + 1));

      case Op.MAKE_CHAN -> {
        frame.pc = pc; // A trace names the channel by its line.
        r[x] = Operations.makeChan(w[x], type(frame, pc), context);
      }
      case Op.CHAN_LEN -> w[x] = Chan.len((Chan) r[x]);
      case Op.CHAN_CAP -> w[x] = Chan.cap((Chan) r[x]);
      case Op.CLOSE -> Operations.close((Chan) r[x], context);
      case Op.SENT -> context.g.checkSent();
      case Op.RECEIVED_OK -> w[sp] = word(context.g.ok());
      case Op.RECEIVED_W -> w[sp] = context.g.word;
      case Op.RECEIVED_R -> r[sp] = context.g.takeRef();
      case Op.CASE_RECV -> Operations.caseReceive((Chan) r[x], context);
      case Op.CASE_SEND_W -> Operations.caseSendWord((Chan) r[y], w[x], context);
      case Op.CASE_SEND_R -> Operations.caseSendRef((Chan) r[y], r[x], context);
      case Op.SELECTED -> w[sp] = context.g.chosen();
      default -> throw new UnsupportedOperationException(Op.describe(op).name());
    }
    return sp + Op.describe(op).stackChange();
  }

  private static int immediate(Frame frame, int pc) {
    return frame.function.code.instructions[pc];
  }

  private static Type type(Frame frame, int pc) {
    return frame.function.type(immediate(frame, pc));
  }

  private static int makeStruct(Struct prototype, long[] words, @Nullable Object[] refs, int sp) {
    int first = sp - prototype.shape().length();
    refs[first] = prototype.withFields(words, refs, first);
    return first + 1;
  }
}
