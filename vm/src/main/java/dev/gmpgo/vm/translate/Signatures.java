package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_5;

import dev.gmpgo.vm.bytecode.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/**
 * The JVM's view of a Go signature: the context, the Java stack that is left, and the parameters,
 * with each small struct as its fields. Of a small struct that is the first result, the first field
 * is returned and the others are left in the context. A call by name may also pass and return
 * {@linkplain Conventions windows}.
 *
 * <p>Each signature has an abstract class, so that a dynamic call is one virtual call.
 */
final class Signatures {
  /** A JVM method takes 255 words, and a number takes two. */
  static final int MAX_PARAMS = 120;

  private static final String PREFIX = Translator.CALL_PREFIX;

  private Signatures() {}

  static boolean fits(Signature signature) {
    return params(signature).length() <= MAX_PARAMS;
  }

  static String descriptor(Signature signature) {
    StringBuilder text = new StringBuilder("(L").append(Jvm.CONTEXT).append(";I");
    for (int i = 0; i < signature.params().length(); i++) {
      String form = signature.paramStruct(i);
      if (Split.isWindow(form)) {
        text.append('L').append(Split.wholeClass(form)).append(";II");
      } else {
        text.append(Jvm.descriptors(kinds(signature, i)));
      }
    }
    if (Split.isWindow(signature.resultStruct())) {
      return text + ")L" + Split.wholeClass(signature.resultStruct()) + ";";
    }
    String result = result(signature);
    return text.append(')').append(result.isEmpty() ? "V" : Jvm.descriptors(result)).toString();
  }

  static String internalName(Signature signature) {
    return (PREFIX + params(signature) + "_" + result(signature)).replace('.', '/');
  }

  /** The kind of what the JVM's method returns, or "". */
  static String result(Signature signature) {
    String struct = signature.resultStruct();
    String kinds = struct.isEmpty() ? signature.results() : Split.kinds(struct);
    return kinds.isEmpty() ? "" : kinds.substring(0, 1);
  }

  /** A GETFIELD or a PUTFIELD of where the context has a later part of a split result. */
  static void resultField(MethodVisitor out, int opcode, char kind, int field) {
    out.visitFieldInsn(opcode, Jvm.CONTEXT, String.valueOf(kind) + field, Jvm.descriptor(kind));
  }

  /** Values of these kinds that lie one after another, from the JVM local {@code slot}. */
  static List<Operand> inSlots(String kinds, int slot) {
    List<Operand> values = new ArrayList<>();
    for (int i = 0; i < kinds.length(); i++) {
      values.add(Operand.in(slot, kinds.charAt(i), null));
      slot += Jvm.size(kinds.charAt(i));
    }
    return values;
  }

  /**
   * Pushes the Go parameters of the method being written, which begin at JVM local {@code slot}.
   */
  static void loadParams(MethodVisitor out, Signature signature, int slot) {
    for (Operand param : inSlots(params(signature), slot)) {
      out.visitVarInsn(Jvm.forKind(LLOAD, param.kind()), param.slot());
    }
  }

  static int returnOpcode(Signature signature) {
    String result = result(signature);
    return result.isEmpty() ? RETURN : Jvm.forKind(LRETURN, result.charAt(0));
  }

  private static String params(Signature signature) {
    if (signature.structs().isEmpty()) {
      return signature.params();
    }
    StringBuilder kinds = new StringBuilder();
    for (int i = 0; i < signature.params().length(); i++) {
      kinds.append(kinds(signature, i));
    }
    return kinds.toString();
  }

  /** Those of the values that one Go parameter is passed as. */
  static String kinds(Signature signature, int param) {
    String form = signature.paramStruct(param);
    return form.isEmpty() ? signature.params().substring(param, param + 1) : Split.kinds(form);
  }

  static byte @Nullable [] classFile(String className) {
    if (!className.startsWith(PREFIX)) {
      return null;
    }
    int split = className.lastIndexOf('_');
    Signature signature =
        new Signature(className.substring(PREFIX.length(), split), className.substring(split + 1));
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(V1_5, ACC_PUBLIC | ACC_ABSTRACT, internalName(signature), null, Jvm.ENTRY, null);
    Jvm.writeConstructor(writer, Jvm.ENTRY);
    writer.visitMethod(ACC_PUBLIC | ACC_ABSTRACT, "call", descriptor(signature), null, null);
    return writer.toByteArray();
  }
}
