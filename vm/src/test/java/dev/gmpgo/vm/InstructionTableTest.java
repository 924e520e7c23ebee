package dev.gmpgo.vm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Instruction.Immediates;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.link.Tier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Walks the table of instructions: both tiers must have each row, and agree on it. */
class InstructionTableTest {
  private static final long[] WORDS = {
    1, -1, 7, 63, 64, 255, -129, 1L << 31, (1L << 53) + 1, Long.MIN_VALUE, Long.MAX_VALUE, 0
  };
  private static final double[] FLOATS = {
    0, -0.0, 0.1, -2.5, 0x1p31, 0x1p63, 1e300, Double.NEGATIVE_INFINITY, Double.NaN
  };

  /** Every test here is made of these, or of their like. */
  private static final Set<Integer> SCAFFOLDING =
      Set.of(Op.CALL, Op.CALL_CLOSURE, Op.CALL_METHOD, Op.RETURN, Op.POP, Op.DUP, Op.STRUCT);

  private static final TypeDesc STRING = new TypeDesc.Basic(TypeKind.STRING);

  @TestFactory
  Stream<DynamicTest> theTiersAgreeOnZeroOperands() {
    return rows()
        .mapToObj(op -> agreement(op, subject(op), main(op, new long[] {0}, new double[] {0})));
  }

  @TestFactory
  Stream<DynamicTest> theTiersAgreeAtTheEdgesOfArithmetic() {
    return rows()
        .filter(op -> Op.describe(op).picture().matches("[wf]+>[wf]"))
        .mapToObj(op -> agreement(op, subject(op), main(op, nonZeroIfItMayPanic(op), FLOATS)));
  }

  private static IntStream rows() {
    return IntStream.range(0, Op.COUNT).filter(op -> !SCAFFOLDING.contains(op));
  }

  private static long[] nonZeroIfItMayPanic(int op) {
    boolean mayPanic = Op.describe(op).flow() == Instruction.Flow.MAY_PANIC;
    return mayPanic ? Arrays.copyOf(WORDS, WORDS.length - 1) : WORDS;
  }

  private static DynamicTest agreement(int op, Code subject, Code main) {
    return DynamicTest.dynamicTest(
        Op.describe(op).name(),
        () ->
            assertEquals(
                AssembledRun.run(Tier.INTERP, subject, main),
                AssembledRun.run(Tier.JVM, subject, main)));
  }

  /** Calls the subject with every pair of the values, and logs the results. */
  private static Code main(int op, long[] words, double[] floats) {
    Instruction row = Op.describe(op);
    int count = row.takes().startsWith("f") ? floats.length : words.length;
    Assembler code = AssembledRun.function("main", "", "");
    for (int pair = 0; pair < count * count; pair++) {
      for (int i = 0; i < row.takes().length(); i++) {
        int choice = i == 0 ? pair % count : pair / count;
        switch (Kind.of(row.takes().charAt(i))) {
          case WORD -> code.word(words[choice]);
          case FLOAT -> code.op(Op.CONST_F, new Constant.Real(floats[choice]));
          case REF -> pushRef(code, op, i);
        }
      }
      AssembledRun.call(code, "subject", row.takes(), row.leaves());
      row.leaves().chars().forEach(kind -> AssembledRun.log(code, (char) kind));
    }
    return code.op(Op.RETURN).finish();
  }

  /** Nil, unless the compiler never gives the instruction one. */
  private static void pushRef(Assembler code, int op, int operand) {
    switch (operand == 0 ? op : Op.NIL) {
      case Op.DEFER_PUSH, Op.DEFER_POP -> code.op(Op.DEFER_LIST);
      case Op.STR_DECODE -> code.op(Op.CONST_STR, new Constant.Text("a"));
      case Op.MAP_KEY_W, Op.MAP_KEY_R, Op.MAP_STORE_W, Op.MAP_STORE_R ->
          code.word(0).op(Op.MAKE_MAP, new TypeDesc.Map(STRING, STRING));
      default -> code.op(Op.NIL);
    }
  }

  /** A function whose body is one instruction. */
  private static Code subject(int op) {
    Instruction row = Op.describe(op);
    Assembler code = AssembledRun.function("subject", row.takes(), row.leaves());
    for (int i = 0; i < row.takes().length(); i++) {
      code.load(i);
    }
    char suffix = row.name().charAt(row.name().length() - 1);
    Kind kind = suffix == 'w' ? Kind.WORD : suffix == 'f' ? Kind.FLOAT : Kind.REF;
    Immediates immediates = row.immediates();
    Assembler.Label next = new Assembler.Label();
    switch (immediates) {
      case NONE -> code.op(op);
      case INT -> code.op(op, 1);
      case LOCAL -> code.op(op, code.newLocal(kind));
      case TARGET -> code.jump(op, next).bind(next);
      case ELEMENT -> code.op(op, kind == Kind.FLOAT ? Element.F64 : Element.I64);
      case WORD -> code.op(op, new Constant.Word(1L << 40));
      case REAL -> code.op(op, new Constant.Real(0.5));
      case TEXT -> code.op(op, new Constant.Text("text"));
      case TYPE -> code.op(op, typeFor(op, kind));
      case TYPES -> code.assertType(STRING, TypeDesc.ERROR);
      case FIELD -> code.field(op, "" + kind.letter, 0);
      case GLOBAL -> code.op(op, new Constant.Global("x", STRING));
      case CALLEE -> code.op(op, new Constant.Callee("main", new Signature("", "")));
      default -> throw new AssertionError(immediates);
    }
    return code.op(Op.RETURN).finish();
  }

  private static TypeDesc typeFor(int op, Kind kind) {
    TypeDesc value =
        kind == Kind.REF
            ? STRING
            : new TypeDesc.Basic(kind == Kind.WORD ? TypeKind.INT : TypeKind.FLOAT64);
    if (op == Op.TYPE_CASE) {
      return new TypeDesc.Func(List.of(STRING), List.of(), false);
    } else if (Op.describe(op).name().contains("map")) {
      return new TypeDesc.Map(value, value);
    }
    boolean aggregate =
        Set.of(Op.ZERO, Op.OR_ZERO, Op.CLONE, Op.ASSIGN, Op.ELEM_AGGREGATE).contains(op);
    return aggregate
        ? new TypeDesc.Struct(List.of(new TypeDesc.Field("F", "", value, "", false)))
        : value;
  }
}
