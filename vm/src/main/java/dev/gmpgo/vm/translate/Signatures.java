package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_5;

import dev.gmpgo.vm.bytecode.Signature;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/**
 * The JVM's view of a Go signature: the context, the Java stack that is left, and the parameters.
 * Each signature has an abstract class, so that a dynamic call is one virtual call.
 */
final class Signatures {
  /** A JVM method takes 255 words, and a number takes two. */
  static final int MAX_PARAMS = 120;

  private static final String PREFIX = Translator.CLASS_PREFIX + "Call_";

  private Signatures() {}

  static boolean fits(Signature signature) {
    return signature.params().length() <= MAX_PARAMS;
  }

  static String descriptor(Signature signature) {
    String results = signature.results();
    return "(L"
        + Jvm.CONTEXT
        + ";I"
        + Jvm.descriptors(signature.params())
        + (results.isEmpty() ? ")V" : ")" + Jvm.descriptor(results.charAt(0)));
  }

  static String internalName(Signature signature) {
    String results = signature.results();
    String first = results.isEmpty() ? "" : results.substring(0, 1);
    return (PREFIX + signature.params() + "_" + first).replace('.', '/');
  }

  /**
   * Pushes the Go parameters of the method being written, which begin at JVM local {@code slot}.
   */
  static void loadParams(MethodVisitor out, Signature signature, int slot) {
    for (int i = 0; i < signature.params().length(); i++) {
      char kind = signature.params().charAt(i);
      out.visitVarInsn(Jvm.forKind(LLOAD, kind), slot);
      slot += Jvm.size(kind);
    }
  }

  static int returnOpcode(Signature signature) {
    String results = signature.results();
    return results.isEmpty() ? RETURN : Jvm.forKind(LRETURN, results.charAt(0));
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
