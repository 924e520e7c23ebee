package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.NEW;

import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * A local that a loop keeps reslicing or appending to, held as the fields of its slice or string.
 * HotSpot cannot remove an object that goes round a loop, but it does remove the one that is made
 * for each use here. The local's own JVM slot holds it when it is nil, or of another type.
 */
final class SplitLocal {
  /** A class whose constructor takes an array and then these int fields. */
  enum Form {
    SLICE(Slice.class, "array", "Ljava/lang/Object;", List.of("offset", "length", "capacity")),
    STRING(Str.class, "bytes", "[B", List.of("offset", "length"));

    private final String className;
    private final String arrayField;
    private final String arrayDescriptor;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> ints;

    Form(Class<?> type, String arrayField, String arrayDescriptor, List<String> ints) {
      this.className = Jvm.name(type);
      this.arrayField = arrayField;
      this.arrayDescriptor = arrayDescriptor;
      this.ints = ints;
    }

    /** The form of what an instruction derives from a slice or a string, if it does. */
    static @Nullable Form madeBy(int op) {
      return switch (op) {
        case Op.SLICE, Op.APPEND_W, Op.APPEND_F, Op.APPEND_R, Op.APPEND_SLICE, Op.APPEND_STR ->
            SLICE;
        case Op.STR_SLICE -> STRING;
        default -> null;
      };
    }

    int slotCount() {
      return 1 + ints.size();
    }
  }

  private final Form form;
  private final int ownSlot;

  /** The ints follow it. It is null unless the fields are in use. */
  private final int arraySlot;

  SplitLocal(Form form, int ownSlot, int arraySlot) {
    this.form = form;
    this.ownSlot = ownSlot;
    this.arraySlot = arraySlot;
  }

  void load(MethodVisitor out) {
    Label whole = new Label();
    Label done = new Label();
    out.visitVarInsn(ALOAD, arraySlot);
    out.visitJumpInsn(IFNULL, whole);
    out.visitTypeInsn(NEW, form.className);
    out.visitInsn(DUP);
    out.visitVarInsn(ALOAD, arraySlot);
    for (int i = 1; i < form.slotCount(); i++) {
      out.visitVarInsn(ILOAD, arraySlot + i);
    }
    String descriptor = "(" + form.arrayDescriptor + "I".repeat(form.ints.size()) + ")V";
    out.visitMethodInsn(INVOKESPECIAL, form.className, "<init>", descriptor, false);
    out.visitJumpInsn(GOTO, done);
    out.visitLabel(whole);
    out.visitVarInsn(ALOAD, ownSlot);
    out.visitLabel(done);
  }

  void store(MethodVisitor out) {
    Label whole = new Label();
    Label done = new Label();
    out.visitInsn(DUP);
    out.visitTypeInsn(INSTANCEOF, form.className);
    out.visitJumpInsn(IFEQ, whole);
    out.visitTypeInsn(CHECKCAST, form.className);
    for (int i = 0; i < form.ints.size(); i++) {
      out.visitInsn(DUP);
      out.visitFieldInsn(GETFIELD, form.className, form.ints.get(i), "I");
      out.visitVarInsn(ISTORE, arraySlot + 1 + i);
    }
    out.visitFieldInsn(GETFIELD, form.className, form.arrayField, form.arrayDescriptor);
    out.visitVarInsn(ASTORE, arraySlot);
    out.visitInsn(ACONST_NULL);
    out.visitJumpInsn(GOTO, done);
    out.visitLabel(whole);
    for (int i = 1; i < form.slotCount(); i++) {
      out.visitInsn(ICONST_0);
      out.visitVarInsn(ISTORE, arraySlot + i);
    }
    out.visitInsn(ACONST_NULL);
    out.visitVarInsn(ASTORE, arraySlot);
    out.visitLabel(done);
    out.visitVarInsn(ASTORE, ownSlot);
  }
}
