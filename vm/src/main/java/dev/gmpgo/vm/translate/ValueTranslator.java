package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.D2F;
import static org.objectweb.asm.Opcodes.DADD;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.DDIV;
import static org.objectweb.asm.Opcodes.DMUL;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.DSUB;
import static org.objectweb.asm.Opcodes.F2D;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.L2D;
import static org.objectweb.asm.Opcodes.L2F;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LDIV;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.LNEG;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LREM;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSHR;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.frame.DeferList;
import dev.gmpgo.vm.helper.Shortcuts;
import dev.gmpgo.vm.helper.Windows;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.TypeCases;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.type.Storage;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Equality;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Str;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;

/** Translates the instructions that neither jump, call nor stop. */
final class ValueTranslator {
  /** What {@link #translate} returns for an instruction that is no test. */
  static final int NO_TEST = NOP;

  private static final int MOST_CONSTANT_BYTES = 1 << 20;

  private final ClassBuilder owner;
  private final MethodVisitor out;
  private final Operands operands;
  private final Function function;
  private final int[] code;
  private final Helpers helpers;
  private final Locals locals;
  private final SliceTranslator slices;
  private final StructTranslator structs;
  private final MapTranslator maps;
  private final VariableTranslator variables;
  private final int contextSlot;
  private final Map<Integer, Operand> fetchedGlobals = new HashMap<>();

  ValueTranslator(
      ClassBuilder owner,
      MethodVisitor out,
      Operands operands,
      Locals locals,
      Uses uses,
      SliceTranslator slices,
      Body body) {
    this.owner = owner;
    this.out = out;
    this.operands = operands;
    contextSlot = body.contextSlot();
    function = owner.function;
    code = function.code.instructions;
    helpers = owner.translator.helpers;
    this.locals = locals;
    this.slices = slices;
    structs = new StructTranslator(owner, out, operands, locals, uses);
    variables = new VariableTranslator(owner, out, operands, uses);
    maps = new MapTranslator(owner, out, operands, structs);
  }

  /** Looks up a global now, so that a loop finds it in a JVM local. */
  void fetchGlobal(int constant) {
    if (!fetchedGlobals.containsKey(constant) && constantGlobal(constant) == null) {
      Image.Global variable = (Image.Global) function.link(constant);
      owner.pushConstant(out, variable);
      out.visitVarInsn(ALOAD, contextSlot);
      helpers.forInstruction(Op.GLOBAL).call(out);
      Type type = variable.type();
      String holder =
          type.kind == TypeKind.STRUCT
              ? Jvm.layout(type.storage().shape)
              : type.isAggregate ? Jvm.SLICE : Jvm.CELL;
      out.visitTypeInsn(CHECKCAST, holder);
      Operand local = Operand.in(locals.newSlot('r'), 'r', holder);
      local.store(out);
      fetchedGlobals.put(constant, local);
    }
  }

  /**
   * A global as a constant, if the image has only one of it. That is then never collected, so an
   * aggregate must be of a bounded size, or the end of a run that filled the heap might free
   * nothing.
   */
  private @Nullable Operand constantGlobal(int constant) {
    Image.Globals run = function.image.soleRun;
    Image.Global variable = (Image.Global) function.link(constant);
    return run != null && isConstant(variable) ? Operand.constant('r', run.global(variable)) : null;
  }

  /** Whether {@link #constantGlobal} takes a variable of its type. */
  static boolean isConstant(Image.Global variable) {
    Storage storage = variable.type().storage();
    return !variable.type().isAggregate
        || (!storage.hasPointers && storage.sizeBytes <= MOST_CONSTANT_BYTES);
  }

