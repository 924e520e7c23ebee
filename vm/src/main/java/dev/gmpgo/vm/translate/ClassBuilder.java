package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_5;

import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** The class around one translated body: its constants and its private methods. */
final class ClassBuilder {
  /** The static method of a function's class. */
  static final String RUN = "run";

  /** A call through an interface that is made by name, if that holds this type. */
  record Dispatch(dev.gmpgo.vm.type.Type type, Image.Selector selector, Function called) {}

  final Translator translator;
  final Function function;
  final String name;
  final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);

  private final List<Object> constants = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> constantNumbers = new IdentityHashMap<>();
  private final Map<String, String> privateMethods = new HashMap<>();

  /** Those that the class's body may call, to be written if it does. */
  private final List<SpillClass> spillClasses = new ArrayList<>();

  final List<Dispatch> dispatches = new ArrayList<>();

  ClassBuilder(Translator translator, String className, Function function, String superName) {
    this.translator = translator;
    this.function = function;
    name = className.replace('.', '/');
    writer.visit(V1_5, ACC_PUBLIC | ACC_FINAL | ACC_SUPER, name, null, superName, null);
    Jvm.writeConstructor(writer, superName);
  }

  /** Whether a body of the function is translated as a {@linkplain Steadiness steady} one. */
  boolean isSteady(Body body) {
    return !body.isResumption() && translator.steadiness.isSteady(function);
  }

  SpillClass spillClass(String suffix, Body body) {
    SpillClass made = new SpillClass(name.concat(suffix), function, body);
    spillClasses.add(made);
    return made;
  }

  /** Pushes {@code value} from a static final field, which HotSpot treats as a constant. */
  void pushConstant(MethodVisitor out, Object value) {
    String field = "k" + numberOf(value);
    out.visitFieldInsn(GETSTATIC, name, field, Type.getDescriptor(value.getClass()));
  }

  /** The number of an object among the class's constants. */
  int numberOf(Object value) {
    Integer number = constantNumbers.get(value);
    if (number == null) {
      number = constants.size();
      constants.add(value);
      constantNumbers.put(value, number);
    }
    return number;
  }

  /** Calls a function's class by name, which has it translated when the call is first made. */
  void callDirectly(MethodVisitor out, Function callee) {
    callByName(out, new Source(callee, Source.ENTRY));
  }

  /** Likewise for that class or for an {@linkplain Body#ATTEMPT attempt}'s. */
  void callByName(MethodVisitor out, Source callee) {
    String descriptor = translator.descriptor(callee.function(), callee.body());
    out.visitMethodInsn(INVOKESTATIC, translator.internalName(callee), RUN, descriptor, false);
  }

  boolean hasPrivateMethod(String key) {
    return privateMethods.containsKey(key);
  }

  /** Begins the static method that {@code key} stands for in this class. */
  MethodVisitor beginPrivateMethod(String key, String prefix, String descriptor) {
    String method = prefix + privateMethods.size();
    privateMethods.put(key, method);
    return writer.visitMethod(ACC_PRIVATE | ACC_STATIC, method, descriptor, null, null);
  }

  void callPrivateMethod(MethodVisitor out, String key, String descriptor) {
    out.visitMethodInsn(INVOKESTATIC, name, privateMethods.get(key), descriptor, false);
  }

  Translation finish() {
    MethodVisitor out = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    out.visitLdcInsn(Type.getObjectType(name));
    translator.helpers.find(Translator.class, "constantsOf").call(out);
    for (int i = 0; i < constants.size(); i++) {
      Type type = Type.getType(constants.get(i).getClass());
      writer.visitField(ACC_STATIC | ACC_FINAL, "k" + i, type.getDescriptor(), null, null);
      out.visitInsn(DUP);
      Jvm.pushInt(out, i);
      out.visitInsn(AALOAD);
      out.visitTypeInsn(CHECKCAST, type.getInternalName());
      out.visitFieldInsn(PUTSTATIC, name, "k" + i, type.getDescriptor());
    }
    Jvm.end(out, RETURN);
    List<SpillClass> called = new ArrayList<>();
    for (SpillClass spills : spillClasses) {
      if (!spills.isEmpty()) {
        called.add(spills);
      }
    }
    return new Translation(writer.toByteArray(), constants, called, Translation.UNCUT);
  }
}
