package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;

import dev.gmpgo.vm.bytecode.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;

/**
 * One value during translation: in a JVM local, or a constant, or split into parts that are such,
 * or else on the JVM's stack. Beside the letters of {@link Kind}, a part may be an 'i', an int.
 *
 * @param type the class that the verifier knows a reference to have
 */
record Operand(
    char kind, int slot, @Nullable Object constant, @Nullable String type, @Nullable Split split) {
  static final int NOWHERE = -1;

  /** The constant that stands for null. */
  private static final Object NULL = new Object();

  static final Operand NIL = constant('r', NULL);
  static final Operand INT_ZERO = constant('i', 0);

  static Operand in(int slot, char kind, @Nullable String type) {
    return new Operand(kind, slot, null, type, null);
  }

  static Operand onStack(char kind, @Nullable String type) {
    return in(NOWHERE, kind, type);
  }

  /** An Integer, a Long, a Double, or any object of a public class. */
  static Operand constant(char kind, Object value) {
    return new Operand(kind, NOWHERE, value, kind == 'r' ? Jvm.name(value.getClass()) : null, null);
  }

  static Operand zero(char kind) {
    return kind == 'w' ? constant(kind, 0L) : kind == 'f' ? constant(kind, 0.0) : NIL;
  }

  static Operand of(Split split) {
    return new Operand('r', NOWHERE, null, split.wholeClass(), split);
  }

  boolean isOnStack() {
    return slot == NOWHERE && constant == null && split == null;
  }

  /** Whether it may be used as that class, or as anything if that is null, with no cast. */
  boolean isA(@Nullable String wanted) {
    return wanted == null || wanted.equals(type) || isNil();
  }

  boolean isNil() {
    return constant == NULL;
  }

  boolean isZero() {
    return constant instanceof Number number && number.longValue() == 0;
  }

  /** Its parts, or itself. */
  List<Operand> parts() {
    return split == null ? List.of(this) : split.parts();
  }

  /** Pushes it, unless it is on the JVM's stack. One that is split becomes a new object. */
  void load(MethodVisitor out, ClassBuilder owner) {
    if (split != null) {
      split.join(out, owner);
    } else if (slot != NOWHERE) {
      out.visitVarInsn(Jvm.forKind(LLOAD, kind), slot);
    } else if (isNil()) {
      out.visitInsn(ACONST_NULL);
    } else if (constant instanceof Integer number) {
      Jvm.pushInt(out, number);
    } else if (constant instanceof Long word && (word == 0 || word == 1)) {
      out.visitInsn(LCONST_0 + word.intValue());
    } else if (constant != null && kind == 'r') {
      owner.pushConstant(out, constant);
    } else if (constant != null) {
      out.visitLdcInsn(constant);
    }
  }

  void loadAs(MethodVisitor out, ClassBuilder owner, @Nullable String wanted) {
    load(out, owner);
    if (!isA(wanted)) {
      out.visitTypeInsn(CHECKCAST, wanted);
    }
  }

  /** Pushes an int, or a word that fits one, as an int. */
  void loadAsInt(MethodVisitor out, ClassBuilder owner) {
    load(out, owner);
    if (kind == 'w') {
      out.visitInsn(L2I);
    }
  }

  /** Stores the top of the JVM's stack in its JVM local. */
  void store(MethodVisitor out) {
    out.visitVarInsn(Jvm.forKind(LSTORE, kind), slot);
  }
}