  /**
   * Translates the instruction at {@code pc}. If it yields a boolean, it may leave that unpushed,
   * and return the JVM's jump that would be taken if it is true.
   */
  int translate(int pc) {
    int op = code[pc];
    switch (op) {
      case Op.CONST_SMALL -> operands.pushConstant('w', (long) code[pc + 1]);
      case Op.CONST_W -> operands.pushConstant('w', ((Constant.Word) constant(pc)).value());
      case Op.CONST_F -> operands.pushConstant('f', ((Constant.Real) constant(pc)).value());
      case Op.CONST_STR -> operands.pushConstant('r', function.link(code[pc + 1]));
      case Op.FUNC -> operands.pushConstant('r', function.callee(code[pc + 1]).asValue());
      case Op.GLOBAL -> {
        Operand fetched = fetchedGlobals.getOrDefault(code[pc + 1], constantGlobal(code[pc + 1]));
        if (fetched == null) {
          return viaHelper(pc);
        }
        operands.push(fetched);
      }
      case Op.NIL -> operands.push(Operand.NIL);
      case Op.LOAD_W, Op.LOAD_F, Op.LOAD_R -> operands.push(locals.at(code[pc + 1], pc));
      case Op.STORE_W, Op.STORE_F, Op.STORE_R -> operands.storeIn(locals.at(code[pc + 1], pc + 2));
      case Op.POP -> operands.drop();
      case Op.DUP -> operands.duplicate();
      case Op.DEFER_LIST -> construct(Jvm.name(DeferList.class));
      case Op.CELL -> construct(Jvm.CELL);

      case Op.ADD -> plain(op, LADD);
      case Op.SUB -> plain(op, LSUB);
      case Op.MUL -> plain(op, LMUL);
      case Op.AND -> plain(op, LAND);
      case Op.OR -> plain(op, LOR);
      case Op.XOR -> plain(op, LXOR);
      case Op.NEG -> plain(op, LNEG);
      case Op.AND_NOT -> plain(op, ICONST_M1, I2L, LXOR, LAND);
      case Op.COMPLEMENT -> plain(op, ICONST_M1, I2L, LXOR);
      case Op.NOT -> plain(op, LCONST_1, LXOR);
      case Op.DIV_I -> byConstant(pc, 1, Long.MAX_VALUE, LDIV);
      case Op.REM_I -> byConstant(pc, 1, Long.MAX_VALUE, LREM);
      case Op.SHL -> byConstant(pc, 0, 63, L2I, LSHL);
      case Op.SHR_I -> byConstant(pc, 0, 63, L2I, LSHR);
      case Op.SHR_U -> byConstant(pc, 0, 63, L2I, LUSHR);
      case Op.MIN_I -> extreme("min", Element.of(code[pc + 1]));
      case Op.MAX_I -> extreme("max", Element.of(code[pc + 1]));
      case Op.WRAP_I8 -> plain(op, L2I, I2B, I2L);
      case Op.WRAP_I16 -> plain(op, L2I, I2S, I2L);
      case Op.WRAP_I32 -> plain(op, L2I, I2L);
      case Op.WRAP_U8 -> mask(0xffL);
      case Op.WRAP_U16 -> mask(0xffffL);
      case Op.WRAP_U32 -> mask(0xffffffffL);

      case Op.ADD_F -> plain(op, DADD);
      case Op.SUB_F -> plain(op, DSUB);
      case Op.MUL_F -> plain(op, DMUL);
      case Op.DIV_F -> plain(op, DDIV);
      case Op.NEG_F -> plain(op, DNEG);
      case Op.ROUND_F32 -> plain(op, D2F, F2D);
      case Op.I64_TO_F64 -> plain(op, L2D);
      case Op.I64_TO_F32 -> plain(op, L2F, F2D);
      case Op.F_TO_BITS -> {
        operands.take(1);
        Jvm.toBits(out, 'f');
        operands.produced('w');
      }
      case Op.BITS_TO_F -> {
        operands.take(1);
        Jvm.fromBits(out, 'f');
        operands.produced('f');
      }

      case Op.CHECK_NIL -> checkNotNil();
      case Op.CELL_GET_W, Op.CELL_GET_F, Op.CELL_SET_W, Op.CELL_SET_F ->
          field(op, Jvm.CELL, "word", true);
      case Op.BOX_W, Op.BOX_R -> box(pc);
      case Op.UNBOX_W -> field(op, Jvm.IFACE, "word", false);
      case Op.UNBOX_R -> field(op, Jvm.IFACE, "ref", false);
      default -> {
        boolean isDone =
            slices.translate(pc)
                || structs.translate(pc)
                || maps.translate(pc)
                || variables.translate(pc);
        return isDone ? NO_TEST : test(pc);
      }
    }
    return NO_TEST;
  }

