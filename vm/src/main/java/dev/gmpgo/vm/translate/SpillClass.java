package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.gmpgo.vm.bytecode.Decoder;
import dev.gmpgo.vm.bytecode.Encoder;
import dev.gmpgo.vm.link.Function;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;

/**
 * The methods that store a translated body's values in a heap frame. Most bodies never stop, so the
 * class is written only when the JVM first comes to call one.
 *
 * <p>That also hides a handler from HotSpot until it has run. Before Java 22 it compiles every
 * handler, and the null that ours returns then keeps a returned struct from living in registers.
 * But it compiles nothing past a call into a class that is not loaded.
 */
final class SpillClass {
  /**
   * What one method stores.
   *
   * @param forms for each value, its kind or the form in which it is {@link Split}
   * @param kinds those of the parts that the method is given
   */
  private record Method(List<String> forms, int[] slots, int sp, String kinds) {}

  /** Marks a form that is only a kind, since a struct's shape may be the same letter. */
  private static final String WHOLE = "=";

  final String name;

  private final Function function;
  private final Body body;
  private final List<Method> methods = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();

  /** Decoded only if the class is written. */
  private byte @Nullable [] keptMethods;

  SpillClass(String name, Function function, Body body) {
    this.name = name;
    this.function = function;
    this.body = body;
  }

  /**
   * Calls the method that puts these values in these slots. It takes the pc, then the context or a
   * resumption's frame, and then the parts of each value.
   */
  void call(MethodVisitor out, List<Operand> values, int[] slots, int sp) {
    List<String> forms = new ArrayList<>();
    StringBuilder kinds = new StringBuilder();
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < slots.length; i++) {
      Split split = values.get(i).split();
      forms.add(split == null ? WHOLE + values.get(i).kind() : split.form());
      key.append(slots[i]).append(forms.get(i));
      for (Operand part : values.get(i).parts()) {
        kinds.append(part.kind());
      }
    }
    if (kinds.length() > Signatures.MAX_PARAMS) {
      throw new TooLargeException();
    }
    Integer number = numbers.putIfAbsent(key.toString(), methods.size());
    if (number == null) {
      number = methods.size();
      methods.add(new Method(forms, slots, sp, kinds.toString()));
    }
    out.visitMethodInsn(INVOKESTATIC, name, "spill" + number, descriptor(number), false);
  }

  boolean isEmpty() {
    return methods.isEmpty();
  }

  byte[] encodeMethods() {
    Encoder out = new Encoder().number(methods.size());
    for (Method method : methods) {
      out.numbers(method.slots).number(method.sp).text(method.kinds);
      for (String form : method.forms) {
        out.text(form);
      }
    }
    return out.toByteArray();
  }

  /** Takes on the methods of one from an earlier run. */
  SpillClass withMethods(byte[] encoded) {
    keptMethods = encoded;
    return this;
  }

  private void decodeMethods(byte[] encoded) {
    Decoder in = new Decoder(ByteBuffer.wrap(encoded), 0);
    for (int left = in.number(); left > 0; left--) {
      Method method = new Method(new ArrayList<>(), in.numbers(), in.number(), in.text());
      while (method.forms.size() < method.slots.length) {
        method.forms.add(in.text());
      }
      methods.add(method);
    }
  }

  ClassBuilder build(Translator translator) {
    if (keptMethods != null) {
      decodeMethods(keptMethods);
    }
    ClassBuilder owner = new ClassBuilder(translator, name, function, Jvm.OBJECT);
    for (int i = 0; i < methods.size(); i++) {
      int access = ACC_PUBLIC | ACC_STATIC;
      write(owner, owner.writer.visitMethod(access, "spill" + i, descriptor(i), null, null), i);
    }
    return owner;
  }

  /** Pushes the array that holds a slot of the frame in JVM local {@code frame}, and the index. */
  static void pushFrameSlot(MethodVisitor out, int frame, char kind, int slot) {
    out.visitVarInsn(ALOAD, frame);
    if (kind == 'r') {
      out.visitFieldInsn(GETFIELD, Jvm.FRAME, "refs", "[Ljava/lang/Object;");
    } else {
      out.visitFieldInsn(GETFIELD, Jvm.FRAME, "words", "[J");
    }
    Jvm.pushInt(out, slot);
  }

  private String descriptor(int number) {
    String source = body.isResumption() ? Jvm.FRAME : Jvm.CONTEXT;
    return "(IL" + source + ";" + Jvm.descriptors(methods.get(number).kinds) + ")V";
  }

  private void write(ClassBuilder owner, MethodVisitor out, int number) {
    Method method = methods.get(number);
    out.visitVarInsn(ALOAD, 1);
    if (!body.isResumption()) {
      owner.pushConstant(out, function);
      owner.translator.helpers.ofContext("spill").call(out);
    }
    out.visitVarInsn(ASTORE, 1);
    out.visitVarInsn(ALOAD, 1);
    out.visitVarInsn(ILOAD, 0);
    out.visitFieldInsn(PUTFIELD, Jvm.FRAME, "pc", "I");
    out.visitVarInsn(ALOAD, 1);
    Jvm.pushInt(out, method.sp);
    out.visitFieldInsn(PUTFIELD, Jvm.FRAME, "sp", "I");
    List<Operand> params = Signatures.inSlots(method.kinds, 2);
    int next = 0;
    for (int i = 0; i < method.slots.length; i++) {
      String form = method.forms.get(i);
      boolean isWhole = form.startsWith(WHOLE);
      int count = isWhole ? 1 : Split.kinds(form).length();
      Operand value =
          isWhole
              ? params.get(next)
              : Operand.of(new Split(form, params.subList(next, next + count)));
      next += count;
      pushFrameSlot(out, 1, value.kind(), method.slots[i]);
      value.load(out, owner);
      Jvm.toBits(out, value.kind());
      out.visitInsn(value.kind() == 'r' ? AASTORE : LASTORE);
    }
    Jvm.end(out, RETURN);
  }
}