  /**
   * Calls the helper of the instruction at {@code pc}, and leaves its result on the JVM's stack.
   */
  void callHelper(int pc, Helper helper) {
    Instruction instruction = Op.describe(code[pc]);
    String taken = instruction.takes();
    @Nullable String[] casts = new String[taken.length()];
    for (int i = 0; i < casts.length; i++) {
      Class<?> param = helper.params.get(i);
      if (!param.isPrimitive() && param != Object.class) {
        casts[i] = org.objectweb.asm.Type.getInternalName(param);
      }
    }
    operands.take(casts);
    if (!taken.isEmpty() && helper.params.get(casts.length - 1) == long.class) {
      Jvm.toBits(out, taken.charAt(casts.length - 1));
    }
    int immediate = pc + (instruction.immediates() == Instruction.Immediates.FIELD ? 2 : 1);
    for (Class<?> param : helper.params.subList(casts.length, helper.params.size())) {
      if (param == Context.class) {
        out.visitVarInsn(ALOAD, contextSlot);
      } else if (code[pc] == Op.GO) {
        pushPlace(param, pc);
      } else if (param == TypeCases.class) {
        owner.pushConstant(out, function.typeCases(code[immediate++]));
      } else if (param.isPrimitive()) {
        Jvm.pushInt(out, code[immediate++]);
      } else {
        int value = code[immediate++];
        owner.pushConstant(out, param == Element.class ? Element.of(value) : function.link(value));
      }
    }
    helper.call(out);
  }

  private void pushPlace(Class<?> part, int pc) {
    if (part == Function.class) {
      owner.pushConstant(out, function);
    } else {
      Jvm.pushInt(out, pc + 1);
    }
  }

  /** Returns the JVM's jump for true. Floats are compared so that a NaN fails the test. */
  private int test(int pc) {
    return switch (code[pc]) {
      case Op.EQ -> compare(LCMP, IFEQ);
      case Op.NE -> compare(LCMP, IFNE);
      case Op.LT_I -> compare(LCMP, IFLT);
      case Op.LE_I -> compare(LCMP, IFLE);
      case Op.GT_I -> compare(LCMP, IFGT);
      case Op.GE_I -> compare(LCMP, IFGE);
      case Op.LT_U -> compareUnsigned(IFLT);
      case Op.LE_U -> compareUnsigned(IFLE);
      case Op.GT_U -> compareUnsigned(IFGT);
      case Op.GE_U -> compareUnsigned(IFGE);
      case Op.EQ_F -> compare(DCMPL, IFEQ);
      case Op.NE_F -> compare(DCMPL, IFNE);
      case Op.LT_F -> compare(DCMPG, IFLT);
      case Op.LE_F -> compare(DCMPG, IFLE);
      case Op.GT_F -> compare(DCMPL, IFGT);
      case Op.GE_F -> compare(DCMPL, IFGE);
      case Op.IS_NIL -> {
        Split window = operands.peek(0).split();
        if (window != null && Split.isWindow(window.form())) {
          operands.drop();
          operands.push(window.base());
        }
        operands.take(1);
        yield IFNULL;
      }
      case Op.STR_EQ -> {
        if (!(operands.peek(0).constant() instanceof Str text) || !Str.isShort(text)) {
          yield viaHelper(pc);
        }
        operands.drop();
        operands.takeSplit(Split.STRING).loadParts(out, owner);
        Jvm.pushInt(out, text.length);
        out.visitLdcInsn(Str.packed(text, 0, text.length));
        helpers.find(Windows.class, "spells").call(out);
        yield IFNE;
      }
      case Op.SAME -> {
        operands.take(2);
        yield IF_ACMPEQ;
      }
      case Op.EQUAL -> {
        Storage compared = type(pc).storage();
        if (!compared.onlyWords || compared.smallShape.isEmpty()) {
          yield viaHelper(pc);
        }
        structs.compare(type(pc));
        yield IFEQ;
      }
      default -> viaHelper(pc);
    };
  }

  private int compare(int comparison, int jumpIfTrue) {
    operands.take(2);
    out.visitInsn(comparison);
    return jumpIfTrue;
  }

  private int compareUnsigned(int jumpIfTrue) {
    for (Operand operand : operands.takeAside(2)) {
      if (operand.constant() instanceof Long value) {
        out.visitLdcInsn(value + Long.MIN_VALUE);
      } else {
        operands.load(operand);
        out.visitLdcInsn(Long.MIN_VALUE);
        out.visitInsn(LADD);
      }
    }
    out.visitInsn(LCMP);
    return jumpIfTrue;
  }

  private int viaHelper(int pc) {
    Helper special = specialisedHelper(pc);
    Helper helper = special != null ? special : helpers.forInstruction(code[pc]);
    callHelper(pc, helper);
    if (helper.result == boolean.class) {
      return IFNE;
    } else if (helper.result == int.class) {
      out.visitInsn(I2L);
      operands.produced('w');
    } else if (!helper.result.isPrimitive()) {
      operands.producedRef(org.objectweb.asm.Type.getInternalName(helper.result));
    } else if (helper.result != void.class) {
      char kind = Op.describe(code[pc]).leaves().charAt(0);
      if (helper.result == long.class) {
        Jvm.fromBits(out, kind);
      }
      operands.produced(kind);
    }
    return NO_TEST;
  }

  /** A helper that need not look at the instruction's type, since that has been done here. */
  private @Nullable Helper specialisedHelper(int pc) {
    return switch (code[pc]) {
      case Op.IS_TYPE -> isInterface(pc) ? null : helpers.find(Shortcuts.class, "holds");
      case Op.ASSERT -> isInterface(pc) ? null : helpers.find(Shortcuts.class, "assertHolds");
      case Op.EQUAL ->
          switch (type(pc).kind) {
            case STRING -> helpers.find(Str.class, "equal");
            case INTERFACE -> helpers.find(Equality.class, "equalInterfaces");
            case POINTER, UNSAFE_POINTER -> helpers.find(Equality.class, "samePointer");
            default -> null;
          };
      default -> null;
    };
  }

  /** As under Go, a constant is put in an interface only once. */
  private void box(int pc) {
    Object constant = operands.peek(0).constant();
    if (constant instanceof Long word) {
      operands.drop();
      operands.pushConstant('r', new Iface(type(pc), word, null));
    } else if (constant instanceof Str) {
      operands.drop();
      operands.pushConstant('r', new Iface(type(pc), 0, constant));
    } else {
      viaHelper(pc);
    }
  }

  /** An instruction that is a few of the JVM's. */
  private void plain(int op, int... opcodes) {
    Instruction instruction = Op.describe(op);
    operands.take(instruction.takes().length());
    for (int opcode : opcodes) {
      out.visitInsn(opcode);
    }
    operands.produced(instruction.leaves().charAt(0));
  }

  /** One on which Go and the JVM agree if its second operand is a constant in the given range. */
  private void byConstant(int pc, long least, long most, int... opcodes) {
    if (operands.peek(0).constant() instanceof Long value && value >= least && value <= most) {
      plain(code[pc], opcodes);
    } else {
      viaHelper(pc);
    }
  }

  /** For ints, HotSpot always makes it a conditional move. */
  private void extreme(String which, Element element) {
    boolean fitsInt = element.fitsInt();
    for (Operand operand : operands.takeAside(2)) {
      operands.load(operand);
      if (fitsInt) {
        out.visitInsn(L2I);
      }
    }
    out.visitMethodInsn(INVOKESTATIC, "java/lang/Math", which, fitsInt ? "(II)I" : "(JJ)J", false);
    if (fitsInt) {
      out.visitInsn(I2L);
    }
    operands.produced('w');
  }

  private void mask(long bits) {
    operands.pushConstant('w', bits);
    plain(Op.AND, LAND);
  }

  private void construct(String className) {
    Jvm.construct(out, className);
    operands.producedRef(className);
  }

  /** A pointer to an array may have been read as a window. */
  private void checkNotNil() {
    Operand pointer = operands.takeAside(1).get(0);
    Split split = pointer.split();
    if (split == null || Split.isWindow(split.form())) {
      operands.load(split == null ? pointer : split.base());
      out.visitMethodInsn(INVOKEVIRTUAL, Jvm.OBJECT, "getClass", "()Ljava/lang/Class;", false);
      out.visitInsn(POP);
    }
    operands.push(pointer);
  }

  /** A read or a write of a Java field. A nil owner is left to the JVM, whose check is free. */
  private void field(int op, String className, String name, boolean holdsBits) {
    Instruction instruction = Op.describe(op);
    boolean reads = !instruction.leaves().isEmpty();
    char kind = reads ? instruction.leaves().charAt(0) : instruction.takes().charAt(1);
    String descriptor = Jvm.descriptor(holdsBits ? 'w' : kind);
    if (reads) {
      operands.take(className);
      out.visitFieldInsn(GETFIELD, className, name, descriptor);
      Jvm.fromBits(out, holdsBits ? kind : 'w');
      operands.produced(kind);
    } else {
      operands.take(className, null);
      Jvm.toBits(out, holdsBits ? kind : 'w');
      out.visitFieldInsn(PUTFIELD, className, name, descriptor);
    }
  }

  private boolean isInterface(int pc) {
    return type(pc).kind == TypeKind.INTERFACE;
  }

  private Type type(int pc) {
    return function.type(code[pc + 1]);
  }

  private Constant constant(int pc) {
    return function.code.constants.get(code[pc + 1]);
  }
}
